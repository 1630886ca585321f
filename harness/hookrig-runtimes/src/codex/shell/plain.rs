//! Plain lines: literal words, joined by `&&`, `||`, `;`, `|` or line breaks. Rules see no others.

use hookrig_core::text::is_listed;

/// A line that has one of these outside quotes is not plain.
const SPECIAL: &str = "<>()$`\\*?[]{}~^#";

/// A command that starts with one of these is a construct of the shell.
const KEYWORDS: &str = "! if for while until case select function \
    export declare typeset readonly local unset unsetenv";

/// Splits a line into the words of each command. None unless the whole line is plain and has a
/// command.
pub fn plain_commands(line: &str) -> Option<Vec<Vec<String>>> {
    let mut commands = Vec::new();
    let mut words = Vec::new();
    // Whether an operator still lacks the command after it.
    let mut is_open = false;
    let mut rest = skip_blanks(line);
    while !rest.is_empty() {
        let operator = ["&&", "||", "|", ";", "\n"]
            .into_iter()
            .find(|operator| rest.starts_with(operator));
        let length = match operator {
            Some("\n") if words.is_empty() => 1,
            Some(_) if words.is_empty() => return None,
            Some(operator) => {
                commands.push(std::mem::take(&mut words));
                is_open = !matches!(operator, ";" | "\n");
                operator.len()
            }
            None => {
                let (word, length) = leading_word(rest)?;
                if words.is_empty() && !is_program(&rest[..length]) {
                    return None;
                }
                words.push(word);
                is_open = false;
                length
            }
        };
        rest = skip_blanks(&rest[length..]);
    }
    if !words.is_empty() {
        commands.push(words);
    }
    if is_open || commands.is_empty() {
        return None;
    }
    Some(commands)
}

/// The value of one word as it is written, if it is literal.
pub fn literal(written: &str) -> Option<String> {
    let (word, length) = leading_word(written)?;
    (length == written.len()).then_some(word)
}

fn skip_blanks(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches([' ', '\t', '\r']);
        match text.strip_prefix("\\\n") {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// Whether a first word counts as a program's name. Observed: a quoted name, as in `'touch' x`,
/// hides the whole line from rules.
fn is_program(written: &str) -> bool {
    let is_assignment = written
        .split_once('=')
        .is_some_and(|(name, _)| !name.contains('/'));
    !written.contains(['\'', '"']) && !is_assignment && !is_listed(KEYWORDS, written)
}

fn ends_a_word(text: &str) -> bool {
    text.is_empty()
        || text.starts_with([' ', '\t', '\r', '\n', ';', '|', '&'])
        || text.starts_with("\\\n")
}

/// The value of the text's first word, and its length in bytes as written.
fn leading_word(text: &str) -> Option<(String, usize)> {
    let mut value = String::new();
    let mut parts = 0;
    let mut rest = text;
    while !ends_a_word(rest) {
        let (part, after) = match rest.chars().next()? {
            '\'' => rest[1..].split_once('\'')?,
            '"' => double_quoted(&rest[1..])?,
            _ => bare(rest)?,
        };
        value += part;
        parts += 1;
        rest = after;
    }
    // A word with no parts is a lone `&`. Observed: `""` is a word, and `''""` is not.
    if value.is_empty() && parts != 1 {
        return None;
    }
    Some((value, text.len() - rest.len()))
}

/// The text up to the closing quote, and what follows that.
fn double_quoted(text: &str) -> Option<(&str, &str)> {
    let (inside, after) = text.split_once('"')?;
    let has_escape = inside.ends_with('\\') || inside.contains("\\\\") || inside.contains("\\\n");
    if has_escape || inside.contains(['$', '`']) {
        return None;
    }
    Some((inside, after))
}

/// The text up to a quote or the word's end, and what follows.
fn bare(text: &str) -> Option<(&str, &str)> {
    let mut positions = text.char_indices().map(|(at, _)| at);
    let end =
        positions.find(|at| ends_a_word(&text[*at..]) || text[*at..].starts_with(['\'', '"']));
    let (part, after) = text.split_at(end.unwrap_or(text.len()));
    if part.starts_with('=') || part.contains(|c| SPECIAL.contains(c)) {
        return None;
    }
    Some((part, after))
}
