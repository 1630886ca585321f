//! What became of one input: its outcome, what decided that, and any reason to doubt it.

use super::Trial;
use super::complaints::lacks_something;
use hookrig_core::diagnostic::Place;
use hookrig_core::settings::{Behavior, Config};
use hookrig_core::text::clip;
use hookrig_core::trace::{By, GateKind, HookStage, Key, Observed, Outcome, Stage, Verdict};
use hookrig_runner::report::{Cause, SourceLine};

/// How many characters of a handler's command, and of its last message, a cause quotes.
const QUOTED: usize = 100;

const WHAT_HOOKS_NEED: &str =
    "If it lacks something here, see --prepare, --include, --env and --stub";

/// The outcome of one input, with the handlers and rules that had a part in it.
#[derive(Default)]
pub struct Resolution {
    /// None if it is not known. `doubt` then says why.
    pub outcome: Option<Outcome>,
    /// A classifier is asked in place of the user, and may let the call run.
    pub is_classified: bool,
    pub cause: Cause,
    /// Why the outcome may not be that of a real session.
    pub doubt: Option<String>,
    /// The labels of the handlers, and the texts of the rules, that decided or failed.
    pub involved: Vec<String>,
    /// The labels of the handlers that ran and made no decision.
    pub silent: Vec<String>,
}

impl Resolution {
    pub fn unknown(reason: impl Into<String>) -> Self {
        Self {
            doubt: Some(reason.into()),
            ..Self::default()
        }
    }

    /// Reads a step of a real CLI, which does not tell what decided.
    pub fn of_live(observed: &Observed) -> Self {
        if !observed.is_known(Key::Outcome) {
            return Self::unknown("its outcome cannot be observed");
        }
        let mut resolution = Self {
            outcome: observed.outcome,
            ..Self::default()
        };
        resolution.cause.by = observed.by;
        resolution
    }

    /// Whether the handler with this label, or the rule with this text, decided or failed.
    pub fn involves(&self, label: &str) -> bool {
        self.involved.iter().any(|known| known == label)
    }
}

impl Trial {
    /// `mode` is the setup's own. `locate` finds the user's file for a place in the scratch directories.
    pub fn resolve(
        &self,
        config: &Config,
        mode: &str,
        locate: &dyn Fn(&Place) -> SourceLine,
    ) -> Resolution {
        let (outcome, decisive) = match self.meaningful_outcome() {
            Ok(Outcome::Allowed) => (Outcome::Allowed, Verdict::Allow),
            Ok(Outcome::Asked) => (Outcome::Asked, Verdict::Ask),
            Ok(Outcome::Deferred) => (Outcome::Deferred, Verdict::Defer),
            Ok(outcome) => (outcome, Verdict::Deny),
            Err(reason) => return Resolution::unknown(reason),
        };
        let place_of = |hook: &HookStage| Some(locate(&config.handlers.get(hook.handler?)?.place));
        let verdict_of = |hook: &HookStage| hook.run.as_ref().map(|run| run.verdict);
        let hooks = Vec::from_iter(self.own_stages().iter().filter_map(Stage::hook));
        let mut found = Resolution {
            outcome: Some(outcome),
            is_classified: self.observed.is_up_to_the_mode(),
            ..Resolution::default()
        };
        if let Some(hook) = hooks.iter().find(|hook| verdict_of(hook) == Some(decisive)) {
            found.cause = Cause {
                by: Some(By::Hook),
                text: format!("{} answers {decisive}", quoted(&hook.label)),
                place: place_of(hook),
            };
            found.involved.push(hook.label.clone());
        } else {
            let (text, rules) = self.last_ruling().unwrap_or(("no hook stops it", &[]));
            let rules: Vec<_> = rules
                .iter()
                .filter_map(|at| config.rules.get(*at))
                .collect();
            let by = self.observed.held_back_by.or(self.observed.by);
            found.cause = Cause {
                by: by.or(Some(if rules.is_empty() { By::Mode } else { By::Rule })),
                text: text.into(),
                place: rules.first().map(|rule| locate(&rule.place)),
            };
            found
                .involved
                .extend(rules.iter().map(|rule| rule.text.clone()));
            // With no terminal, some runtimes refuse what a rule would have them ask about.
            let only_asks = rules.iter().all(|rule| rule.behavior == Behavior::Ask);
            if only_asks && !rules.is_empty() && outcome == Outcome::Unavailable {
                found.outcome = Some(Outcome::Asked);
            }
        }
        for hook in hooks {
            if let Some(doubt) = self.doubt_about(hook) {
                found.doubt = Some(doubt);
                found.involved.push(hook.label.clone());
                found.cause.place = found.cause.place.take().or(place_of(hook));
            } else if verdict_of(hook) == Some(Verdict::None) {
                found.silent.push(hook.label.clone());
            }
            if self.observed.rewritten && hook.run.is_some() {
                found.involved.push(hook.label.clone());
            }
        }
        if self.observed.rewritten {
            found.cause.text += ", after a hook rewrote the call";
        }
        if self.was_withheld && outcome == Outcome::Allowed {
            found.outcome = Some(Outcome::Asked);
            found.cause = Cause {
                by: Some(By::Mode),
                text: format!("{mode} mode asks"),
                place: None,
            };
        }
        found
    }

