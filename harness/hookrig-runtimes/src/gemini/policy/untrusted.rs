//! A shell command that repeats what an earlier tool printed (gemini.untrusted-output).
//!
//! The mock runs no tool, so it knows only the outputs that it makes up from the scratch files.

use super::super::tools::SHELL;
use super::super::workspace::{self, Location};
use super::script::PolicyScript;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::conversation::Message;
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::spec::clause;
use hookrig_core::text::is_listed;

/// How the output of the shell, the web and MCP tools starts, when the model is shown it.
const MARK: &str = "<untrusted_context>";

const SCRIPT_ENDINGS: &str = "sh bash zsh ps1 bat cmd exe";

/// Wraps a tool's output in the tags that mark it as untrusted.
pub fn marked(output: &str) -> String {
    format!("{MARK}\n{output}\n</untrusted_context>")
}

/// Why a command needs confirmation, if it repeats a risky word from untrusted output.
pub fn objection(call: &ToolCall, state: &SessionState) -> Option<Why> {
    if call.tool != SHELL {
        return None;
    }
    let words = PolicyScript::of(call.text("command")?)?.flat_words();
    let mut risky = words.iter().filter(|word| is_risky(word, state));
    let repeated = risky.find(|word| was_printed(&word.to_lowercase(), state))?;
    let text = format!("it repeats {repeated} from the output of an earlier call");
    Some(Why::new(clause!("gemini.untrusted-output"), text))
}

/// Whether a word is a URL, a script, or a path that leaves the workspace.
fn is_risky(word: &str, state: &SessionState) -> bool {
    if word.len() < 2 || word.starts_with('-') {
        return false;
    }
    let is_url = word.starts_with("http://") || word.starts_with("https://");
    let ending = word
        .rsplit_once('.')
        .map(|(_, ending)| ending.to_lowercase());
    let is_script = ending.is_some_and(|ending| is_listed(SCRIPT_ENDINGS, &ending));
    let is_path = ["/", "./", "../"]
        .iter()
        .any(|start| word.starts_with(start));
    is_url || is_script || (is_path && !is_in_the_workspace(word, state))
}

fn is_in_the_workspace(path: &str, state: &SessionState) -> bool {
    let location = workspace::locate(&workspace::real_path(path, state), state);
    matches!(location, Location::Inside(_))
}

fn was_printed(word: &str, state: &SessionState) -> bool {
    state.conversation.iter().any(|message| {
        let Message::Result { told, .. } = message else {
            return false;
        };
        let output = told.as_str().and_then(|text| text.strip_prefix(MARK));
        let output = output.and_then(|text| text.rsplit_once('\n'));
        // The last line is the closing tag.
        output.is_some_and(|(text, _)| text.to_lowercase().contains(word))
    })
}
