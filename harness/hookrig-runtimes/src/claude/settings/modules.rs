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
use hookrig_core::settings::{Config, Mod, ModPower};
use hookrig_core::settings::{Node, Reach, Unsimulated};
use hookrig_core::spec::clause;
use hookrig_core::syntax::wildcard::wildcard;
use hookrig_core::trace::Key;
use std::collections::BTreeSet;

/// `on(`, with the event and the tool that it is limited to, where these are literals.
static REGISTRATION: LazyLock<Regex> = LazyLock::new(|| {
    let event = r#"\s*['"](?<event>[\w.*]+)['"]\s*,"#;
    let tool = r#"\s*\{\s*tool:\s*['"](?<tool>[\w-]+)['"]"#;
    Regex::new(&format!(r"(?:^|[^\w.$])on\((?:{event}(?:{tool})?)?")).expect("it is valid")
});

/// A line that is only a comment, or a part of one.
static COMMENT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^\s*(//.*|(/\*|\*\s)[^/\n]*)$").expect("it is valid"));

/// The events whose hooks cannot change a call, a prompt or what the model is sent.
const WATCHED: &str = "ui.* audio.* clock.* theme.* telemetry.* store.* state.* command.* config.describe \
    prompt.paint prompt.autocomplete prompt.change prompt.edit prompt.fill prompt.suggest session.start session.end \
    session.attach session.detach session.measure session.usage session.state turn.complete";

/// The events whose hooks can change those, but give no verdict on a call.
const STEERING: &str = "prompt.* session.* turn.* model.* skill.prompt attribution.text tool.describe agent.offer \
    classic.Session* classic.Stop* classic.UserPrompt* classic.PostTool* classic.Notification classic.Subagent* classic.*Compact";

static RELATIVE_IMPORT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?:from|import|require)\s*\(?\s*['"](\.[^'"]+)['"]"#).expect("it is valid")
});

/// It brings in no code, and its file may be only a declaration.
static TYPE_IMPORT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?:import|export)\s+type\s+(?:\{[^}]*\}|[\w*\s]+?)\s*from\s*['"][^'"]*['"]"#)
        .expect("it is valid")
});

/// Adds one entry of `modules` to the configuration, with what it leaves unknown.
pub fn add(module: Node, plugin: &str, disk: &dyn Disk, config: &mut Config) {
    let name = module.value.as_str().unwrap_or_default();
    let file = normalize(&module.place().file.with_file_name(name));
    let source = source_of(file, disk).unwrap_or_default();
    let hooked = registrations(&source);
    let cause = format!(
        "the plugin's module {name} runs inside Claude Code, and can overrule hooks and rules"
    );
    for reach in hooked
        .iter()
        .filter_map(Registration::reach)
        .collect::<Vec<_>>()
        .chunk_by(|a, b| a == b)
    {
        let unsimulated = Unsimulated::new(reach[0], clause!("plugin.modules"), &cause);
        config.unsimulated.push(
            unsimulated
                .with_help("Play the case with --live.")
                .at(module),
        );
    }
    let deciding = hooked
        .iter()
        .filter(|hook| hook.power() == ModPower::DecidesCalls);
    let events: BTreeSet<_> = hooked.iter().map(|hook| hook.event.clone()).collect();
    let tools: BTreeSet<_> = deciding.map(|hook| hook.tool.clone()).collect();
    config.mods.push(Mod {
        name: name.into(),
        plugin: plugin.into(),
        place: module.place(),
        events: events.into_iter().collect(),
        power: hooked
            .iter()
            .map(Registration::power)
            .max()
            .unwrap_or_default(),
        tools: tools.into_iter().collect(),
        source,
    });
}

/// One call of `on`. A `*` stands for what is not a literal.
struct Registration {
    event: String,
    tool: String,
}

impl Registration {
    fn power(&self) -> ModPower {
        let is_among = |events: &str| {
            events
                .split_whitespace()
                .any(|pattern| wildcard(pattern, &self.event))
        };
        if is_among(WATCHED) {
            ModPower::Watches
        } else if is_among(STEERING) {
            ModPower::ChangesTurns
        } else {
            ModPower::DecidesCalls
        }
    }

