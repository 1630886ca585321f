//! The keys of `expect`: how each is written, checked, blessed and shown. Pure.
//!
//! A key is a row of the table below and a [`KeyDefinition`]. Back ends fill in the facts of [`Observed`].

mod called;
mod command;
mod decision;
mod files;
mod handlers;
mod heading;
mod observed;
mod possible;
mod request;
mod table;
mod text;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use self::called::{Calls, StubCall};
pub use self::command::{CheckRun, check_script};
pub use self::decision::{By, Outcome, Outcomes, Verdict};
pub use self::files::{FileExpect, FileState, Files};
pub use self::handlers::{Exit, ExpectedHandlers, Failure, HandlerExpect, HandlerRun};
pub use self::heading::Heading;
pub use self::observed::{Effects, Observed};
pub use self::possible::PossibleOutcome;
pub use self::request::{ToolMode, Tools};
pub use self::text::{Presence, Suite};

table::keys! {
    /// This outcome, or one of this list.
    Outcome, outcome: Outcomes, decision::OutcomeKey;
    /// Where the denial came from.
    By, by: By, decision::ByKey;
    /// The hooks' merged answer, before the rules.
    Verdict, verdict: Verdict, decision::VerdictKey;
    /// The exact input that the call ran with, or was put to the user with.
    Input, input: Value, decision::InputKey;
    /// A part of the command of each handler that starts, in any order.
    Fired, fired: Vec<String>, handlers::FiredKey;
    /// Text that the step adds to the model's context.
    ModelSees, model_sees: Presence, text::ModelSeesKey;
    /// Text that is shown to the user.
    UserSees, user_sees: Presence, text::UserSeesKey;
    /// What the model may call in this step's request.
    Tools, tools: Tools, request::ToolsKey;
    /// Whether that request lets the model call a tool, or makes it.
    ToolMode, tool_mode: ToolMode, request::ToolModeKey;
    /// By a part of its command, a handler that starts, and how it ends.
    Hooks, hooks: ExpectedHandlers, handlers::HooksKey;
    /// What files contain at the step's end. `~/` is the scratch home.
    Files, files: Files, files::FilesKey;
    /// For each stub, a part of the arguments of each call in this step, in order. `[]` is never.
    Called, called: Calls, called::CalledKey;
    /// A shell script that runs in the scratch project at the step's end, and of which no line fails.
    Check, check: String, command::CheckKey;
    /// A part of what the model or the user is told.
    Reason, reason: String, text::ReasonKey;
}

/// All that there is to know of one key.
trait KeyDefinition {
    /// Its value in a case file.
    type Written: Serialize;

    fn passes(expected: &Self::Written, seen: &Observed, suite: Suite) -> bool;

    /// What bless puts in the place of a value that fails. None takes the key out.
    fn blessed(expected: &Self::Written, seen: &Observed, suite: Suite) -> Option<Self::Written>;

    /// What bless writes under a step that expects nothing.
    fn filled(_seen: &Observed, _suite: Suite) -> Option<Self::Written> {
        None
    }

    /// Lines that show a mismatch better than the two values would.
    fn detail(_expected: &Self::Written, _seen: &Observed, _suite: Suite) -> Vec<String> {
        Vec::new()
    }

    /// Whether it can pass just because nothing happened.
    fn is_negative(_expected: &Self::Written) -> bool {
        false
    }

    /// Whether it depends on the facts of another key, which are unknown.
    fn is_undecided(_expected: &Self::Written, _seen: &Observed, _suite: Suite) -> bool {
        false
    }

    /// Why nothing could fit this value, or everything would.
    fn why_invalid(_expected: &Self::Written) -> Option<String> {
        None
    }
}

/// A key whose observed value is not the expected one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Mismatch {
    pub key: Key,
    pub expected: Value,
    pub observed: Value,
    /// Where the values say too little: what is wrong, then a diff of the file, the calls made or the output.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub detail: Vec<String>,
}

/// The result of checking one `expect`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Checked {
    pub mismatches: Vec<Mismatch>,
    /// The keys that were expected but that the back end could not observe.
    pub unchecked: Vec<Key>,
    /// How many keys passed.
    pub passed: usize,
}

impl Checked {
    fn add_unreached(&mut self, key: Key, expected: Value) {
        let cause = "the turn never reached this step, so this proves nothing. If that is meant, add `outcome: skipped`";
        self.mismatches.push(Mismatch {
            key,
            expected,
            observed: Value::Null,
            detail: vec![cause.into()],
        });
    }

    fn add<D: KeyDefinition>(
        &mut self,
        key: Key,
        expected: &D::Written,
        seen: &Observed,
        suite: Suite,
    ) {
        match seen.decide(key, |seen| D::passes(expected, seen, suite)) {
            None => self.unchecked.push(key),
            Some(_) if D::is_undecided(expected, seen, suite) => self.unchecked.push(key),
            Some(true) => self.passed += 1,
            Some(false) if seen.is_known(key) => self.mismatches.push(Mismatch {
                key,
                expected: json!(expected),
                observed: json!(seen.clone().clipped())[key.to_string()].take(),
                detail: D::detail(expected, seen, suite),
            }),
            Some(false) => self.mismatches.push(Mismatch {
                key,
                expected: json!(expected),
                observed: json!(seen.possible),
                detail: vec![format!(
                    "expected {}, but the call can only be {}",
                    json!(expected),
                    PossibleOutcome::list(&seen.possible)
                )],
            }),
        }
    }
}

impl Expect {
    /// Any one of these passes.
    pub fn outcomes(&self) -> Option<&[Outcome]> {
        self.outcome.as_ref().map(Outcomes::any)
    }

    /// Whether the step was never reached, and no `outcome` is there to notice that.
    fn misses_a_skip(&self, seen: &Observed) -> bool {
        self.outcome.is_none()
            && seen.outcome == Some(Outcome::Skipped)
            && seen.is_known(Key::Outcome)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether it needs what a back end records only on request: see [`Effects`] and [`Observed::hooks`].
    pub fn needs_effects(&self) -> bool {
        self.hooks.is_some()
            || self.files.is_some()
            || self.called.is_some()
            || self.check.is_some()
    }
}

/// The expectation with what differs brought up to date. A step that is left with none gets the usual keys.
pub fn blessed(expect: Option<&Expect>, seen: &Observed, suite: Suite) -> Option<Box<Expect>> {
    let mut blessed = expect.map_or_else(Expect::default, |expect| expect.updated(seen, suite));
    if blessed.is_empty() {
        blessed = Expect::filled(seen, suite);
    }
    if blessed.misses_a_skip(seen) && !blessed.compare(seen, suite).mismatches.is_empty() {
        blessed.outcome = Some(Outcomes::One(Outcome::Skipped));
    }
    (!blessed.is_empty()).then(|| Box::new(blessed))
}
