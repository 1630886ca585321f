//! The commands that the shell tool refuses in every mode, whatever hooks and rules allow.

use hookrig_core::syntax::shell::{self, Command, Part, Piece, Word};
use hookrig_core::text::is_listed;

/// The wrappers through which Copilot CLI still recognises a kill.
const WRAPPERS: &str = "sudo xargs";

/// Why the command is refused, if it is.
pub fn refusal(source: &str) -> Option<&'static str> {
    let script = shell::parse(source).ok()?;
    let statements = script.walk();
    let words = statements.iter().flat_map(|statement| statement.words());
    if words.flat_map(|word| &word.parts).any(is_dangerous) {
        return Some("the command is refused for a backtick, or an expansion that can run code");
    }
    script.commands().into_iter().find_map(untargeted_kill)
}

fn is_dangerous(part: &Part) -> bool {
    match &part.piece {
        Piece::Substitution(_) => part.text.starts_with('`'),
        Piece::Parameter(inner) => {
            let inside = part.text.trim_start_matches("${");
            let operator = inside.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
            let is_active = ["=", ":=", "@P"]
                .iter()
                .any(|start| operator.starts_with(start));
            is_active || inside.starts_with('!') || !inner.statements.is_empty()
        }
        _ => false,
    }
}

fn untargeted_kill(command: &Command) -> Option<&'static str> {
    let mut words = command.words.iter().map(Word::text);
    let program = words.find(|word| !is_listed(WRAPPERS, word) && !word.starts_with('-'))?;
    match program.as_str() {
        "pkill" | "killall" => Some("the command is refused for killing processes by name"),
        "kill" if !words.any(|word| word.parse::<u32>().is_ok()) => {
            Some("the command is refused for a kill with no numeric process id")
        }
        _ => None,
    }
}
