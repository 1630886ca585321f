//! Which permission rules can bear on a call, judging by their words.
//!
//! Deciding a call takes time for every rule in force, so playing a call for each of many rules would
//! take the square of that. A few rules at a time are therefore played without those that cannot match.

use std::collections::{BTreeSet, HashMap};

use crate::inspect::Input;
use hookrig_core::settings::Rule;
use hookrig_runtimes::RuntimeId;

/// Permission rules, by a word that a call needs in order to match them.
pub struct RulesByWord {
    by_word: HashMap<String, Vec<usize>>,
    /// Those that need no word.
    others: Vec<usize>,
}

impl RulesByWord {
    /// Only the assumed runtime's patterns are known to end at the end of a word.
    pub fn new(runtime: RuntimeId, rules: &[Rule]) -> Self {
        let mut index = Self {
            by_word: HashMap::new(),
            others: Vec::new(),
        };
        for (position, rule) in rules.iter().enumerate() {
            match needed_word(&rule.text).filter(|_| runtime.product() == RuntimeId::ASSUMED) {
                Some(word) => index.by_word.entry(word).or_default().push(position),
                None => index.others.push(position),
            }
        }
        index
    }

    /// The rules that may match one of these calls, as indexes into `Config::rules`.
    pub fn related_to(&self, inputs: &[Input]) -> BTreeSet<usize> {
        let mut related = BTreeSet::from_iter(self.others.iter().copied());
        for call in inputs.iter().filter_map(Input::call) {
            let text = call.input.to_string().to_lowercase();
            let words = text.split(|c: char| !c.is_ascii_alphanumeric());
            related.extend(words.filter_map(|word| self.by_word.get(word)).flatten());
        }
        related
    }
}

/// The longest word of a plain pattern that no star touches. An absolute path may match the
/// directories above the project, which a call does not spell out.
fn needed_word(rule: &str) -> Option<String> {
    let pattern = rule.strip_suffix(')')?.split_once('(')?.1;
    let is_plain = pattern
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || " */.:_-~=".contains(c));
    let words = pattern
        .trim_start_matches("domain:")
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '*');
    let whole = words.filter(|word| !word.is_empty() && !word.contains('*'));
    let longest = whole.max_by_key(|word| word.len())?;
    (is_plain && !pattern.starts_with("//")).then(|| longest.to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case("Bash(npm publish:*)", Some("publish"))]
    #[case("Bash(git push*)", Some("git"))]
    #[case("Read(./Secrets/**)", Some("secrets"))]
    #[case("Bash(tool*)", None)]
    #[case("Read(//srv/**)", None)]
    #[case("Read(!.env.example)", None)]
    #[case("Bash", None)]
    fn a_rule_needs_a_word_that_no_star_touches(#[case] rule: &str, #[case] word: Option<&str>) {
        assert_eq!(needed_word(rule).as_deref(), word);
    }
}
