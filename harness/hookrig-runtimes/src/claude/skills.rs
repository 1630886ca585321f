//! Skills and commands: which one a name means, who may start it, and what it brings in.

use serde_json::{Value, json};

use super::{agents, front_matter, permission};
use crate::shared::printed::printed_by;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::protocol::{FollowUp, Subagent, UnknownOutput};
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::settings::{Behavior, Component, ComponentKind, Scope};
use hookrig_core::spec::clause;
use hookrig_core::text::is_listed;
use hookrig_core::trace::Verdict;

/// The skills that come with Claude Code, by what the model needs in order to start one.
const BUNDLED_FREE: &str =
    "code-review dataviz init plugin-authoring review run simplify workflow-authoring";
const BUNDLED_ASKING: &str =
    "claude-api fewer-permission-prompts keybindings-help loop security-review update-config";
const BUNDLED_FOR_THE_USER: &str = "batch debug verify";

/// A skill: bundled with Claude Code, or from a file.
#[derive(Clone, Copy)]
pub enum Skill<'a> {
    Bundled(&'a str),
    /// A skill's file, with its index in `Config::components`.
    File(usize, &'a Component),
}

/// Who starts a skill.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Invoker {
    User,
    Model,
}

pub fn find<'a>(name: &'a str, state: &SessionState<'a>) -> Option<Skill<'a>> {
    let name = name.trim().trim_start_matches('/');
    let mut by_alias = None;
    for (index, skill) in state.config.components.iter().enumerate() {
        if skill.kind != ComponentKind::Skill || is_waiting_for_a_path(skill, state) {
            continue;
        }
        if skill.name == name {
            return Some(Skill::File(index, skill));
        }
        if by_alias.is_none() && skill.aliases.iter().any(|alias| alias == name) {
            by_alias = Some(Skill::File(index, skill));
        }
    }
    let lists = [BUNDLED_FREE, BUNDLED_ASKING, BUNDLED_FOR_THE_USER];
    if lists.iter().any(|list| is_listed(list, name)) {
        return Some(Skill::Bundled(name));
    }
    by_alias
}

/// Whether a skill is still hidden. One with `paths` is unknown until a file that they cover has
/// been opened.
pub fn is_waiting_for_a_path(skill: &Component, state: &SessionState) -> bool {
    skill.file.ends_with("SKILL.md")
        && !front_matter::listed(skill, "paths").is_empty()
        && !state.progress.loaded_files.contains(&skill.file)
}

/// Why the model's call to the Skill tool is invalid, if it is.
pub fn check_call(name: &str, state: &SessionState) -> Result<(), Why> {
    let cause = match find(name, state) {
        Some(skill) if skill.is_open_to(Invoker::Model, state) => return Ok(()),
        Some(_) => format!("the skill {name} is not for the model to start"),
        None => format!("Unknown skill: {name}"),
    };
    Err(Why::new(clause!("skill.invocation"), cause))
}

impl<'a> Skill<'a> {
    pub fn name(self) -> &'a str {
        match self {
            Self::Bundled(name) => name,
            Self::File(_, skill) => &skill.name,
        }
    }

    /// The `command_source` of a payload.
    pub fn source(self) -> &'static str {
        match self {
            Self::Bundled("init" | "security-review") => "builtin",
            Self::Bundled(_) => "bundled",
            Self::File(_, skill) => match skill.scope {
                Scope::Plugin => "plugin",
                Scope::User => "userSettings",
                _ => "projectSettings",
            },
        }
    }

    pub fn is_open_to(self, invoker: Invoker, state: &SessionState) -> bool {
        let overrides = state.config.other.get("skillOverrides");
        match overrides.and_then(|overrides| overrides[self.name()].as_str()) {
            Some("off") => return false,
            Some("user-invocable-only") if invoker == Invoker::Model => return false,
            _ => {}
        }
        match (self, invoker) {
            (Self::Bundled(_), Invoker::User) => true,
            (Self::Bundled(name), Invoker::Model) => !is_listed(BUNDLED_FOR_THE_USER, name),
            (Self::File(_, skill), Invoker::User) => {
                front_matter::flag(skill, "user-invocable") != Some(false)
            }
            (Self::File(_, skill), Invoker::Model) => {
                front_matter::flag(skill, "disable-model-invocation") != Some(true)
            }
        }
    }

    /// Whether the model needs approval to start it: it brings hooks, or changes the rules.
    pub fn needs_approval(self) -> bool {
        let skill = match self {
            Self::Bundled(name) => return is_listed(BUNDLED_ASKING, name),
            Self::File(_, skill) => skill,
        };
        let hooks = skill.front_matter.get("hooks").and_then(Value::as_object);
        hooks.is_some_and(|events| !events.is_empty())
            || !front_matter::listed(skill, "allowed-tools").is_empty()
            || !front_matter::listed(skill, "disallowed-tools").is_empty()
    }
}

