//! What one side made of one call: its outcome, what decided that, and any reason to doubt it.

use crate::inspect::lacks_something;
use hookrig_core::diagnostic::Place;
use hookrig_core::settings::Behavior;
use hookrig_core::text::clip;
use hookrig_core::trace::{
    By, GateKind, HookStage, Key, Observed, Outcome, Stage, StepTrace, Trace, Verdict,
};
use hookrig_runner::report::{Cause, SourceLine};

/// Characters of a handler's command, and of its last words, that a cause quotes.
const QUOTED: usize = 100;

const WHAT_HOOKS_NEED: &str =
    "If it lacks something here, see --prepare, --include, --env and --stub";

/// From a place in the scratch folders to the user's own file.
pub trait Locate {
    fn locate(&self, place: &Place) -> SourceLine;
}

#[derive(Default)]
pub struct Reading {
    /// None if it is not known. `doubt` then says why.
    pub outcome: Option<Outcome>,
    pub cause: Cause,
    /// With one, the same outcome on the other side proves nothing.
    pub doubt: Option<String>,
    /// The labels of the handlers, and the texts of the rules, that decided or failed.
    pub involved: Vec<String>,
    /// The labels of the handlers that ran and made no decision.
    pub silent: Vec<String>,
}

/// The step of a call, and what is needed to name its handlers and rules.
struct Scene<'a> {
    trace: &'a Trace,
    step: &'a StepTrace,
    tool: &'a str,
    places: &'a dyn Locate,
}

impl Reading {
    pub fn unknown(reason: impl Into<String>) -> Self {
        Self {
            doubt: Some(reason.into()),
            ..Self::default()
        }
    }

    /// A real CLI does not tell what decided.
    pub fn of_live(observed: &Observed) -> Self {
        if observed.unobservable.contains(&Key::Outcome) {
            return Self::unknown("its outcome cannot be observed");
        }
        Self {
            outcome: observed.outcome,
            cause: Cause {
                by: observed.by,
                ..Cause::default()
            },
            ..Self::default()
        }
    }

    /// The call is the last step of the trace, or of the subagent there.
    pub fn of_mock(trace: &Trace, tool: &str, places: &dyn Locate) -> Self {
        let Some(outer) = trace.steps.last() else {
            return Self::unknown("it was not played");
        };
        let step = outer.inner.last().unwrap_or(outer);
        let scene = Scene {
            trace,
            step,
            tool,
            places,
        };
        match scene.outcome() {
            Ok(outcome) => scene.reading(outcome),
            Err(reason) => Self::unknown(reason),
        }
    }

    /// Whether the handler of this label, or the rule of this text, decided or failed.
    pub fn involves(&self, label: &str) -> bool {
        self.involved.iter().any(|known| known == label)
    }

    pub fn is_withheld_by_mode(&self) -> bool {
        self.outcome == Some(Outcome::Unavailable) && self.cause.by == Some(By::Mode)
    }

    /// For a call that was played in another mode, since its own would have put it to the user.
    pub fn where_it_would_be_asked(mut self, mode: &str) -> Self {
        if self.outcome == Some(Outcome::Allowed) {
            self.outcome = Some(Outcome::Asked);
            self.cause = Cause {
                by: Some(By::Mode),
                text: format!("{mode} mode asks"),
                place: None,
            };
        }
        self
    }
}

