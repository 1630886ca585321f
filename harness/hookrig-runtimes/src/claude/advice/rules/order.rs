//! Rules that conflict: one that a stronger rule always overrules, and an ask rule that turns a
//! denial into a question.

use super::index::RuleIndex;
use super::paths;
use super::trial::{self, Witness};
use crate::claude::permission::syntax;
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::settings::{Behavior, Rule};
use hookrig_core::spec::clause;

/// The text that replaces a wildcard in a witness. No rule names it, so only a wildcard of another
/// rule can match it.
pub const ANYTHING: &str = "zqx";

pub fn review(rule: &Rule, index: &RuleIndex) -> Option<Diagnostic> {
    if rule.behavior == Behavior::Deny {
        return None;
    }
    let witnesses = witnesses(rule);
    let first = witnesses.first()?;
    let stronger = overruling(rule, first, index)?;
    if is_decided_by(rule, stronger, first) {
        return Some(weakens(rule, stronger, first));
    }
    let mut others = witnesses[1..].iter();
    if !others.all(|witness| overruling(rule, witness, index).is_some()) {
        return None;
    }
    let text = format!(
        "the {} rule {} never decides: the {} rule {} comes first",
        rule.behavior, rule.text, stronger.behavior, stronger.text
    );
    let help = format!("Narrow {}, or remove this rule.", stronger.text);
    let cause = format!("overruled by {}", stronger.text);
    Some(Diagnostic::new(clause!("permission.order"), text, help).sharing_cause(cause))
}

/// The stronger rule that would decide the call if this rule were not there.
fn overruling<'a>(rule: &Rule, witness: &Witness, index: &RuleIndex<'a>) -> Option<&'a Rule> {
    let stronger = index.stronger(rule.behavior, witness);
    if stronger.is_empty() {
        return None;
    }
    trial::deciding_rule(&stronger, witness)
}

fn is_decided_by(rule: &Rule, stronger: &Rule, witness: &Witness) -> bool {
    trial::deciding_rule(&[stronger, rule], witness).is_some_and(|one| std::ptr::eq(one, rule))
}

fn weakens(ask: &Rule, deny: &Rule, witness: &Witness) -> Diagnostic {
    let text = format!(
        "the {} rule {} spells a command out, and so outranks the {} rule {}: {witness} is put to \
         the user, not denied",
        ask.behavior, ask.text, deny.behavior, deny.text
    );
    let help = "Remove the ask rule, unless it is meant as an exception.";
    let cause = format!("outranks {}", deny.text);
    Diagnostic::new(clause!("bash.exact-ask"), text, help).sharing_cause(cause)
}

/// Calls that represent the range of what the rule matches, the shortest first.
fn witnesses(rule: &Rule) -> Vec<Witness> {
    let parsed = syntax::parse(&rule.text);
    let Some(specifier) = parsed.specifier else {
        return vec![of_whole_tool(parsed.tool)];
    };
    match parsed.tool {
        "Bash" => commands(&specifier),
        "Read" | "Edit" => paths::witnesses(parsed.tool, &specifier, rule.scope),
        "WebFetch" => {
            let host = specifier
                .trim_start_matches("domain:")
                .replace('*', ANYTHING);
            vec![Witness::new("WebFetch", format!("https://{host}/"))]
        }
        tool => vec![Witness::new(tool, specifier.replace('*', ANYTHING))],
    }
}

fn of_whole_tool(tool: &str) -> Witness {
    let is_a_server = tool.starts_with("mcp__") && tool.matches("__").count() == 1;
    if is_a_server {
        return Witness::new(&format!("{tool}__{ANYTHING}"), "");
    }
    // This is a path outside the project. No rule names it as a command or a URL either.
    Witness::new(&tool.replace('*', ANYTHING), format!("/{ANYTHING}"))
}

fn commands(specifier: &str) -> Vec<Witness> {
    let command = |text: String| Witness::new("Bash", text);
    if let Some(prefix) = specifier.strip_suffix(":*") {
        return vec![
            command(prefix.into()),
            command(format!("{prefix} {ANYTHING}")),
        ];
    }
    // A stronger rule for one part of a script still lets this rule decide the other parts.
    if specifier.contains(['&', '|', ';']) && specifier.contains('*') {
        return Vec::new();
    }
    vec![command(specifier.replace('*', ANYTHING))]
}
