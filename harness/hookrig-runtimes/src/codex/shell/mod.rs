//! What Codex makes of a command line: the commands that rules see, and those that it finds dangerous.

mod danger;
mod plain;
mod reach;

pub use danger::danger;
pub use plain::plain_commands;
pub use reach::may_have_changed;

use crate::shared::words::program_name;
use hookrig_core::engine::state::ToolCall;

/// The shell invocation that runs a command line. Rules see only this of a line that is not plain.
pub fn invocation(call: &ToolCall) -> Vec<String> {
    let shell = match program_name(call.text("shell").unwrap_or_default()) {
        "sh" => "sh",
        "zsh" => "zsh",
        _ => "bash",
    };
    let flag = if call.input["login"] == false {
        "-c"
    } else {
        "-lc"
    };
    let line = call.text("command").unwrap_or_default();
    // Codex spells the path as the user's login shell does, which is usually under /bin.
    vec![format!("/bin/{shell}"), flag.into(), line.into()]
}
