//! What Claude Code does around a prompt and a reply: `@` files, slash commands, instructions, display.

use serde_json::{Value, json};

use crate::engine::conversation::Message;
use crate::engine::protocol::{EventData, Expansion};
use crate::engine::state::{SessionState, ToolCall};
use crate::settings::{Behavior, ComponentKind};
use crate::trace::Verdict;

/// The instruction files that are loaded at the start, each with its `memory_type`.
const INSTRUCTIONS: [(&str, &str); 4] = [
    ("~/.claude/CLAUDE.md", "User"),
    ("CLAUDE.md", "Project"),
    (".claude/CLAUDE.md", "Project"),
    ("CLAUDE.local.md", "Local"),
];

pub fn skill_named(name: &str, state: &SessionState) -> Option<usize> {
    let name = name.trim().trim_start_matches('/');
    state
        .config
        .components
        .iter()
        .position(|known| known.kind == ComponentKind::Skill && known.name == name)
}

/// The skill that `/name arguments` starts, and its arguments.
fn command<'a>(prompt: &'a str, state: &SessionState) -> Option<(usize, &'a str)> {
    let typed = prompt.strip_prefix('/')?;
    let (name, arguments) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
    Some((skill_named(name, state)?, arguments.trim()))
}

/// A file named with `@` is read without a tool call, so only a deny rule keeps it out.
pub fn expand(prompt: &str, state: &SessionState) -> Expansion {
    let readable = |path: &&str| {
        let call = ToolCall {
            tool: "Read".into(),
            input: json!({"file_path": path}),
        };
        let decision = super::tools::admit(&call, state)
            .map(|call| super::permission::decide(&call, Verdict::None, state));
        decision.is_ok_and(|decision| decision.behavior != Behavior::Deny)
    };
    let named = prompt
        .split_whitespace()
        .filter_map(|word| word.strip_prefix('@'));
    let named = named.map(|path| path.trim_end_matches(|c: char| !c.is_alphanumeric()));
    let texts = named
        .filter(readable)
        .filter_map(|path| state.scratch_text(path))
        .collect();
    Expansion {
        skill: command(prompt, state).map(|(skill, _)| skill),
        texts,
    }
}

pub fn follow_up_events(data: &EventData, state: &SessionState) -> Vec<(&'static str, Value)> {
    let heard = |event: &str| {
        state
            .config
            .handlers
            .iter()
            .any(|handler| handler.event == event)
    };
    match data {
        EventData::SessionStart { .. } if heard("InstructionsLoaded") => {
            let files = INSTRUCTIONS.iter().map(|(name, scope)| (state.layout.place(name), scope));
            let loaded = files.filter(|(path, _)| state.disk.kind(path).is_some());
            loaded
                .map(|(path, scope)| {
                    ("InstructionsLoaded", json!({"file_path": path.to_string_lossy(), "memory_type": scope}))
                })
                .collect()
        }
        EventData::Prompt(prompt) => Vec::from_iter(command(prompt, state).map(|(skill, arguments)| {
            let name = &state.config.components[skill].name;
            let source = if name.contains(':') { "plugin" } else { "projectSettings" };
            let fields =
                json!({"command_name": name, "command_args": arguments, "command_source": source, "prompt": prompt});
            ("UserPromptExpansion", fields)
        })),
        EventData::Request { reply: Some(Message::Say(text)), .. } => vec![("MessageDisplay", json!({"delta": text}))],
        _ => Vec::new(),
    }
}
