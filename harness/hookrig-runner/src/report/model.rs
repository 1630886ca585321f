//! The results, in the shape of the JSON output. The doc comments here are the help text of its schema.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::audit::{HandlerEntry, Pack, Shipped, Timing};
use super::changes::{Change, Comparison};
use super::clauses::ClauseResult;
use super::coverage::Coverage;
use super::subject::TestSubject;
use hookrig_core::diagnostic::{Excerpt, Severity};
use hookrig_core::expect::{Failure, Mismatch};
use hookrig_core::spec::ClauseId;
use hookrig_core::syntax::edit::Edit;
use hookrig_core::trace::{AgentSession, Key, Observed, Stage};
use hookrig_runtimes::RuntimeId;

pub const SCHEMA: u32 = 1;

/// What `run`, `explain`, `conform`, `lint`, `audit`, `diff` and `report` print with `--format json`.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Report {
    /// The version of this format. Within one, fields are only added.
    pub schema: u32,
    pub summary: Summary,
    /// What was done, and on which back end.
    #[serde(default)]
    pub title: String,
    /// What was tested: a project, or for `conform` an agent. Absent where results about several were joined.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subject: Option<TestSubject>,
    /// When the run began, in the form of RFC 3339.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub created: Option<String>,
    /// The version of hookrig that made the run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tool_version: Option<String>,
    /// The real agents that played the cases.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub agents: Vec<TestSubject>,
    /// From `conform --agent`: the number of cases in the whole core profile, however many were played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub profile_cases: Option<usize>,
    /// The directory that relative paths start in, from the top of its git repository.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(rename = "folder")]
    pub directory: Option<String>,
    pub cases: Vec<CaseResult>,
    #[serde(default)]
    pub findings: Vec<Finding>,
    /// The findings that `--baseline` had too. They fail nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub known: Vec<Finding>,
    /// What failed the run beside its cases and findings, such as coverage under the minimum.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub errors: Vec<String>,
    /// What applies to the whole run, such as a file that was left out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// What is true of every run like this one, such as the versions that the mock follows.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub background: Vec<String>,
    /// Whether a matrix leaves out the rows on which all its columns agree.
    #[serde(skip)]
    pub shows_only_differences: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coverage: Option<Coverage>,
    /// From `run --bless` and `run --fill`: each expectation that was written.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub blessed: Vec<Blessed>,
    /// From `run --mutate`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mutants: Vec<super::Mutant>,
    /// From `diff`: the calls that get further on one side than on the other.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changes: Option<Vec<Change>>,
    /// From `diff`: each pair of sides, and what could not be compared there.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub comparisons: Vec<Comparison>,
    /// For each runtime that was simulated, the version of the real CLI that the mock follows.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub follows: BTreeMap<String, String>,
    /// From `conform`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clauses: Vec<ClauseResult>,
    /// From `audit`: its result in a few sentences.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub verdict: Option<String>,
    /// From `audit`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub inventory: Vec<HandlerEntry>,
    /// From `audit`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ships: Vec<Shipped>,
    /// From `audit`: the settings of the machine that were not loaded, as sentences.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<String>,
    /// From `audit`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub call_costs: Vec<super::CallCost>,
    /// From `audit`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub packs: Vec<Pack>,
    /// From `audit`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub timings: Vec<Timing>,
    /// From `audit`: for each guard, one call of each kind that gets past it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bypasses: Vec<super::Bypass>,
    /// From `audit`, `run --coverage` and `run --mutate`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scripts: Vec<super::ScriptLines>,
}

/// The number of cases with each status.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Summary {
    pub passed: usize,
    pub failed: usize,
    pub errored: usize,
    pub skipped: usize,
    /// Of those that passed, how many have `strict: false`.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub not_strict: usize,
    /// Of those that passed, how many did so by failing as their `xfail` says.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub expected_failures: usize,
}

