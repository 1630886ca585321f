//! A plugin's `modules`: JavaScript that runs inside Claude Code, and so only under `--live`.
//!
//! Claude Code needs to list a module's events from its source, so they are read here too. They
//! only narrow what is unknown: a module whose events cannot be listed may affect everything.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use super::super::tools;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::path::normalize;
use hookrig_core::settings::{Node, Reach, Unsimulated};
use hookrig_core::spec::clause;

/// `on(`, with the event and the tool that it is limited to, where these are literals.
static REGISTRATION: LazyLock<Regex> = LazyLock::new(|| {
    let event = r#"\s*['"](?<event>[\w.]+)['"]\s*,"#;
    let tool = r#"\s*\{\s*tool:\s*['"](?<tool>\w+)['"]"#;
    Regex::new(&format!(r"(?:^|[^\w.$])on\((?:{event}(?:{tool})?)?")).expect("it is valid")
});

static RELATIVE_IMPORT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?:from|import|require)\s*\(?\s*['"](\.[^'"]+)['"]"#).expect("it is valid")
});

/// What one entry of `modules` leaves unknown.
pub fn unsimulated(module: Node, disk: &dyn Disk) -> Vec<Unsimulated> {
    let name = module.value.as_str().unwrap_or_default();
    let file = normalize(&module.place().file.with_file_name(name));
    let mut reaches = source_of(file, disk)
        .and_then(|source| reaches(&source))
        .unwrap_or(vec![Reach::Everything]);
    reaches.dedup();
    let cause = format!(
        "the plugin's module {name} runs inside Claude Code, and can overrule hooks and rules"
    );
    let unknown = |reach| {
        let unsimulated = Unsimulated::new(reach, clause!("settings.not-simulated"), &cause);
        unsimulated
            .with_help("Play the case with --live.")
            .at(module)
    };
    reaches.into_iter().map(unknown).collect()
}

/// What each event that the source registers can affect. None if no registration can be found.
fn reaches(source: &str) -> Option<Vec<Reach>> {
    REGISTRATION.find(source)?;
    let reach = |found: regex::Captures| match found.name("event").map(|event| event.as_str()) {
        Some(event) if event.starts_with("ui.") || event == "prompt.paint" => None,
        Some("tool.call" | "tool.check") => {
            let tool = found
                .name("tool")
                .and_then(|tool| tools::find(tool.as_str()));
            Some(Reach::Tool(tool.map_or(Reach::ANY_TOOL, |tool| tool.name)))
        }
        _ => Some(Reach::Everything),
    };
    Some(
        REGISTRATION
            .captures_iter(source)
            .filter_map(reach)
            .collect(),
    )
}

/// The text of a module and of the files that it imports. None if one of them cannot be read.
fn source_of(module: PathBuf, disk: &dyn Disk) -> Option<String> {
    let mut files = vec![module];
    let mut source = String::new();
    let mut done = 0;
    while let Some(file) = files.get(done).cloned() {
        let text = read_script(&file, disk)?;
        for import in RELATIVE_IMPORT.captures_iter(&text) {
            let imported = normalize(&file.with_file_name(&import[1]));
            if !files.contains(&imported) {
                files.push(imported);
            }
        }
        source = source + "\n" + &text;
        done += 1;
    }
    Some(source)
}

/// Reads an imported file. An import may leave out its file's ending, or give `.js` for TypeScript.
fn read_script(file: &Path, disk: &dyn Disk) -> Option<String> {
    let others = ["js", "ts", "jsx", "tsx"].map(|ending| file.with_extension(ending));
    let mut candidates = std::iter::once(file.to_owned()).chain(others);
    candidates.find_map(|candidate| disk.read(&candidate).ok())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::draws("on('ui.render', { component: 'A' }, draw)", Some(vec![]))]
    #[case::one_tool("on('tool.call', { tool: 'Bash' }, f)", Some(vec![Reach::Tool("Bash")]))]
    #[case::any_tool("on(\"tool.check\", f)", Some(vec![Reach::Tool("*")]))]
    #[case::another_event("on('prompt.submit', f)", Some(vec![Reach::Everything]))]
    #[case::a_computed_event("on('ui.render', f); on(name, g)", Some(vec![Reach::Everything]))]
    #[case::nothing_to_see("export const register = (listen) => listen('tool.check', f)", None)]
    fn a_module_reaches_what_its_events_do(
        #[case] source: &str,
        #[case] expected: Option<Vec<Reach>>,
    ) {
        assert_eq!(reaches(source), expected);
    }
}
