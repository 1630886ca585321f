//! Judging a call by the rules and the built-in checks, before the hooks' verdict and the mode.

use std::cmp::Ordering;

use super::syntax::{self, ParsedRule};
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::Behavior;
use hookrig_core::spec::{ClauseId, clause};
use hookrig_core::trace::Why;

/// How much approval a call needs. The levels are ordered weakest first, and a call takes the
/// strongest of its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ApprovalLevel {
    Allowed,
    /// The call asks, unless a hook, a rule for the whole tool or the mode allows it.
    Asks,
    /// The call asks, unless the mode is bypassPermissions.
    AsksUnlessBypassed,
    /// The call asks in every mode.
    AlwaysAsks,
    Denied,
}

/// The approval that a call needs, with the reason.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub level: ApprovalLevel,
    pub why: Why,
    /// The rules that decided, as indexes into `Config::rules`.
    pub rules: Vec<usize>,
}

impl Judgement {
    pub fn new(level: ApprovalLevel, clause: ClauseId, text: impl Into<String>) -> Self {
        Self {
            level,
            why: Why::new(clause, text),
            rules: Vec::new(),
        }
    }

    pub fn allowed(clause: ClauseId, text: impl Into<String>) -> Self {
        Self::new(ApprovalLevel::Allowed, clause, text)
    }

    pub fn asks(clause: ClauseId, text: impl Into<String>) -> Self {
        Self::new(ApprovalLevel::Asks, clause, text)
    }

    pub fn no_rule() -> Self {
        Self::asks(clause!("permission.order"), "no rule allows it")
    }

    pub fn by_rule(index: usize, clause: ClauseId, state: &SessionState) -> Self {
        let rule = &state.config.rules[index];
        let level = match rule.behavior {
            Behavior::Allow => ApprovalLevel::Allowed,
            Behavior::Ask => ApprovalLevel::AlwaysAsks,
            Behavior::Deny => ApprovalLevel::Denied,
        };
        Self {
            rules: vec![index],
            ..Self::new(
                level,
                clause,
                format!("{} rule {} matches", rule.behavior, rule.text),
            )
        }
    }

    /// The stronger of the two. On a tie the first gives the reason, unless only the second comes
    /// from a rule.
    pub fn and(mut self, other: Self) -> Self {
        match self.level.cmp(&other.level) {
            Ordering::Greater => self,
            Ordering::Less => other,
            Ordering::Equal if self.rules.is_empty() && !other.rules.is_empty() => other,
            Ordering::Equal => {
                self.rules.extend(other.rules);
                self
            }
        }
    }

    pub fn strongest(judgements: impl IntoIterator<Item = Self>) -> Option<Self> {
        judgements.into_iter().reduce(Self::and)
    }
}

/// The rules in force that have this behavior and name this tool.
pub fn rules_naming<'a>(
    tool: &'a str,
    behavior: Behavior,
    state: &SessionState<'a>,
) -> impl Iterator<Item = (usize, ParsedRule<'a>)> + use<'a> {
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
    rules_naming(tool, behavior, state)
        .filter(move |(_, rule)| rule.tool == tool)
        .filter_map(|(index, rule)| Some((index, rule.specifier?)))
}

/// The first rule whose specifier matches, from deny rules through ask rules to allow rules.
pub fn deciding_rule(
    tool: &str,
    matches: impl Fn(&str) -> bool,
    state: &SessionState,
) -> Option<usize> {
    [Behavior::Deny, Behavior::Ask, Behavior::Allow]
        .into_iter()
        .flat_map(|behavior| specifiers(tool, behavior, state))
        .find(|(_, specifier)| matches(specifier))
        .map(|(index, _)| index)
}

/// The first rule that is about the whole tool.
pub fn whole_tool_rule(tool: &str, behavior: Behavior, state: &SessionState) -> Option<usize> {
    // Each tool is looked up in every session, so rules that clearly have a specifier are not
    // parsed.
    state
        .rules(behavior)
        .filter(|(_, rule)| !rule.text.ends_with(')') || rule.text.ends_with("(*)"))
        .map(|(index, rule)| (index, syntax::parse(&rule.text)))
        .find(|(_, rule)| rule.specifier.is_none() && rule.names(tool))
        .map(|(index, _)| index)
}
