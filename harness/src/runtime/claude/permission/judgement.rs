//! How far a call gets on the rules and the built-in checks, before the hooks' verdict and the mode.

use super::syntax::{self, Parsed};
use crate::engine::state::SessionState;
use crate::settings::Behavior;
use crate::spec::ClauseId;
use crate::trace::Why;

/// Weakest first, so that a call stands as the strongest of its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Allowed,
    /// It asks, unless a hook, a rule for the whole tool or the mode allows it.
    Unmatched,
    /// It asks, unless the mode is bypassPermissions.
    Guarded,
    /// It always asks.
    Insisted,
    Denied,
}

#[derive(Clone, Debug)]
pub struct Judgement {
    pub standing: Standing,
    pub why: Why,
    /// The rules that decided, as indexes into `Config::rules`.
    pub rules: Vec<usize>,
}

impl Judgement {
    pub fn new(standing: Standing, clause: ClauseId, text: impl Into<String>) -> Self {
        Self {
            standing,
            why: Why::new(clause, text),
            rules: Vec::new(),
        }
    }

    pub fn by_rule(index: usize, clause: ClauseId, state: &SessionState) -> Self {
        let rule = &state.config.rules[index];
        let standing = match rule.behavior {
            Behavior::Allow => Standing::Allowed,
            Behavior::Ask => Standing::Insisted,
            Behavior::Deny => Standing::Denied,
        };
        Self {
            rules: vec![index],
            ..Self::new(
                standing,
                clause,
                format!("{} rule {} matches", rule.behavior, rule.text),
            )
        }
    }

    /// The stronger of the two. Of equals the first gives the reason, unless only the second has a rule for one.
    pub fn and(mut self, other: Self) -> Self {
        if other.standing > self.standing
            || (other.standing == self.standing && self.rules.is_empty() && !other.rules.is_empty())
        {
            return other;
        }
        if other.standing == self.standing {
            self.rules.extend(other.rules);
        }
        self
    }
}

/// The rules in force that have this behavior and name this tool.
pub fn naming<'a>(
    tool: &'a str,
    behavior: Behavior,
    state: &SessionState<'a>,
) -> impl Iterator<Item = (usize, Parsed<'a>)> + use<'a> {
    state
        .rules(behavior)
        .map(|(index, rule)| (index, syntax::parse(&rule.text)))
        .filter(move |(_, rule)| rule.names(tool))
}

/// The specifiers of those rules that have one.
pub fn specifiers<'a>(
    tool: &'a str,
    behavior: Behavior,
    state: &SessionState<'a>,
) -> impl Iterator<Item = (usize, String)> + use<'a> {
    naming(tool, behavior, state)
        .filter(move |(_, rule)| rule.tool == tool)
        .filter_map(|(index, rule)| Some((index, rule.specifier?)))
}

/// The first rule that is about the whole tool.
pub fn whole(tool: &str, behavior: Behavior, state: &SessionState) -> Option<usize> {
    naming(tool, behavior, state)
        .find(|(_, rule)| rule.specifier.is_none())
        .map(|(index, _)| index)
}
