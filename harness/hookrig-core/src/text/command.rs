//! The text of a shell command, where it need not be parsed.

/// The part of a command that people know it by: its script's or its program's name, or else its start.
pub fn script_name(command: &str) -> &str {
    let endings = [
        ".sh", ".bash", ".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".pl", ".php", ".ps1",
    ];
    let mut names = command.split(|c: char| c.is_whitespace() || "/\"';".contains(c));
    let script = names.find(|name| endings.iter().any(|ending| name.ends_with(ending)));
    let program = command
        .split_whitespace()
        .next()
        .and_then(|first| first.trim_end_matches(['"', '\'']).rsplit_once('/'))
        .map(|(_, name)| name);
    let line = command.trim_start().lines().next().unwrap_or_default();
    let start = if line.len() <= 60 {
        line
    } else {
        line[..line.floor_char_boundary(60)]
            .rsplit_once(' ')
            .map_or(line, |(start, _)| start)
    };
    script
        .or(program.filter(|name| !name.is_empty()))
        .unwrap_or(start)
}

/// Whether the text contains the path, and not merely as a part of a longer name.
pub fn names(text: &str, path: &str) -> bool {
    let in_name = |c: char| c.is_alphanumeric() || "._-".contains(c);
    let whole = |(at, _): (usize, _)| {
        !text[..at].ends_with(in_name) && !text[at + path.len()..].starts_with(in_name)
    };
    text.match_indices(path).any(whole)
}

/// The text as one word of a shell command.
pub fn shell_quoted(text: &str) -> String {
    let is_plain = !text.is_empty()
        && text
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "/._-".contains(c));
    if is_plain {
        text.into()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
