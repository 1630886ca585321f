//! The rules of a SARIF log, each with the two descriptions and the help that GitHub requires.

use serde_json::{Value, json};

use super::{FAILED_CASE, LOOSER_RULE, SURVIVOR_RULE};
use hookrig_core::diagnostic::RuleId;

pub fn all() -> Vec<Value> {
    let mut rules = Vec::new();
    for kind in RuleId::ALL {
        let text = kind.description();
        rules.push(rule(&kind.id(), text.summary, text.consequence, text.fix));
    }
    rules.push(rule(
        crate::report::NOT_COMPARED_RULE,
        "A change could not be compared",
        "It may let a call through that was stopped before.",
        "Review the change, or give `diff` calls that show its effect.",
    ));
    rules.push(rule(
        FAILED_CASE,
        "A case did not pass",
        "The hooks did not do what the case expects, or the case could not be played.",
        "Fix the hook. If the change is meant, record it with `hookrig run --bless`.",
    ));
    rules.push(rule(
        SURVIVOR_RULE,
        "No case notices a broken hook or rule",
        "The suite would still pass if it stopped working.",
        "Add a case whose result depends on it.",
    ));
    rules.push(rule(
        LOOSER_RULE,
        "A call gets further than it did",
        "It was denied, or put to the user, and no longer is.",
        "Restore the rule or the guard, unless the change is meant.",
    ));
    rules
}

fn rule(id: &str, about: &str, consequence: &str, remedy: &str) -> Value {
    json!({
        "id": id,
        "shortDescription": {"text": about},
        "fullDescription": {"text": format!("{about}. {consequence}")},
        "help": {"text": remedy},
    })
}
