//! The stdout of the few commands whose output the scratch files settle.

use hookrig_core::engine::state::SessionState;

/// Any other command prints nothing.
pub fn printed_by(command: &str, state: &SessionState) -> String {
    let is_literal = |word: &&str| {
        !word.starts_with('-') && !word.contains(|c| "|&;<>()$`\\\"'*?[]{}~#".contains(c))
    };
    let words: Vec<_> = command.split(' ').filter(|word| !word.is_empty()).collect();
    if command.contains('\n') || !words.iter().all(is_literal) {
        return String::new();
    }
    match words.as_slice() {
        ["pwd"] => state.cwd.to_string_lossy().into(),
        ["echo", words @ ..] => words.join(" "),
        ["cat", paths @ ..] => paths
            .iter()
            .filter_map(|path| state.scratch_text(path))
            .collect(),
        _ => String::new(),
    }
}