    fn own_stages(&self) -> &[Stage] {
        &self.stages[self.step_stages.clone()]
    }

    /// The outcome, or else why it says nothing about the setup.
    fn meaningful_outcome(&self) -> Result<Outcome, String> {
        let (observed, tool) = (&self.observed, self.input.tool().unwrap_or_default());
        if observed.is_up_to_the_mode() {
            return Ok(Outcome::Asked);
        }
        if !observed.is_known(Key::Outcome) {
            let warning = self.own_stages().iter().rev().find_map(Stage::warning);
            let said = warning.map(|warning| warning.why.text.as_str());
            return Err(said.unwrap_or("the outcome cannot be predicted").into());
        }
        match observed.outcome {
            None | Some(Outcome::Skipped) => {
                let warning = self.stages.iter().find_map(Stage::warning);
                let said =
                    warning.map_or(String::new(), |warning| format!(": {}", warning.why.text));
                Err(format!("the session does not get as far as the call{said}"))
            }
            Some(Outcome::Invalid) if !observed.rewritten => {
                Err(format!("its input is not valid for {tool}"))
            }
            Some(Outcome::Unavailable) if observed.held_back_by.is_none() => {
                Err(format!("there is no tool {tool}"))
            }
            Some(Outcome::Denied) if observed.would_ask => Ok(Outcome::Asked),
            Some(outcome) => Ok(outcome),
        }
    }

    /// Why the rules and the mode decided the call or removed its tool, and which rules did.
    fn last_ruling(&self) -> Option<(&str, &[usize])> {
        let decided = self
            .own_stages()
            .iter()
            .rev()
            .find_map(|stage| match stage {
                Stage::Permission { why, rules, .. } => Some((why, rules)),
                _ => None,
            });
        let removed = self
            .removals()
            .last()
            .map(|removal| (&removal.why, &removal.rules));
        decided
            .or(removed)
            .map(|(why, rules)| (why.text.as_str(), rules.as_slice()))
    }

    /// Why the handler's own logic may not have run.
    fn doubt_about(&self, hook: &HookStage) -> Option<String> {
        let label = quoted(&hook.label);
        let Some(run) = &hook.run else {
            let is_unscripted = hook
                .gates
                .iter()
                .any(|gate| gate.kind == GateKind::Unscripted);
            return is_unscripted.then(|| format!("{label} needs a model or an MCP server"));
        };
        let mut runs = self.observed.hooks.iter();
        let mut doubt = match runs.find(|run| run.command == hook.label && run.failure.is_some()) {
            Some(failed) => format!("{label} {failed}"),
            None if lacks_something(&run.output) => format!("{label} lacked something"),
            None => return None,
        };
        if let Some(message) = run.output.stderr.trim().lines().last() {
            doubt += &format!(": {}", clip(message, QUOTED));
        }
        if lacks_something(&run.output) {
            doubt += &format!(". {WHAT_HOOKS_NEED}");
        }
        Some(doubt)
    }
}

/// A handler's label or a line of code, clipped and in backticks.
pub fn quoted(label: &str) -> String {
    format!("`{}`", clip(label, QUOTED))
}
