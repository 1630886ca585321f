//! What Claude Code does around a prompt and a reply: `@` files, slash commands and display.

use serde_json::json;

use super::skills::{self, Invoker, Skill};
use super::{instructions, model, permission, tools};
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::conversation::Message;
use hookrig_core::engine::protocol::{EventData, Expansion, FollowUp, LocalCommand};
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::settings::Behavior;
use hookrig_core::spec::clause;
use hookrig_core::text::is_listed;
use hookrig_core::trace::Verdict;

/// Built-in commands that fire no event. Others that need no model are not known to the mock.
const QUIET_COMMANDS: &str = "context cost model usage";

/// The name and the arguments of a prompt that starts with a slash.
pub fn typed_command(prompt: &str) -> Option<(&str, &str)> {
    let typed = prompt.strip_prefix('/')?;
    let (name, arguments) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
    Some((name, arguments.trim()))
}

fn typed_skill<'a>(prompt: &'a str, state: &SessionState<'a>) -> Option<(Skill<'a>, &'a str)> {
    let (name, arguments) = typed_command(prompt)?;
    Some((skills::find(name, state)?, arguments))
}

/// What becomes of a prompt that Claude Code deals with itself (loop.local-command).
pub fn local_command(prompt: &str, state: &SessionState) -> Option<LocalCommand> {
    if let Some((skill, arguments)) = typed_skill(prompt, state) {
        if !skill.is_open_to(Invoker::User, state) {
            let text = format!("the skill {} is not for the user to start", skill.name());
            return Some(LocalCommand::new(Why::new(
                clause!("skill.invocation"),
                text,
            )));
        }
        let refusal = skills::start(skill, arguments, Invoker::User, state).err()?;
        return Some(LocalCommand::new(refusal));
    }
    let (name, arguments) = typed_command(prompt)?;
    let text = format!("/{name} is a built-in command, so UserPromptSubmit does not fire");
    let mut command = LocalCommand::new(Why::new(clause!("loop.local-command"), text));
    match name {
        "compact" if has_conversed(state) => {
            let instructions = (!arguments.is_empty()).then_some(arguments);
            command.gate = Some(("PreCompact", json!({"custom_instructions": instructions})));
            let summarizer = json!({"agent_type": "", "last_assistant_message": "A summary."});
            command.events = vec![
                ("SubagentStop", summarizer),
                (
                    "SessionStart",
                    json!({"source": "compact", "model": model::name(state)}),
                ),
                ("PostCompact", json!({})),
            ];
            command.consults_the_model = true;
        }
        "clear" => {
            command.events = vec![
                ("SessionEnd", json!({"reason": "clear"})),
                ("SessionStart", json!({"source": "clear"})),
            ];
            command.starts_afresh = true;
        }
        _ if name == "compact" || is_listed(QUIET_COMMANDS, name) => {}
        _ => return None,
    }
    Some(command)
}

fn has_conversed(state: &SessionState) -> bool {
    let mut messages = state.conversation.iter();
    messages.any(|message| !matches!(message, Message::User(_)))
}

/// What a prompt brings in: a skill, a subagent or the text of files.
pub fn expand(prompt: &str, state: &SessionState) -> Expansion {
    let start = typed_start(prompt, state);
    let mut texts = start.texts;
    texts.extend(named_files(prompt, state));
    Expansion {
        skill: start.skill,
        subagent: start.subagent,
        texts,
        unknown_output: start.unknown_output,
    }
}

fn typed_start(prompt: &str, state: &SessionState) -> skills::Start {
    let Some((skill, arguments)) = typed_skill(prompt, state) else {
        return skills::Start::default();
    };
    skills::start(skill, arguments, Invoker::User, state).unwrap_or_default()
}

/// The texts of the files that a prompt names with `@` (loop.at-file). They are read without a
/// call, so only a deny rule keeps one out.
fn named_files(prompt: &str, state: &SessionState) -> Vec<String> {
    let mut texts = Vec::new();
    for word in prompt.split_whitespace() {
        let Some(path) = word.strip_prefix('@') else {
            continue;
        };
        let path = path.trim_end_matches(|c: char| !c.is_alphanumeric());
        if !is_denied(path, state) {
            texts.extend(state.scratch_text(path));
        }
    }
    texts
}

fn is_denied(path: &str, state: &SessionState) -> bool {
    let call = ToolCall {
        tool: "Read".into(),
        input: json!({"file_path": path}),
    };
    match tools::admit(&call, state) {
        Ok(call) => permission::decide(&call, Verdict::None, state).behavior == Behavior::Deny,
        Err(_) => true,
    }
}

/// The events that fire as a consequence of another.
pub fn follow_up_events(data: &EventData, state: &SessionState) -> Vec<FollowUp> {
    match data {
        EventData::SessionStart { .. } => instructions::at_the_start("session_start", state),
        EventData::Prompt(prompt) => expansion_events(prompt, state),
        // A subagent's words are not displayed.
        EventData::Request {
            reply: Some(Message::Say(text)),
            ..
        } if state.depth == 0 => vec![("MessageDisplay", json!({"delta": text}))],
        _ => Vec::new(),
    }
}

fn expansion_events(prompt: &str, state: &SessionState) -> Vec<FollowUp> {
    let Some((skill, arguments)) = typed_skill(prompt, state) else {
        return Vec::new();
    };
    let fields = json!({
        "command_name": skill.name(),
        "command_args": arguments,
        "command_source": skill.source(),
        "prompt": prompt,
    });
    let mut events = vec![("UserPromptExpansion", fields)];
    events.extend(typed_start(prompt, state).events);
    events
}
