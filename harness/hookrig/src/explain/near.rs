//! The permission rules that nearly matched a call, and would have changed its outcome.
//!
//! Whether a rule matches is the engine's word. Nearness is only a likeness of the words.

use hookrig_core::settings::Behavior;
use hookrig_core::step::Call;
use hookrig_core::trace::{Outcome, Stage, StepTrace, WiredRule};

const MOST_NAMED: usize = 3;

/// The share of a rule's words that the call must have.
const LEAST_LIKENESS: f64 = 0.5;

pub struct NearMiss<'a> {
    pub rule: &'a WiredRule,
    /// Its words that the call does not have.
    pub lacking: Vec<&'a str>,
    likeness: f64,
}

/// The nearest first. `main` is the call's command, path or address.
pub fn near_misses<'a>(
    rules: &'a [WiredRule],
    call: &Call,
    main: &str,
    trace: &StepTrace,
) -> Vec<NearMiss<'a>> {
    let mut misses = Vec::new();
    for (index, rule) in rules.iter().enumerate() {
        if would_change(rule.behavior, trace.observed.outcome) && !has_decided(index, trace) {
            misses.extend(compare(rule, &call.tool, main));
        }
    }
    misses.sort_by(|a, b| b.likeness.total_cmp(&a.likeness));
    let best = misses.first().map(|miss| miss.likeness);
    misses.retain(|miss| Some(miss.likeness) == best);
    misses.truncate(MOST_NAMED);
    misses
}

fn would_change(behavior: Behavior, outcome: Option<Outcome>) -> bool {
    match outcome {
        Some(Outcome::Allowed) => behavior != Behavior::Allow,
        Some(Outcome::Asked) => behavior != Behavior::Ask,
        _ => false,
    }
}

fn has_decided(rule: usize, trace: &StepTrace) -> bool {
    let cites =
        |stage: &Stage| matches!(stage, Stage::Permission { rules, .. } if rules.contains(&rule));
    trace.stages.iter().any(cites)
}

fn compare<'a>(rule: &'a WiredRule, tool: &str, main: &str) -> Option<NearMiss<'a>> {
    // A rule about one tool is near a call of another if it names the same file, as with `cat .env`.
    let (named_tool, about) = rule.text.split_once('(').unwrap_or(("", &rule.text));
    let wanted: Vec<_> = words(about).collect();
    let present: Vec<_> = words(main).chain([tool]).collect();
    let has = |word: &&str| present.iter().any(|own| is_alike(own, word));
    let (found, lacking): (Vec<&str>, Vec<&str>) = wanted.iter().partition(|word| has(word));
    let likeness = found.len() as f64 / wanted.len().max(1) as f64;
    // With the first word alone in common, `git push` would be near every git command.
    let is_near =
        likeness > LEAST_LIKENESS || (likeness == LEAST_LIKENESS && lacks_only_flags(&lacking));
    let fits_the_tool = named_tool.is_empty() || is_alike(named_tool, tool) || lacking.is_empty();
    (is_near && fits_the_tool).then_some(NearMiss {
        rule,
        lacking,
        likeness,
    })
}

fn lacks_only_flags(lacking: &[&str]) -> bool {
    lacking.iter().all(|word| word.starts_with('-'))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c));
    words.filter(|word| word.contains(char::is_alphanumeric))
}

fn is_alike(a: &str, b: &str) -> bool {
    a.trim().eq_ignore_ascii_case(b.trim())
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::short_flag("Bash(git push --force *)", "git push -f", Some(vec!["--force"]))]
    #[case::flags_in_another_order("Bash(rm -rf *)", "rm -fr build", Some(vec!["-rf"]))]
    #[case::option_first("Bash(git push:*)", "git -C . push", Some(vec![]))]
    #[case::the_file_by_another_tool("Read(./.env)", "grep x .env.local", Some(vec![]))]
    #[case::another_subcommand("Bash(git push *)", "git status", None)]
    #[case::unrelated("Bash(curl *)", "ls", None)]
    fn a_rule_is_near_by_its_words(
        #[case] text: &str,
        #[case] command: &str,
        #[case] lacking: Option<Vec<&str>>,
    ) {
        let rule = WiredRule {
            behavior: Behavior::Deny,
            text: text.into(),
            place: Default::default(),
        };
        assert_eq!(
            compare(&rule, "Bash", command).map(|miss| miss.lacking),
            lacking
        );
    }
}
