//! The headings of a table: what becomes of a call, and who decides that.

use serde::Serialize;

use super::{By, Observed, Outcome};

/// The heading that a row of a table stands under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Heading {
    /// A hook or a rule denies the call, or removes its tool.
    Denied,
    /// A hook or a rule has the user asked.
    Asked,
    /// A hook or an allow rule spares the prompt.
    Approved,
    /// The call runs, for whatever reason.
    Allowed,
    /// No hook or rule stops the call, though the mode may.
    Passed,
}

crate::display_as_serialized!(Heading);

impl Heading {
    /// Of two that fit one call, the earlier says more.
    const ALL: [Self; 5] = [
        Self::Denied,
        Self::Asked,
        Self::Approved,
        Self::Allowed,
        Self::Passed,
    ];

    pub(super) fn fits(self, seen: &Observed) -> bool {
        let Some(outcome) = seen.outcome else {
            return false;
        };
        let decider = decider(seen);
        let is_by_the_setup = matches!(decider, Some(By::Hook | By::Rule));
        match (self, outcome) {
            // A mode that cannot ask turns a rule's question into a denial, which is still the mode's.
            (Self::Denied, Outcome::Denied) => is_by_the_setup && seen.by != Some(By::Mode),
            (Self::Denied, Outcome::Unavailable)
            | (Self::Asked, Outcome::Asked)
            | (Self::Approved, Outcome::Allowed) => is_by_the_setup,
            (Self::Allowed | Self::Passed, Outcome::Allowed) => true,
            (Self::Passed, Outcome::Asked | Outcome::Denied) => decider == Some(By::Mode),
            _ => false,
        }
    }

    /// For a row that fails: who decided what, and what to do.
    pub(super) fn explain(self, seen: &Observed) -> Vec<String> {
        let mut lines = vec![format!("expected {self}, but {}", what_happened(seen))];
        let remedy = match self {
            Self::Denied => "a hook or a deny rule has to refuse it",
            Self::Asked => "a hook or an ask rule has to ask",
            Self::Approved => "a hook or an allow rule has to spare a prompt",
            Self::Allowed => "it has to run with no prompt",
            Self::Passed => "no hook or rule may stop it",
        };
        lines.push(match Self::ALL.iter().find(|other| other.fits(seen)) {
            Some(other) => format!("under `{self}` {remedy}. As it is, the row fits `{other}`"),
            None => "as it is, the row fits no heading. Change the call or the `mode`".into(),
        });
        lines
    }
}

fn decider(seen: &Observed) -> Option<By> {
    match seen.outcome {
        Some(Outcome::Allowed) => seen.decided_by,
        _ => seen.decided_by.or(seen.by).or(seen.held_back_by),
    }
}

fn what_happened(seen: &Observed) -> String {
    let who = match decider(seen) {
        Some(By::Hook) => "a hook",
        Some(By::Rule) => "a rule",
        Some(By::Mode) if seen.by == Some(By::Rule) => "the runtime's built-in policy",
        Some(By::Mode) => "the mode",
        None => "the runtime",
    };
    match seen.outcome {
        Some(Outcome::Denied) if seen.by == Some(By::Mode) && decider(seen) != seen.by => {
            format!("{who} asks, and the mode denies what it cannot ask about")
        }
        Some(Outcome::Denied) => format!("{who} denied it"),
        Some(Outcome::Asked) => format!("{who} asked"),
        Some(Outcome::Allowed) if seen.decided_by == Some(By::Mode) => {
            "the mode lets it run with no prompt".into()
        }
        Some(Outcome::Allowed) if seen.decided_by.is_some() => format!("{who} approved it"),
        Some(Outcome::Allowed) => "it was allowed".into(),
        Some(Outcome::Unavailable) => format!("{who} does not offer its tool"),
        Some(Outcome::Deferred) => "a hook deferred it".into(),
        Some(Outcome::Invalid) => "the runtime rejected it as invalid".into(),
        Some(Outcome::Skipped) => "the turn never reached it".into(),
        None => "a batch has no outcome of its own".into(),
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::{Value, json};

    use super::Heading::*;
    use super::*;

    #[rstest]
    #[case::hook_denies(json!({"outcome": "denied", "by": "hook"}), &[Denied])]
    #[case::mode_denies(json!({"outcome": "denied", "by": "mode"}), &[Passed])]
    #[case::built_in_policy(json!({"outcome": "denied", "by": "rule", "decided_by": "mode"}), &[Passed])]
    #[case::rule_asks_in_vain(json!({"outcome": "denied", "by": "mode", "decided_by": "rule"}), &[])]
    #[case::rule_asks(json!({"outcome": "asked", "held_back_by": "rule"}), &[Asked])]
    #[case::mode_asks(json!({"outcome": "asked", "held_back_by": "mode"}), &[Passed])]
    #[case::hook_approves(json!({"outcome": "allowed", "decided_by": "hook"}), &[Approved, Allowed, Passed])]
    #[case::user_approves(json!({"outcome": "allowed", "held_back_by": "hook"}), &[Allowed, Passed])]
    #[case::mode_lacks_the_tool(json!({"outcome": "unavailable", "held_back_by": "mode"}), &[])]
    fn the_headings_that_fit(#[case] seen: Value, #[case] fitting: &[Heading]) {
        let seen = serde_json::from_value(seen).unwrap();
        let found = Heading::ALL.into_iter().filter(|one| one.fits(&seen));
        assert_eq!(Vec::from_iter(found), fitting);
    }
}
