//! What lint, audit and init need to know of Codex's rules and matchers.

use std::path::Path;

use super::rules::Prefix;
use super::{Codex, events, foreign_fields, tools};
use crate::{Advice, KnownSettings, Mistake, SettingEffect};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::protocol::Event;
use hookrig_core::engine::state::Layout;
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::{Behavior, Component, Handler, Rule};
use hookrig_core::spec::clause;
use hookrig_core::step::Call;
use hookrig_core::text::shell_quoted;

/// Tools of Claude Code whose work Codex does through the shell.
const DONE_BY_THE_SHELL: [&str; 3] = ["Read", "Grep", "Glob"];

impl Advice for Codex {
    fn saved_trust(&self, layout: &Layout, disk: &dyn Disk) -> Option<bool> {
        super::settings::saved_trust(layout, disk)
    }

    fn review_rules(&self, state: &SessionState) -> Vec<Diagnostic> {
        let rules = &state.config.rules;
        let diagnostics = rules
            .iter()
            .filter_map(|rule| misread_pattern(rule).or_else(|| outranked(rule, rules)));
        diagnostics.collect()
    }

    fn review_layout(&self, state: &SessionState, _: Option<&Path>) -> Vec<Diagnostic> {
        let handlers = state.config.handlers.iter();
        handlers
            .filter_map(|handler| foreign_fields::review(handler, state))
            .collect()
    }

    /// Codex ignores `if`, so the loader has already reported it.
    fn review_filter(&self, _: &Event, _: &Handler) -> Option<Diagnostic> {
        None
    }

    fn known_settings(&self) -> KnownSettings {
        &[
            (
                SettingEffect::Inert,
                "model model_reasoning_effort model_reasoning_summary model_verbosity",
            ),
            (SettingEffect::Additive, "hooks"),
            (SettingEffect::Simulated, "approval_policy sandbox_mode"),
        ]
    }

    /// Codex skips a changed handler until the user reviews it (codex.review).
    fn reviews_handlers(&self) -> bool {
        true
    }

    fn checks_matchers_on_loading(&self) -> bool {
        true
    }

    fn review_matcher_part(&self, part: &str, selects: &dyn Fn(&str) -> bool) -> Option<Mistake> {
        let (cause, help) = match part {
            tools::SHELL | tools::PATCH | "Edit" | "Write" if !selects(tool_for(part)) => (
                format!("never selects {part}: commas and spaces make no list here"),
                "Join the names with | alone.".into(),
            ),
            tools::SHELL_FOR_THE_MODEL | "shell" if !selects(tools::SHELL) => (
                format!("contains {part}, but hooks know the shell only as Bash"),
                "Write Bash.".into(),
            ),
            _ if DONE_BY_THE_SHELL.contains(&part) && !selects(tools::SHELL) => (
                format!("contains {part}, which Codex does not have: it reads files through Bash"),
                "Add Bash to the matcher, and test the command in the hook.".into(),
            ),
            _ => return mcp_mistake(part, selects),
        };
        Some(Mistake { cause, help })
    }

    /// Exit 2 after a call has an effect here: it replaces the call's output.
    fn late_objection(&self) -> Option<Diagnostic> {
        None
    }

    fn command_for_rule(&self, rule: &Rule) -> Option<String> {
        let pattern = Prefix::of(rule).pattern;
        let words = pattern
            .iter()
            .map(|choices| Some(shell_quoted(choices.first()?)));
        Some(words.collect::<Option<Vec<_>>>()?.join(" "))
    }

    /// Codex's skills and subagents cannot define hooks.
    fn call_for_component(&self, _: &Component) -> Option<Call> {
        None
    }
}

fn tool_for(name: &str) -> &str {
    if tools::aliases(tools::PATCH).contains(&name) {
        return tools::PATCH;
    }
    name
}

fn mcp_mistake(part: &str, selects: &dyn Fn(&str) -> bool) -> Option<Mistake> {
    let rest = part.strip_prefix("mcp__")?;
    // A dash in brackets is a range.
    if rest.contains('-') && !rest.contains('[') {
        return Some(Mistake {
            cause: format!("contains {part}, but hooks see each - of an MCP name as _"),
            help: format!("Write {}.", part.replace('-', "_")),
        });
    }
    let server = rest.trim_end_matches("__");
    let is_only_a_server = events::is_list_of_names(part) && !server.contains("__");
    if !is_only_a_server || selects(&format!("mcp__{server}__tool")) {
        return None;
    }
    Some(Mistake {
        cause: format!(
            "contains {part}, which is an exact name, and selects no tool of that server"
        ),
        help: format!("Write mcp__{server}__.*"),
    })
}

fn ineffective(rule: &Rule, cause: String, help: &str) -> Diagnostic {
    let text = format!("the rule `{}` has no effect: {cause}", rule.text);
    Diagnostic::new(clause!("codex.rules"), text, help)
        .of_kind(RuleId::IneffectiveRule)
        .at(rule.place.clone())
}

/// Reports a pattern in the style of Claude Code's rules, which Codex takes literally.
fn misread_pattern(rule: &Rule) -> Option<Diagnostic> {
    let pattern = Prefix::of(rule).pattern;
    let is_all = |choices: &Vec<String>, test: fn(&str) -> bool| choices.iter().all(|w| test(w));
    let (cause, help) = if is_all(pattern.first()?, |word| word.contains(' ')) {
        (
            "its first word contains a space, and no program has such a name",
            r#"Give each word its own string, as in ["git", "push"]."#,
        )
    } else if pattern
        .iter()
        .any(|choices| is_all(choices, |word| word.contains('*') && !word.contains(' ')))
    {
        (
            "a pattern has no wildcards, and rules never see a command with an unquoted *",
            "Leave that word out. A pattern is a prefix, so any words may follow it.",
        )
    } else {
        return None;
    };
    let diagnostic = ineffective(rule, cause.into(), help);
    // An allow rule that misses only causes a prompt, so it stays a warning.
    if rule.behavior == Behavior::Allow {
        return Some(diagnostic);
    }
    Some(diagnostic.with_severity(Severity::Error))
}

/// Reports a rule that a stricter one covers. A narrower rule makes no exception to a stricter one.
fn outranked(rule: &Rule, rules: &[Rule]) -> Option<Diagnostic> {
    let pattern = Prefix::of(rule).pattern;
    let covers = |other: &&Rule| {
        let wider = Prefix::of(other).pattern;
        let mut pairs = wider.iter().zip(&pattern);
        wider.len() <= pattern.len()
            && pairs.all(|(wide, narrow)| narrow.iter().all(|word| wide.contains(word)))
    };
    let mut stricter = rules.iter().filter(|other| other.behavior > rule.behavior);
    let cause = format!(
        "the stricter rule `{}` matches all that it does",
        stricter.find(covers)?.text
    );
    let help = "The strictest rule wins, however narrow the other is. Narrow the stricter one.";
    Some(ineffective(rule, cause, help))
}
