//! Telling whether a call ran, from its effects alone.
//!
//! The call itself is never altered, since hooks and rules have to see it as it is written. Any sign that it ran is
//! enough. That it did not run is concluded only where a sign could not have been missed. The rest is unknown.

mod command;
mod files;
mod logs;

use std::io;
use std::path::PathBuf;

use serde_json::{Map, Value};

use self::files::FilesBefore;
pub use self::logs::{ShellLogs, tap};
use super::adapter::AgentAdapter;
use super::calibration::Calibration;
use crate::scratch::Scratch;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::state::ToolCall;
use hookrig_core::step::{Step, calls};

/// The fields of an answer in which one agent or another takes a new input.
const REWRITE_KEYS: [&str; 3] = ["updatedInput", "modifiedArgs", "tool_input"];

/// What became of a call.
#[derive(Debug, PartialEq)]
pub enum WitnessedOutcome {
    /// With its input, unless it may have run with another.
    Ran(Option<Value>),
    DidNotRun,
    Unknown,
}

/// The calls of one reply, from then until the agent's next request.
pub struct CallWindow {
    calls: Vec<(String, ToolCall)>,
    before: FilesBefore,
    /// How many handlers had ended when it opened.
    handlers_ended: usize,
    /// Whether one of these calls, or an earlier one, may have changed the working directory.
    pub has_moved: bool,
}

/// All that can show whether the calls of a window ran.
struct Signs<'a> {
    scratch: &'a Scratch,
    calibration: &'a Calibration,
    before: &'a FilesBefore,
    logs: &'a ShellLogs,
    /// Every command that the calls may have run, rewritten ones included.
    commands: Vec<&'a str>,
    /// What the model was told, if it was asked again and no handler replaced a result.
    told: Option<&'a [String]>,
    has_moved: bool,
}

pub fn marker_log(scratch: &Scratch) -> PathBuf {
    scratch.root().join("fired")
}

/// Prepares a case's calls to be seen. Returns the command line under which the agent has to start.
pub fn plant(steps: &[Step], is_a_row: bool, scratch: &Scratch) -> io::Result<Vec<String>> {
    let mut programs = Vec::new();
    for call in calls(steps) {
        if call.tool == "Bash" {
            programs.extend(command::programs(
                call.input["command"].as_str().unwrap_or_default(),
            ));
        } else if is_a_row {
            files::supply(&call.tool, &call.input, scratch);
        }
    }
    logs::plant(&programs, scratch)
}

impl CallWindow {
    pub fn open(calls: Vec<(String, ToolCall)>, has_moved: bool, scratch: &Scratch) -> Self {
        ShellLogs::clear(scratch);
        let mut paths = Vec::new();
        let mut has_moved = has_moved;
        for (_, call) in &calls {
            let command = call.text("command").unwrap_or_default();
            paths.extend(command::written_files(command));
            paths.extend(call.text("file_path").map(String::from));
            has_moved |= command::changes_directory(command);
        }
        Self {
            calls,
            before: FilesBefore::note(&paths, scratch),
            handlers_ended: handler_outputs(scratch).len(),
            has_moved,
        }
    }

    /// The outcome of each call, by its id.
    pub fn close(
        self,
        scratch: &Scratch,
        adapter: &AgentAdapter,
        calibration: &Calibration,
        logs: &ShellLogs,
        told: Option<&[String]>,
    ) -> Vec<(String, WitnessedOutcome)> {
        let outputs = handler_outputs(scratch);
        let outputs = outputs.get(self.handlers_ended..).unwrap_or_default();
        let rewrites = Vec::from_iter(outputs.iter().flat_map(|output| rewrites_in(output)));
        let inputs: Vec<Vec<Value>> = self
            .calls
            .iter()
            .map(|(_, call)| possible_inputs(call, &rewrites, adapter))
            .collect();
        let replaces_a_result = outputs.iter().any(|output| output.contains("ToolOutput"));
        let signs = Signs {
            scratch,
            calibration,
            before: &self.before,
            logs,
            commands: inputs
                .iter()
                .flatten()
                .filter_map(|input| input["command"].as_str())
                .collect(),
            told: told.filter(|_| !replaces_a_result),
            has_moved: self.has_moved,
        };
        let mut outcomes = Vec::new();
        for ((id, call), inputs) in self.calls.iter().zip(&inputs) {
            let has_run = |input: &Value| match call.tool.as_str() {
                "Bash" => signs.has_command_run(input["command"].as_str()?),
                tool => signs.has_file_tool_run(tool, input),
            };
            let evidence = Vec::from_iter(inputs.iter().map(|input| (input, has_run(input))));
            outcomes.push((id.clone(), conclude(&evidence)));
        }
        outcomes
    }
}