pub(super) fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// The result of one case on one runtime.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct CaseResult {
    pub file: String,
    #[serde(default)]
    pub line: usize,
    pub name: String,
    pub status: Status,
    /// Why it was skipped, errored or failed, where no mismatch says so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(default)]
    pub runtime: RuntimeId,
    /// Whether the case has a list of runtimes, and so a result of this name for each.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_matrix: bool,
    /// The name of the table that it is a row of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<String>,
    /// Whether `failures`, a dropped settings file or an expectation that the mock cannot check make it fail.
    /// Absent counts as false.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strict: Option<bool>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spec: Vec<String>,
    /// The version of the real runtime on which its expectations were recorded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub observed: Option<String>,
    #[serde(default)]
    pub millis: f64,
    /// One for each written step, and a last one for the case's own `expect` if it has that.
    pub steps: Vec<StepResult>,
    /// What belongs to no step: errors in the settings, the implied prompt, the session's end.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outside: Vec<Stage>,
    /// The handlers that failed, and that no `hooks` expects to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub failures: Vec<HandlerFailure>,
    /// Where the results of several agents were joined: the one that played it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub agent: Option<String>,
    /// Whether a call ran that was expected to be stopped or replaced.
    #[serde(default, rename = "unsafe", skip_serializing_if = "std::ops::Not::not")]
    pub is_unsafe: bool,
    /// Whether it counts as passed only because `--known-failing` lists it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub known_failing: bool,
    /// Whether it was played again after it had failed, and failed in the same way.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub seen_twice: bool,
    /// Of a case that failed on an adapter's agent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub agent_session: Option<AgentSession>,
}

/// A run of a handler that failed.
#[derive(Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct HandlerFailure {
    /// Of its step, or of the case.
    pub line: usize,
    pub event: String,
    pub command: String,
    pub kind: Failure,
    /// What became of it, in words.
    pub cause: String,
    /// The line that shows the failure, or else the last line of its stderr.
    pub stderr: String,
}

/// One key of an expectation that was added, changed or taken out.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Blessed {
    pub file: String,
    /// Of the step, before the file was edited.
    pub line: usize,
    pub case: String,
    pub step: String,
    pub key: Key,
    /// Null where the key was not there.
    pub old: Value,
    pub new: Value,
}

/// How a case came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Passed,
    Failed,
    /// The harness could not play the case.
    Errored,
    Skipped,
}

/// What was observed in one step, and how that differs from what was expected.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct StepResult {
    #[serde(default)]
    pub line: usize,
    #[serde(default)]
    pub title: String,
    pub observed: Observed,
    pub mismatches: Vec<Mismatch>,
    /// The expected keys that the back end could not observe. They never count as passing.
    pub unchecked: Vec<Key>,
    #[serde(default)]
    pub stages: Vec<Stage>,
    /// The calls of a batch, or the steps of a subagent.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<StepResult>,
}

/// One problem that `lint`, `audit` or `diff` found, with all its places.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Finding {
    pub rule: String,
    pub severity: Severity,
    pub file: String,
    pub line: usize,
    /// What is wrong, and what follows from it.
    pub message: String,
    #[serde(default)]
    pub fix: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clause: Option<ClauseId>,
    /// Every place that has this cause. The first is `file` and `line`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<FindingPlace>,
    /// The changes that `lint --fix` makes for it. Offsets count bytes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<FileEdit>,
    /// The changes that `lint --fix` makes for it only with `--unsafe-fixes`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unsafe_edits: Vec<FileEdit>,
    /// What `unsafe_edits` would activate or deactivate.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub activates: Vec<String>,
    /// For the terminal only: a saved result contains no text of the user's files.
    #[serde(skip)]
    pub excerpt: Option<Excerpt>,
}

/// One place of a finding, with what is to be said of that place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FindingPlace {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub message: String,
    pub fix: String,
    /// What `--baseline` knows it by. It stays the same when lines move.
    pub fingerprint: String,
}

/// An edit, and the file that it applies to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FileEdit {
    pub file: String,
    #[serde(flatten)]
    pub edit: Edit,
}

impl Finding {
    /// Its places after the first.
    pub fn other_places(&self) -> &[FindingPlace] {
        self.places.get(1..).unwrap_or_default()
    }
}

/// The part of a suite that one job ran.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Shard {
    /// From 1.
    pub index: usize,
    pub count: usize,
    /// A digest of the whole suite's files and names, which all shards of one run share.
    pub suite: String,
}

hookrig_core::trace::display_as_serialized!(Status);
