//! The mutants of `run --mutate`, and what every format says of one that survived.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Report;
use hookrig_core::text::count;

/// The id under which SARIF and annotations list a survivor.
pub const SURVIVOR_RULE: &str = "mutant-survived";

/// The setup, broken in one way.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Mutant {
    /// Where the handler, the matcher, the `if` or the rule is written.
    pub file: String,
    pub line: usize,
    /// What was broken, in words.
    pub change: String,
    /// Whether a case failed under it.
    pub caught: bool,
    /// The place and the name of that case.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub caught_by: Option<String>,
    /// How many cases were played under it. Those that do not reach it are not.
    #[serde(default)]
    pub played: usize,
    /// For a survivor, the keys of a case that was seen to catch it, as YAML.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub catch_with: Option<String>,
}

impl Mutant {
    pub fn place(&self) -> String {
        format!("{}:{}", self.file, self.line)
    }

    /// Why it survived, as a sentence.
    pub fn cause(&self) -> String {
        let why = match self.played {
            0 => "no case reaches it".into(),
            played => format!("{} reached it, and none noticed", count(played, "case")),
        };
        format!("The suite still passes if {}: {why}.", self.change)
    }

    /// What to do about it. `catch_with` follows, if there is one.
    pub fn help(&self) -> &'static str {
        match self.catch_with {
            Some(_) => "This case would catch it:",
            None => {
                "It changed nothing in any step that was tried. If it waits for a file, a variable or a program, give a case those; if it is dead, `hookrig lint` may say why."
            }
        }
    }

    /// All of that, in lines.
    pub fn description(&self) -> String {
        let case = self.catch_with.as_deref().unwrap_or_default();
        format!("{} {}\n{case}", self.cause(), self.help())
            .trim_end()
            .into()
    }
}

impl Report {
    pub fn survivors(&self) -> impl Iterator<Item = &Mutant> {
        self.mutants.iter().filter(|mutant| !mutant.caught)
    }

    pub fn mutant_totals(&self) -> Option<String> {
        if self.mutants.is_empty() {
            return None;
        }
        let survived = self.survivors().count();
        let caught = count(self.mutants.len() - survived, "mutant");
        let lines = self.line_totals().map(|lines| format!(", and {lines}"));
        Some(format!(
            "{caught} caught, {survived} survived (mutants break only the wiring{})",
            lines.unwrap_or_default()
        ))
    }
}
