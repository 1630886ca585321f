//! A case file as it is written. The doc comments here are the help text of its JSON Schema.

use std::collections::BTreeMap;

use schemars::JsonSchema;

use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use serde_saphyr::Spanned;

use super::table::WrittenTable;
use super::{Hook, Stub};
use hookrig_core::expect::Expect;
use hookrig_core::limits;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::syntax::blank;
use hookrig_core::syntax::either::Either;
use hookrig_runtimes::RuntimeId;

pub fn schema() -> Value {
    schemars::schema_for!(WrittenCase).into()
}

/// A case file, or one of its cases. A key beside `cases` is a default for every case.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a mapping of case keys")]
#[schemars(rename = "Case")]
pub struct WrittenCase {
    #[schemars(with = "Option<Vec<WrittenCase>>")]
    pub cases: Option<Vec<Spanned<Box<WrittenCase>>>>,
    /// Unique in its file.
    pub name: Option<String>,
    /// The ids of the clauses that it tests.
    pub spec: Option<Either<String, Vec<String>>>,
    /// By default claude-code, or the one other runtime that `project` or `plugin` is set up for.
    /// A list plays the case once on each, and translates its calls, mode and events.
    pub runtime: Option<Either<RuntimeId, Vec<RuntimeId>>>,
    /// The project's settings: an object, or a path relative to the case file.
    pub settings: Option<WrittenSettings>,
    pub local_settings: Option<WrittenSettings>,
    pub user_settings: Option<WrittenSettings>,
    pub managed_settings: Option<WrittenSettings>,
    /// One more handler: a command that runs before every tool call, or an object.
    pub hook: Option<Either<String, Box<Hook>>>,
    /// A real project, which the scratch project starts as a copy of.
    pub project: Option<String>,
    /// Further paths of `project` to copy.
    pub include: Option<Either<String, Vec<String>>>,
    /// The directory of a plugin or of a marketplace, or a list of plugins.
    pub plugin: Option<Either<String, Vec<String>>>,
    /// Path to text. `~/` is the scratch home, and text that starts with `#!` is executable.
    pub files: Option<BTreeMap<String, Option<String>>>,
    /// Path to link target.
    pub links: Option<BTreeMap<String, String>>,
    /// A shell command that runs in the scratch project first.
    pub setup: Option<String>,
    /// Programs that hooks find first on PATH: `{stdout, stderr, exit}`, a script that starts with `#!`, or `missing`.
    pub stubs: Option<BTreeMap<String, Stub>>,
    /// Directories to put first on PATH.
    pub path: Option<Either<String, Vec<String>>>,
    /// The names of your own variables that hooks get.
    pub inherit: Option<Either<String, Vec<String>>>,
    /// Beside `cases` only: a shell command that runs once, with the network. Every case starts from what it left.
    pub prepare: Option<String>,
    /// The version of the real runtime on which the expectations were recorded.
    pub observed: Option<String>,
    /// How the CLI is run. A case with `observed` and no `session` is a headless recording.
    pub session: Option<SessionKind>,
    /// Programs, absolute paths, a kind of /bin/sh such as `sh=dash`, a system such as `os=linux`, `loopback` for a server that the case starts, or `sandbox` for a harmful call. Without them the case is skipped.
    pub requires: Option<Either<String, Vec<String>>>,
    /// The permission mode.
    pub mode: Option<String>,
    /// Flags of the real CLI that bear on permissions. One that is not simulated is refused.
    pub args: Option<Vec<String>>,
    /// Whether the directory is trusted. It is by default.
    pub trusted: Option<bool>,
    #[schemars(with = "Option<BTreeMap<String, Value>>")]
    pub env: Option<BTreeMap<String, String>>,
    /// The tools that exist: each a name, or `{name, annotations}` for an MCP tool.
    pub tools: Option<Vec<Either<String, AnnotatedTool>>>,
    /// What prompt, agent, mcp_tool and http handlers answer, by a part of the prompt, of `server/tool` or of the URL.
    /// For an http handler it is the body of the response, or `{status, body}`.
    pub answers: Option<BTreeMap<String, Value>>,
    /// Why the case is known to fail. It then fails once it passes.
    pub xfail: Option<String>,
    #[schemars(with = "Option<Vec<WrittenStep>>")]
    pub steps: Option<WrittenSteps>,
    /// In place of `steps`: calls, under what should become of them.
    pub table: Option<Box<WrittenTable>>,
    /// A handler that fails makes the case fail, unless `hooks` expects its `exit`.
    pub strict: Option<bool>,
    /// Only the handlers of these events start.
    pub events: Option<Either<String, Vec<String>>>,
    /// `hooks`, `files`, `called` and `check` for the whole session, checked once it is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "blank::refuse_optional")]
    #[schemars(with = "Option<Expect>")]
    pub expect: Option<Spanned<Box<Expect>>>,
}

