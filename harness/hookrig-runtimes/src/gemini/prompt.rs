//! What Gemini CLI makes of a prompt before any hook: custom commands and `@` files (gemini.before-agent).

use serde_json::json;

use super::input;
use super::workspace::file_named;
use hookrig_core::engine::protocol::{Expansion, OutputOrigin};
use hookrig_core::engine::state::{SessionState, ToolCall};

/// The prompt as hooks receive it, with a custom command's text in the place of its name.
pub fn submitted(prompt: &str, state: &SessionState) -> String {
    custom_command(prompt, state).unwrap_or_else(|| prompt.into())
}

fn custom_command(prompt: &str, state: &SessionState) -> Option<String> {
    let typed = prompt.strip_prefix('/')?;
    let (name, arguments) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
    let file = format!(".gemini/commands/{}.toml", name.replace(':', "/"));
    let roots = [&state.layout.project, &state.layout.home];
    let written = roots
        .iter()
        .find_map(|root| state.scratch_text(root.join(&file)))?;
    let command: toml::Table = written.parse().ok()?;
    let text = command.get("prompt")?.as_str()?;
    let arguments = arguments.trim();
    if text.contains("{{args}}") || arguments.is_empty() {
        return Some(text.replace("{{args}}", arguments));
    }
    Some(format!("{text}\n\n{prompt}"))
}

/// The texts that a prompt brings in for the model.
pub fn expand(prompt: &str, state: &SessionState) -> Expansion {
    let command = custom_command(prompt, state);
    // A command's text can bring in the output of programs, and files.
    let injects = command
        .as_ref()
        .is_some_and(|text| text.contains("!{") || text.contains("@{"));
    let texts = match command {
        Some(text) => vec![text],
        None => named_files(prompt, state),
    };
    Expansion {
        texts,
        unknown_output: injects.then(|| OutputOrigin::UnseenData.into()),
        ..Expansion::default()
    }
}

/// The texts of the files that a prompt names with `@`. They are read without a call, so no
/// BeforeTool hook receives them.
fn named_files(prompt: &str, state: &SessionState) -> Vec<String> {
    let words = prompt.split_whitespace();
    let paths = words.filter_map(|word| word.strip_prefix('@'));
    let is_readable = |path: &&str| {
        let call = ToolCall {
            tool: "read_file".into(),
            input: json!({"file_path": path}),
        };
        input::admit(&call, state).is_ok()
    };
    paths
        .map(|path| path.trim_end_matches(|c: char| !c.is_alphanumeric()))
        .filter(is_readable)
        .filter_map(|path| state.scratch_text(file_named(path, state)))
        .collect()
}
