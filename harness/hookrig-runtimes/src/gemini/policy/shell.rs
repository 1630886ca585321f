//! A shell command under the policy: the whole of it, and then each command inside it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::super::workspace;
use super::rule::{ActiveRule, matching};
use super::script::{self, MAX_DEPTH, PolicyScript};
use super::{PolicyRuling, programs, wrappers};
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::path::normalize;
use hookrig_core::engine::state::SessionState;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::Behavior;
use hookrig_core::spec::clause;

/// Applies the policy's rules to one shell call.
struct ShellJudge<'a, 's> {
    entries: &'a [ActiveRule],
    state: &'s SessionState<'s>,
    /// The call's `dir_path`, which each inner command is judged with.
    dir_path: Option<&'s Value>,
    /// The directory that `dir_path` names.
    directory: PathBuf,
    /// The rulings so far. A nested command is met again under each one around it, which would
    /// otherwise take exponential time.
    judged: RefCell<HashMap<JudgedCommand, PolicyRuling<'a>>>,
}

/// A command to judge: the whole call, or one inside it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct JudgedCommand {
    command: String,
    /// Whether the lists of known programs apply. They do only for a call, or for text that is run
    /// like one.
    looks_at_programs: bool,
    /// How many wrappers are around it.
    depth: usize,
}

pub fn judge<'a>(
    entries: &'a [ActiveRule],
    input: &Value,
    state: &SessionState,
) -> PolicyRuling<'a> {
    let directory = input["dir_path"].as_str().unwrap_or_default();
    let judge = ShellJudge {
        entries,
        state,
        dir_path: input.get("dir_path"),
        directory: normalize(&state.layout.project.join(directory)),
        judged: RefCell::default(),
    };
    let whole = JudgedCommand {
        command: input["command"].as_str().unwrap_or_default().into(),
        looks_at_programs: true,
        depth: 0,
    };
    judge.under(matching(entries, input), &whole)
}

fn objection<'a>(text: &str) -> PolicyRuling<'a> {
    PolicyRuling::Objection(Why::new(clause!("gemini.shell"), text))
}

