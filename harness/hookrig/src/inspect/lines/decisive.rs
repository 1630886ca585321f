//! Telling the statements that decide, send or write from those that only prepare for that.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use regex::Regex;

use super::script::{ParsedScript, ScriptLanguage};
use crate::inspect::programs;

/// An answer, a blocking exit, and the calls of Python and Node that send, write or start something.
static ACTING: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?x)
        \bexit(?:Code\s*=)?[\s(]+2\b | \breturn\ 2\b
        | ["'](?:deny|block|ask|allow|approve)\\?["']
        | permissionDecision | updatedInput | additionalContext | systemMessage
        | \bfetch\( | urlopen\( | \b(?:requests|httpx|axios|https?)\.(?:get|post|put|request)\(
        | \bopen\([^)]*["'][wa]b?["'] | write_(?:text|bytes)\( | \b(?:write|append)File
        | \b(?:unlink|rmtree|rmSync|unlinkSync|os\.remove|os\.system)\(
        | subprocess\.\w+\( | \b(?:exec|execFile|spawn)Sync\( | \bspawn\("#;
    Regex::new(pattern).expect("a valid pattern")
});

/// A redirection to a file, or a program that changes files.
static WRITING: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?:^|\s)>>?\s*(?:["$~.\w]|/[^d])|^(?:rm|mv|cp|tee|touch) |\bsed -i"#;
    Regex::new(pattern).expect("a valid pattern")
});

/// Knows which of a handler's functions decide, send or write, themselves or through others.
pub struct Decisiveness {
    functions: BTreeSet<String>,
    acting_functions: BTreeSet<String>,
}

impl Decisiveness {
    pub fn of<'a>(scripts: impl Iterator<Item = &'a Arc<ParsedScript>>) -> Self {
        let mut inside = Vec::new();
        for script in scripts {
            let statements = script
                .statements
                .iter()
                .filter(|own| !own.scope.handles_errors);
            inside.extend(statements.filter_map(|own| {
                Some((
                    own.scope.function.as_ref()?,
                    script.language,
                    script.text_of(own),
                ))
            }));
        }
        let mut known = Self {
            functions: inside.iter().map(|(name, ..)| (*name).clone()).collect(),
            acting_functions: BTreeSet::new(),
        };
        loop {
            let count = known.acting_functions.len();
            for (function, language, text) in &inside {
                if !known.acting_functions.contains(*function) && known.holds_for(*language, text) {
                    known.acting_functions.insert((*function).clone());
                }
            }
            if known.acting_functions.len() == count {
                return known;
            }
        }
    }

    /// Whether the statement with this text decides, sends or writes.
    pub fn holds_for(&self, language: ScriptLanguage, text: &str) -> bool {
        let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        ACTING.is_match(text)
            || words.any(|word| self.acting_functions.contains(word))
            || (language == ScriptLanguage::Shell && self.holds_in_shell(text))
    }

    fn holds_in_shell(&self, text: &str) -> bool {
        let program = text.split_whitespace().next().unwrap_or_default();
        let is_a_name = program.chars().all(|c| c.is_ascii_lowercase() || c == '-');
        // In a test, `>` compares.
        (WRITING.is_match(text) && !text.contains("[[") && !text.contains("(("))
            || (is_a_name && !programs::is_plumbing(program) && !self.functions.contains(program))
    }
}