impl Scene<'_> {
    /// An `Err` says why there is none to go by.
    fn outcome(&self) -> Result<Outcome, String> {
        let observed = &self.step.observed;
        if observed.unobservable.contains(&Key::Outcome) {
            let warning = self.step.stages.iter().rev().find_map(Stage::warning);
            let said = warning.map(|warning| warning.why.text.as_str());
            return Err(said.unwrap_or("the outcome cannot be predicted").into());
        }
        match observed.outcome {
            None | Some(Outcome::Skipped) => {
                let fault = self.trace.outside.iter().find_map(Stage::warning);
                let said = fault.map(|fault| format!(": {}", fault.why.text));
                let said = said.unwrap_or_default();
                Err(format!("the session does not get as far as the call{said}"))
            }
            // That says nothing of the setup, unless a hook has made it so.
            Some(Outcome::Invalid) if !observed.rewritten => {
                Err(format!("its input is not valid for {}", self.tool))
            }
            Some(Outcome::Unavailable) if observed.held_back_by.is_none() => {
                Err(format!("there is no tool {}", self.tool))
            }
            Some(Outcome::Denied) if observed.would_ask => Ok(Outcome::Asked),
            Some(outcome) => Ok(outcome),
        }
    }

    fn reading(&self, outcome: Outcome) -> Reading {
        let mut reading = Reading {
            outcome: Some(outcome),
            ..Reading::default()
        };
        match self.deciding_hook(outcome) {
            Some((hook, verdict)) => {
                reading.cause = Cause {
                    by: Some(By::Hook),
                    text: format!("{} answers {verdict}", quoted(&hook.label)),
                    place: self.place_of(hook),
                };
                reading.involved.push(hook.label.clone());
            }
            None => self.add_rules_and_mode(&mut reading),
        }
        for hook in self.hooks() {
            if let Some(trouble) = self.trouble_of(hook) {
                reading.doubt = Some(trouble);
                reading.involved.push(hook.label.clone());
                reading.cause.place = reading.cause.place.take().or(self.place_of(hook));
            } else if hook
                .run
                .as_ref()
                .is_some_and(|run| run.verdict == Verdict::None)
            {
                reading.silent.push(hook.label.clone());
            }
        }
        if self.step.observed.rewritten {
            reading.cause.text += ", after a hook rewrote the call";
            let runners = self.hooks().filter(|hook| hook.run.is_some());
            reading
                .involved
                .extend(runners.map(|hook| hook.label.clone()));
        }
        reading
    }

    fn hooks(&self) -> impl Iterator<Item = &HookStage> {
        self.step.stages.iter().filter_map(Stage::hook)
    }

    /// The one whose answer is what became of the call.
    fn deciding_hook(&self, outcome: Outcome) -> Option<(&HookStage, Verdict)> {
        let wanted = match outcome {
            Outcome::Allowed => Verdict::Allow,
            Outcome::Asked => Verdict::Ask,
            Outcome::Deferred => Verdict::Defer,
            _ => Verdict::Deny,
        };
        let answers =
            |hook: &&HookStage| hook.run.as_ref().is_some_and(|run| run.verdict == wanted);
        Some((self.hooks().find(answers)?, wanted))
    }

    /// The last of them to have had a say.
    fn add_rules_and_mode(&self, reading: &mut Reading) {
        let observed = &self.step.observed;
        let mut deciding: &[usize] = &[];
        let mut text = "no hook stops it";
        for stage in &self.step.stages {
            match stage {
                Stage::Permission { why, rules, .. } => {
                    text = &why.text;
                    deciding = rules;
                }
                Stage::Request { removed, .. } => {
                    if let Some(removal) = removed.iter().find(|own| own.tool == self.tool) {
                        text = &removal.why.text;
                        deciding = &removal.rules;
                    }
                }
                _ => {}
            }
        }
        let wired = &self.trace.wiring.rules;
        let rules: Vec<_> = deciding.iter().filter_map(|at| wired.get(*at)).collect();
        let by_rule_or_mode = if rules.is_empty() { By::Mode } else { By::Rule };
        reading.cause = Cause {
            by: observed
                .held_back_by
                .or(observed.by)
                .or(Some(by_rule_or_mode)),
            text: text.into(),
            place: rules.first().map(|rule| self.places.locate(&rule.place)),
        };
        // With no terminal, some runtimes refuse what a rule would have them ask about.
        let only_asks = !rules.is_empty() && rules.iter().all(|own| own.behavior == Behavior::Ask);
        if only_asks && reading.outcome == Some(Outcome::Unavailable) {
            reading.outcome = Some(Outcome::Asked);
        }
        reading
            .involved
            .extend(rules.iter().map(|rule| rule.text.clone()));
    }

    /// Why the handler's own logic may not have had its say.
    fn trouble_of(&self, hook: &HookStage) -> Option<String> {
        let label = quoted(&hook.label);
        let Some(run) = &hook.run else {
            let is_unscripted = hook
                .gates
                .iter()
                .any(|gate| gate.kind == GateKind::Unscripted);
            if is_unscripted {
                return Some(format!("{label} needs a model or an MCP server"));
            }
            return None;
        };
        let mut runs = self.step.observed.hooks.iter();
        let failed = runs.find(|own| own.command == hook.label && own.failure.is_some());
        let ending = match failed {
            Some(failed) => failed.to_string(),
            None if lacks_something(&run.output) => "lacked something".into(),
            None => return None,
        };
        let mut trouble = format!("{label} {ending}");
        if let Some(last_words) = run.output.stderr.trim().lines().last() {
            trouble += &format!(": {}", clip(last_words, QUOTED));
        }
        if lacks_something(&run.output) {
            trouble += &format!(". {WHAT_HOOKS_NEED}");
        }
        Some(trouble)
    }

    fn place_of(&self, hook: &HookStage) -> Option<SourceLine> {
        let handler = self.trace.wiring.handlers.get(hook.handler?)?;
        Some(self.places.locate(&handler.place))
    }
}

pub fn quoted(label: &str) -> String {
    format!("`{}`", clip(label, QUOTED))
}