impl WrittenCase {
    /// With the file's defaults for the keys that it leaves out, apart from those of its world.
    pub fn or(mut self, defaults: &Self) -> Self {
        fn fill<T: Clone>(own: &mut Option<T>, default: &Option<T>) {
            if own.is_none() {
                own.clone_from(default);
            }
        }
        fill(&mut self.name, &defaults.name);
        fill(&mut self.spec, &defaults.spec);
        fill(&mut self.runtime, &defaults.runtime);
        fill(&mut self.observed, &defaults.observed);
        fill(&mut self.session, &defaults.session);
        fill(&mut self.requires, &defaults.requires);
        fill(&mut self.xfail, &defaults.xfail);
        fill(&mut self.strict, &defaults.strict);
        fill(&mut self.expect, &defaults.expect);
        // Either of these takes the place of both.
        if self.steps.is_none() && self.table.is_none() {
            fill(&mut self.steps, &defaults.steps);
            fill(&mut self.table, &defaults.table);
        }
        self
    }
}

/// An MCP tool, and the hints that its server gives about it.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a mapping with name and annotations")]
pub struct AnnotatedTool {
    pub name: String,
    /// Such as `{readOnlyHint: true}`.
    #[serde(default)]
    pub annotations: Map<String, Value>,
}

/// Settings as a case file gives them: a path or an object.
pub type WrittenSettings = Either<String, Box<Map<String, Value>>>;
/// A list of steps, each with its line.
pub type WrittenSteps = Vec<Spanned<Box<WrittenStep>>>;

/// Exactly one of `prompt`, `tool`, `calls`, `say` and `event`.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(
    deny_unknown_fields,
    expecting = "a mapping with prompt, tool, calls, say or event"
)]
#[schemars(rename = "Step")]
pub struct WrittenStep {
    /// Starts a turn.
    pub prompt: Option<String>,
    /// The model calls this tool.
    pub tool: Option<String>,
    /// The model makes these calls at once.
    #[schemars(with = "Option<Vec<WrittenStep>>")]
    pub calls: Option<WrittenSteps>,
    /// The model says this, and tries to end its turn.
    pub say: Option<String>,
    /// Fires an event that the loop does not produce by itself.
    pub event: Option<String>,
    /// The input of the call, or the fields of the event.
    pub input: Option<Box<Map<String, Value>>>,
    /// What the user answers at a permission prompt.
    pub user: Option<User>,
    /// The call's response. `{error: TEXT}` makes it fail.
    pub result: Option<Box<Value>>,
    /// A subagent's steps.
    #[schemars(with = "Option<Vec<WrittenStep>>")]
    pub steps: Option<WrittenSteps>,
    /// As a case's `answers`, which these outrank.
    pub answers: Option<BTreeMap<String, Value>>,
    /// What this step's handlers get in place of the payload, to test empty or malformed input.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "blank::refuse_optional")]
    pub stdin: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "blank_as_empty")]
    pub expect: Option<Box<Expect>>,
}

/// Keeps a blank `expect` apart from one that is left out.
fn blank_as_empty<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Box<Expect>>, D::Error> {
    Ok(Some(Option::deserialize(value)?.unwrap_or_default()))
}

/// What the user answers at a permission prompt.
#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum User {
    Approve,
    Decline,
}

pub fn yaml_options() -> serde_saphyr::Options {
    // The file's size bounds all that the library would count, but for depth and what aliases expand to.
    let mut budget = serde_saphyr::Budget::default();
    budget.max_events = usize::MAX;
    budget.max_nodes = usize::MAX;
    budget.max_merge_keys = usize::MAX;
    budget.max_aliases = usize::MAX;
    budget.max_anchors = usize::MAX;
    budget.enforce_alias_anchor_ratio = false;
    budget.max_depth = limits::NESTING;
    budget.max_total_scalar_bytes = 2 * limits::CASE_FILE_BYTES as usize;
    let mut options = serde_saphyr::Options::default();
    options.budget = Some(budget);
    options.strict_booleans = true;
    options.with_snippet = false;
    options.alias_limits.max_total_replayed_events = limits::ALIAS_NODES;
    options
}
