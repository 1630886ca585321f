//! How a handler ended, and the one JSON object that it may have printed.

use serde_json::Value;

use hookrig_core::trace::{End, Output};

/// The ways for a handler to end that Copilot CLI tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExitClass {
    Success,
    ExitTwo,
    /// Any other exit or status, a signal, a POST that failed, or no start at all.
    Crash,
    /// A timeout, or a POST that the mock could not make. The handler counts as not having run.
    NoAnswer,
}

/// A handler's exit and stdout, as Copilot CLI parses them.
pub struct ParsedOutput {
    pub exit: ExitClass,
    /// Null unless an object was read.
    pub fields: Value,
    /// Stdout was read, and held text that is not JSON.
    pub is_garbled: bool,
}

impl ParsedOutput {
    pub fn of(output: &Output) -> Self {
        let exit = match output.end {
            End::Exit(0) | End::Status(200..300) => ExitClass::Success,
            End::Timeout | End::Background => ExitClass::NoAnswer,
            End::Failed(_) if output.was_refused() => ExitClass::NoAnswer,
            End::Exit(2) => ExitClass::ExitTwo,
            _ => ExitClass::Crash,
        };
        let mut parsed = Self {
            exit,
            fields: Value::Null,
            is_garbled: false,
        };
        if matches!(exit, ExitClass::Success | ExitClass::ExitTwo) {
            let text = without_progress(&output.stdout);
            match serde_json::from_str(&text) {
                Ok(fields @ Value::Object(_)) => parsed.fields = fields,
                Ok(_) => {}
                Err(_) => parsed.is_garbled = !text.is_empty(),
            }
        }
        parsed
    }
}

fn without_progress(stdout: &str) -> String {
    let kept: String = stdout
        .split_inclusive('\n')
        .filter(|line| !is_progress(line))
        .collect();
    kept.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
        .into()
}

fn is_progress(line: &str) -> bool {
    serde_json::from_str::<Value>(line)
        .is_ok_and(|line| line["type"] == "progress" && line["message"].is_string())
}