/// The effects of starting a skill.
#[derive(Default)]
pub struct Start {
    /// The skill whose hooks and rules come into force.
    pub skill: Option<usize>,
    /// The skill's text, for the model.
    pub texts: Vec<String>,
    /// What its commands may print, beyond what is in `texts`.
    pub unknown_output: Option<UnknownOutput>,
    pub events: Vec<FollowUp>,
    pub subagent: Option<Subagent>,
}

/// Starts a skill. It fails if the rules do not allow one of the skill's shell commands.
pub fn start(
    skill: Skill,
    arguments: &str,
    invoker: Invoker,
    state: &SessionState,
) -> Result<Start, Why> {
    let Skill::File(index, skill) = skill else {
        return Ok(Start::default());
    };
    let text = text_of(skill, arguments, state);
    let events = shell_events(&text, index, invoker, state)?;
    let (text, unknown_output) = with_command_output(text, &events, state);
    if let Some(subagent) = fork(skill, &text, state) {
        return Ok(Start {
            events,
            subagent: Some(subagent),
            ..Start::default()
        });
    }
    Ok(Start {
        skill: Some(index),
        texts: vec![text],
        unknown_output,
        events,
        subagent: None,
    })
}

/// The skill's text with the output of each command that runs in the command's place, and what
/// else they may print.
fn with_command_output(
    mut text: String,
    events: &[FollowUp],
    state: &SessionState,
) -> (String, Option<UnknownOutput>) {
    let commands: Vec<_> = events
        .iter()
        .filter_map(|(_, fields)| fields["tool_input"]["command"].as_str())
        .collect();
    for command in &commands {
        let output = printed_by(command, state).text;
        text = text.replace(&format!("!`{command}`"), output.trim_end());
    }
    let unknown = (!commands.is_empty()).then(|| printed_by(&commands.join("\n"), state).unknown);
    (text, unknown)
}

fn text_of(skill: &Component, arguments: &str, state: &SessionState) -> String {
    let text = front_matter::fill_in(&skill.body, skill, state.layout);
    if text.contains("$ARGUMENTS") || arguments.is_empty() {
        return text.replace("$ARGUMENTS", arguments);
    }
    format!("{text}\n\nARGUMENTS: {arguments}")
}

/// The subagent in which a skill with `context: fork` runs (skill.fork).
fn fork(skill: &Component, text: &str, state: &SessionState) -> Option<Subagent> {
    if front_matter::text(skill, "context") != Some("fork") {
        return None;
    }
    let named =
        front_matter::text(skill, "agent").and_then(|name| agents::find(name, state.config));
    let agent = named.or_else(|| agents::find("general-purpose", state.config))?;
    Some(agent.as_subagent(text, state))
}

/// The events for a skill's shell commands. Nobody is asked about these, so each has to be allowed
/// without a prompt.
fn shell_events(
    text: &str,
    skill: usize,
    invoker: Invoker,
    state: &SessionState,
) -> Result<Vec<FollowUp>, Why> {
    let mut events = Vec::new();
    if state.config.other.get("disableSkillShellExecution") == Some(&Value::Bool(true)) {
        return Ok(events);
    }
    let active = [state.active, &[skill]].concat();
    let with_its_rules = SessionState {
        active: &active,
        ..*state
    };
    for command in shell_commands(text) {
        let call = ToolCall {
            tool: "Bash".into(),
            input: json!({"command": command}),
        };
        let decision = permission::decide(&call, Verdict::None, &with_its_rules);
        if decision.behavior != Behavior::Allow {
            let cause = decision.why.text;
            let text = format!("Shell command permission check failed for `{command}`: {cause}");
            return Err(Why::new(clause!("skill.shell"), text));
        }
        let fields = json!({
            "tool_input": call.input,
            "command_name": state.config.components[skill].name,
            "invoked_by": if invoker == Invoker::User { "user" } else { "model" },
        });
        events.push(("PreSkillShellCommand", fields));
    }
    Ok(events)
}

/// Finds a skill's shell commands: those in a block that opens with ```!, and those written !`so`
/// at the start of a word.
fn shell_commands(text: &str) -> Vec<&str> {
    let mut commands = Vec::new();
    for block in text.split("```!").skip(1) {
        commands.extend(block.split_once("```").map(|(command, _)| command.trim()));
    }
    for (at, opening) in text.match_indices("!`") {
        let starts_a_word = at == 0 || text[..at].ends_with(char::is_whitespace);
        if starts_a_word && let Some((command, _)) = text[at + opening.len()..].split_once('`') {
            commands.push(command.trim());
        }
    }
    commands.retain(|command| !command.is_empty());
    commands
}