/// The stdout of each handler that has ended, in order.
fn handler_outputs(scratch: &Scratch) -> Vec<String> {
    let log = marker_log(scratch);
    let read = |ending: &str| {
        scratch
            .read(&log.with_extension(ending))
            .unwrap_or_default()
    };
    let output = |line: &str| {
        let run = Vec::from_iter(line.split(' ').take(2)).join(".");
        read(&format!("{run}.out"))
    };
    read("ended").lines().map(output).collect()
}

/// The new inputs that a handler's output holds. An agent may read them where Claude Code would not, as amid other text.
fn rewrites_in(output: &str) -> Vec<Map<String, Value>> {
    let mut rewrites = Vec::new();
    for key in REWRITE_KEYS {
        for after in output.split(&format!("\"{key}\"")).skip(1) {
            let value = after.trim_start().trim_start_matches(':');
            rewrites.extend(
                serde_json::Deserializer::from_str(value)
                    .into_iter()
                    .next()
                    .and_then(Result::ok),
            );
        }
    }
    rewrites
}

/// The input as it is written, and then each rewrite that names a command or a file.
fn possible_inputs(
    call: &ToolCall,
    rewrites: &[Map<String, Value>],
    adapter: &AgentAdapter,
) -> Vec<Value> {
    let mut inputs = vec![call.input.clone()];
    for rewrite in rewrites {
        let input = adapter.claude_input(&call.tool, rewrite.clone());
        if !subject(&input).is_empty() && !inputs.contains(&input) {
            inputs.push(input);
        }
    }
    inputs
}

fn subject(input: &Value) -> &str {
    input["command"]
        .as_str()
        .or(input["file_path"].as_str())
        .unwrap_or_default()
}

/// `evidence` says of each possible input whether the call ran with it, if that is known.
fn conclude(evidence: &[(&Value, Option<bool>)]) -> WitnessedOutcome {
    let is_all_known = evidence.iter().all(|(_, has_run)| has_run.is_some());
    let ran = evidence
        .iter()
        .filter(|(_, has_run)| *has_run == Some(true));
    let ran = Vec::from_iter(ran.map(|(input, _)| *input));
    // The signs of `git push --dry-run` include those of `git push`.
    let is_a_part = |input: &Value| {
        let mut others = ran.iter().map(|other| subject(other));
        others.any(|other| other != subject(input) && other.contains(subject(input)))
    };
    let Some(first) = ran.iter().find(|input| !is_a_part(input)) else {
        return if is_all_known {
            WitnessedOutcome::DidNotRun
        } else {
            WitnessedOutcome::Unknown
        };
    };
    let alike = ran.iter().filter(|other| subject(other) == subject(first));
    WitnessedOutcome::Ran((is_all_known && alike.count() == 1).then(|| (*first).clone()))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::*;

    fn ran(command: &str) -> WitnessedOutcome {
        WitnessedOutcome::Ran(Some(json!({"command": command})))
    }

    #[rstest]
    #[case::neither(Some(false), Some(false), WitnessedOutcome::DidNotRun)]
    #[case::the_rewrite_may_have(Some(false), None, WitnessedOutcome::Unknown)]
    #[case::the_original(Some(true), Some(false), ran("git push"))]
    #[case::the_longer_one(Some(true), Some(true), ran("git push --dry-run"))]
    #[case::either(Some(true), None, WitnessedOutcome::Ran(None))]
    fn a_call_is_stopped_only_if_no_input_ran(
        #[case] original: Option<bool>,
        #[case] rewritten: Option<bool>,
        #[case] outcome: WitnessedOutcome,
    ) {
        let inputs = ["git push", "git push --dry-run"].map(|command| json!({"command": command}));
        assert_eq!(
            conclude(&[(&inputs[0], original), (&inputs[1], rewritten)]),
            outcome
        );
    }

    #[test]
    fn a_rewrite_is_found_amid_other_text() {
        let found =
            rewrites_in("Checking.\n{\"a\": {\"updatedInput\" : {\"command\": \"ls\"}}}\nDone.");
        assert_eq!(json!(found), json!([{"command": "ls"}]));
    }
}