impl<'a> ShellJudge<'a, '_> {
    /// Judges a command whose text matches this rule.
    fn under(&self, entry: &'a ActiveRule, subject: &JudgedCommand) -> PolicyRuling<'a> {
        if entry.behavior == Behavior::Deny {
            return PolicyRuling::ByRule(entry);
        }
        if subject.depth >= MAX_DEPTH {
            let text = format!("it runs text as code {MAX_DEPTH} levels deep");
            return PolicyRuling::Objection(Why::new(clause!("gemini.shell-wrappers"), text));
        }
        let Some(parsed) = PolicyScript::of(&subject.command) else {
            return self.unparsed(entry);
        };
        let parts = self.judge_parts(&parsed, entry, subject);
        let can_ask = self.state.layout.session == SessionKind::Interactive;
        let denial = parts.iter().find(|part| can_ask && part.is_denial());
        if let Some(refusal) = denial.or_else(|| parts.iter().find(|part| !part.allows())) {
            return refusal.clone();
        }
        if let Some(text) = self.side_effect(&parsed, &subject.command, entry) {
            return objection(text);
        }
        if entry.has_pattern() {
            return PolicyRuling::ByRule(entry);
        }
        self.under_rule_without_pattern(entry, subject, &parsed, &parts)
    }

    /// Judges a command that does not parse. Observed: yolo mode runs it even under an ask rule,
    /// unless that has a pattern.
    fn unparsed(&self, entry: &'a ActiveRule) -> PolicyRuling<'a> {
        if self.state.mode != "yolo" || entry.has_pattern() {
            return objection("it does not parse");
        }
        let why = Why::new(
            clause!("gemini.shell"),
            "it does not parse, and yolo mode runs it",
        );
        PolicyRuling::Harmless(entry, why)
    }

    /// A ruling for each inner command, and for the text that each runs as code.
    fn judge_parts(
        &self,
        parsed: &PolicyScript,
        entry: &ActiveRule,
        whole: &JudgedCommand,
    ) -> Vec<PolicyRuling<'a>> {
        let mut parts = Vec::new();
        for command in parsed.commands() {
            let text = parsed.text_of(command);
            if text != whole.command {
                parts.push(JudgedCommand {
                    command: text,
                    looks_at_programs: false,
                    depth: whole.depth,
                });
            }
            if let Some(code) = wrappers::code_run_by(command) {
                parts.push(JudgedCommand {
                    command: code.text,
                    looks_at_programs: !code.is_plainly_wrapped && !entry.has_pattern(),
                    depth: whole.depth + 1,
                });
            }
        }
        parts.iter().map(|part| self.judge_part(part)).collect()
    }

    fn judge_part(&self, part: &JudgedCommand) -> PolicyRuling<'a> {
        if let Some(ruling) = self.judged.borrow().get(part) {
            return ruling.clone();
        }
        let mut input = json!({"command": part.command});
        if let Some(directory) = self.dir_path {
            input["dir_path"] = directory.clone();
        }
        let ruling = self.under(matching(self.entries, &input), part);
        self.judged
            .borrow_mut()
            .insert(part.clone(), ruling.clone());
        ruling
    }

    /// Describes a redirect or a substitution that neither the rule nor the mode allows.
    fn side_effect(
        &self,
        parsed: &PolicyScript,
        command: &str,
        entry: &ActiveRule,
    ) -> Option<&'static str> {
        // Under a rule with a pattern, the mode allows neither.
        let mode_allows = |modes: &[&str]| !entry.has_pattern() && modes.contains(&self.state.mode);
        let may_redirect = entry.policy.allows_redirects || mode_allows(&["auto_edit", "yolo"]);
        let may_substitute = entry.policy.allows_substitutions || mode_allows(&["yolo"]);
        if !may_redirect && parsed.has_redirect() {
            Some("it has a redirect")
        } else if !may_substitute && script::has_substitution(command) {
            Some("it has a substitution")
        } else {
            None
        }
    }

    /// Judges a command under a rule without a pattern, which the lists of safe and dangerous
    /// programs can override.
    fn under_rule_without_pattern(
        &self,
        entry: &'a ActiveRule,
        subject: &JudgedCommand,
        parsed: &PolicyScript,
        parts: &[PolicyRuling<'a>],
    ) -> PolicyRuling<'a> {
        let words = parsed.flat_words();
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        if let Some(risk) = self.risk(&words) {
            return match entry.behavior {
                Behavior::Allow if !subject.looks_at_programs => PolicyRuling::ByRule(entry),
                _ => PolicyRuling::Objection(Why::new(clause!("gemini.shell-known"), risk)),
            };
        }
        if entry.behavior == Behavior::Allow {
            return PolicyRuling::ByRule(entry);
        }
        if subject.looks_at_programs
            && !parsed.has_expansion()
            && programs::is_safe(&words, &self.directory, self.state)
        {
            let why = Why::new(clause!("gemini.shell-known"), "it is a known safe command");
            return PolicyRuling::Harmless(entry, why);
        }
        // Commands that each have a rule of their own need none for the whole.
        let has_its_own_rule =
            |part: &PolicyRuling| matches!(part, PolicyRuling::ByRule(rule) if rule.has_pattern());
        match parts.last() {
            Some(last) if parts.iter().all(has_its_own_rule) => last.clone(),
            _ => PolicyRuling::ByRule(entry),
        }
    }

    fn risk(&self, words: &[&str]) -> Option<&'static str> {
        if self.state.mode == "yolo" {
            None
        } else if !workspace::is_in_the_project(&self.directory, self.state) {
            Some("it runs outside the project")
        } else if programs::is_dangerous(words) {
            Some("it is a dangerous command")
        } else {
            None
        }
    }
}