    fn reach(&self) -> Option<Reach> {
        match self.power() {
            ModPower::Watches if self.event.starts_with("ui.") || self.event == "prompt.paint" => {
                None
            }
            // It can still write a file, or show a message.
            ModPower::Watches => Some(Reach::Keys(&[
                Key::UserSees,
                Key::Files,
                Key::Called,
                Key::Check,
            ])),
            _ if !matches!(self.event.as_str(), "tool.call" | "tool.check") => {
                Some(Reach::Everything)
            }
            _ if self.tool.starts_with("mcp__") => Some(Reach::Tool("mcp__*")),
            _ => Some(Reach::Tool(
                tools::find(&self.tool).map_or(Reach::ANY_TOOL, |tool| tool.name),
            )),
        }
    }
}

/// The events that a source registers. With none to be found, it may register any.
fn registrations(source: &str) -> Vec<Registration> {
    let code = COMMENT.replace_all(source, "");
    let mut found: Vec<_> = REGISTRATION
        .captures_iter(&code)
        .map(|found| {
            let [event, tool] = ["event", "tool"]
                .map(|name| found.name(name).map_or("*", |text| text.as_str()).into());
            Registration { event, tool }
        })
        .collect();
    if found.is_empty() {
        found.push(Registration {
            event: "*".into(),
            tool: "*".into(),
        });
    }
    found
}

/// The text of a module and of the files that it imports. None if one of them cannot be read.
fn source_of(module: PathBuf, disk: &dyn Disk) -> Option<String> {
    let mut files = vec![module];
    let mut source = String::new();
    let mut done = 0;
    while let Some(file) = files.get(done).cloned() {
        let (file, text) = read_script(&file, disk)?;
        for import in RELATIVE_IMPORT.captures_iter(&TYPE_IMPORT.replace_all(&text, "")) {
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

/// Finds and reads an imported file. An import may leave out its file's ending, give `.js` for
/// TypeScript, or name a directory.
fn read_script(file: &Path, disk: &dyn Disk) -> Option<(PathBuf, String)> {
    let others = ["js", "ts", "jsx", "tsx"].into_iter().flat_map(|ending| {
        let index = file.join("index").with_extension(ending);
        [
            file.with_added_extension(ending),
            file.with_extension(ending),
            index,
        ]
    });
    let mut candidates = std::iter::once(file.to_owned()).chain(others);
    candidates.find_map(|candidate| disk.read(&candidate).ok().map(|text| (candidate, text)))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::draws("on('ui.render', { component: 'A' }, draw)", ModPower::Watches, &[])]
    #[case::a_comment("// on(name, f)\non('ui.render', f)", ModPower::Watches, &[])]
    #[case::one_tool("on('tool.call', { tool: 'Bash' }, f)", ModPower::DecidesCalls, &[Reach::Tool("Bash")])]
    #[case::any_tool("on(\"tool.check\", f)", ModPower::DecidesCalls, &[Reach::Tool("*")])]
    #[case::prompts("on('prompt.submit', f)", ModPower::ChangesTurns, &[Reach::Everything])]
    #[case::other_hooks("on('classic.PreToolUse', f)", ModPower::DecidesCalls, &[Reach::Everything])]
    #[case::a_computed_event("on('ui.render', f); on(name, g)", ModPower::DecidesCalls, &[Reach::Everything])]
    #[case::nothing_to_see("export const register = (listen) => listen('tool.check', f)", ModPower::DecidesCalls, &[Reach::Everything])]
    fn a_module_reaches_what_its_events_do(
        #[case] source: &str,
        #[case] power: ModPower,
        #[case] reaches: &[Reach],
    ) {
        let hooked = registrations(source);
        assert_eq!(hooked.iter().map(Registration::power).max(), Some(power));
        assert_eq!(
            Vec::from_iter(hooked.iter().filter_map(Registration::reach)),
            reaches
        );
    }
}
