//! `ineffective-rule`: a permission rule that never decides a call that it was written for.
//!
//! A dead deny rule is a hole that looks closed. No file here says how rules match: each makes a
//! witness, which is a call that the rule's author surely meant, and asks the permission flow.
//!
//! ```json
//! {"permissions": {"deny": ["Bash(git -C * push:*)", "Write(.env)"]}}
//! ```

mod commands;
mod index;
mod names;
mod order;
mod paths;
mod prefixes;
mod trial;

use self::index::RuleIndex;
use self::prefixes::PackageScripts;
use crate::Mistake;
use crate::claude::permission::syntax;
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::{Behavior, Rule};
use hookrig_core::spec::ClauseId;
use hookrig_core::syntax::edit::Edit;

pub fn review(state: &SessionState) -> Vec<Diagnostic> {
    let index = RuleIndex::of(&state.config.rules);
    let scripts = PackageScripts::of(state);
    let mut found = Vec::new();
    for rule in &state.config.rules {
        let problem = problem_in(rule, &scripts)
            .or_else(|| paths::misses_the_home(rule, &state.config.rules));
        let diagnostic = match problem {
            Some(problem) => problem.diagnostic(rule, &index),
            None => order::review(rule, &index),
        };
        if let Some(diagnostic) = diagnostic {
            found.push(
                diagnostic
                    .of_kind(RuleId::IneffectiveRule)
                    .at(rule.place.clone()),
            );
        }
    }
    found
}

fn problem_in(rule: &Rule, scripts: &PackageScripts) -> Option<RuleProblem> {
    if let Some(problem) = names::find_problem(rule) {
        return Some(problem);
    }
    let parsed = syntax::parse(&rule.text);
    let specifier = parsed.specifier?;
    match parsed.tool {
        "Bash" => commands::find_problem(&specifier, rule.behavior)
            .or_else(|| prefixes::find_problem(&specifier, rule.behavior, scripts)),
        tool => paths::find_problem(tool, &specifier),
    }
}

/// Checks the rule of a handler's `if` for the same problems.
pub fn review_filter(text: &str) -> Option<Mistake> {
    let parsed = syntax::parse(text);
    let specifier = parsed.specifier?;
    let problem = match parsed.tool {
        "Bash" => commands::find_problem(&specifier, Behavior::Deny)?,
        "Read" | "Edit" | "Write" => paths::wrong_pattern(parsed.tool, &specifier)?,
        _ => return None,
    };
    let witness = trial::Witness::new(parsed.tool, problem.witness?.subject);
    if trial::selects(text, &witness) {
        return None;
    }
    let help = match problem.fix {
        RuleFix::Certain(meant) | RuleFix::Likely(meant) => {
            format!("Write {meant}, one rule to a handler.")
        }
        RuleFix::Advice(advice) => advice.into(),
    };
    let cause = format!("misses {witness} ({})", problem.cause);
    Some(Mistake { cause, help })
}

/// A way of writing a rule that may keep it from matching what it was meant for.
struct RuleProblem {
    clause: ClauseId,
    /// The cause, in words that fit every rule with this problem.
    cause: &'static str,
    witness: Option<trial::Witness>,
    fix: RuleFix,
}

/// The fix to suggest for a rule.
enum RuleFix {
    /// This rule matches all that the written one does, and no other can have been meant.
    Certain(String),
    /// This rule is likely what was meant.
    Likely(String),
    Advice(&'static str),
}

impl RuleProblem {
    /// The diagnostic for this problem. None if the rule matches its witness after all.
    fn diagnostic(self, rule: &Rule, index: &RuleIndex) -> Option<Diagnostic> {
        let effect = match &self.witness {
            Some(witness) if trial::matches(rule, witness) => return None,
            Some(witness) => format!("does not match {witness}"),
            None => "has no effect".into(),
        };
        let text = format!(
            "the {} rule {} {effect}: {}",
            rule.behavior, rule.text, self.cause
        );
        let mut edits = Vec::new();
        let help = match &self.fix {
            RuleFix::Certain(meant) | RuleFix::Likely(meant) if index.has(rule.behavior, meant) => {
                format!("Remove it: {meant} is there already.")
            }
            RuleFix::Certain(meant) => {
                edits.extend(replacement(rule, meant));
                format!("Write {meant}.")
            }
            RuleFix::Likely(meant) => format!("Write {meant}."),
            RuleFix::Advice(advice) => (*advice).into(),
        };
        let diagnostic = Diagnostic::new(self.clause, text, help)
            .sharing_cause(format!("{}: {}", rule.behavior, self.cause));
        Some(Diagnostic {
            edits,
            ..diagnostic
        })
    }
}

/// The edit that fixes a rule. Only a deny rule is activated this way: an ask rule could outrank a
/// deny rule, and `!` makes an exception.
fn replacement(rule: &Rule, meant: &str) -> Option<Edit> {
    if rule.behavior != Behavior::Deny || rule.component.is_some() || meant.contains("(!") {
        return None;
    }
    let bytes = rule.place.span.as_ref()?.value.clone();
    Some(Edit::replace(
        bytes,
        serde_json::Value::from(meant).to_string(),
    ))
}
