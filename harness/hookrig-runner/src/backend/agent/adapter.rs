//! An adapter: the small file with which an agent joins. The doc comments here are the help text of its JSON Schema.

use std::collections::BTreeMap;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use clap::ValueEnum;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::case::{LoadError, yaml_options};
use hookrig_core::engine::state::ToolCall;
use hookrig_core::syntax::either::Either;
use hookrig_core::text::{BYTE_ORDER_MARK, did_you_mean};
use hookrig_exec::disk;
use hookrig_runtimes::RuntimeId;
use hookrig_runtimes::live::wire::{Wire, chat_completions, generate_content, messages, responses};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

/// How to start an agent, so that hookrig can play cases on it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a mapping with name, wire and run")]
#[schemars(rename = "Agent")]
pub struct AgentAdapter {
    /// What reports call the agent.
    pub name: String,
    /// A shell command that prints the agent's version.
    pub version: Option<String>,
    /// The model API that the agent talks. Each request is answered with a stream or without, as it asks.
    pub wire: WireFormat,
    /// A shell command that plays one turn in the current directory, and exits. It gets HOOKRIG_MODEL_URL, HOOKRIG_PROMPT,
    /// HOOKRIG_SETTINGS and HOOKRIG_AGENT_DIR. The agent has to run every call that no hook or rule stops, and no other.
    pub run: String,
    /// Claude Code's tools, and what the agent's model calls them. One that is left out goes by its own name.
    #[serde(default)]
    #[schemars(with = "Option<BTreeMap<String, Either<String, ToolMapping>>>")]
    tools: BTreeMap<String, Either<String, ToolMapping>>,
    /// The optional parts of the core profile that the agent claims.
    #[serde(default)]
    pub features: Vec<AgentFeature>,
    /// Further files and directories that a session may read, relative to the adapter.
    #[serde(default)]
    pub reads: Vec<String>,
    /// The seconds that one session may take. The default is 30.
    timeout: Option<NonZeroU64>,
    /// The adapter's file, as messages name it.
    #[serde(skip)]
    pub file: String,
    /// The absolute directory that the adapter is in.
    #[serde(skip)]
    pub directory: PathBuf,
}

/// A model API.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum WireFormat {
    /// OpenAI's Chat Completions.
    ChatCompletions,
    /// Anthropic's Messages.
    Messages,
    /// OpenAI's Responses.
    Responses,
    /// Google's generateContent.
    GenerateContent,
}

/// An optional part of the core profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum AgentFeature {
    /// A handler's `if` filter.
    If,
    /// The allow, ask and deny rules under `permissions`.
    Rules,
    /// The proposed BeforeToolSelection event.
    ToolSelection,
}

hookrig_core::display_as_serialized!(WireFormat, AgentFeature);

/// What the agent's model calls one of Claude Code's tools, and its fields.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a mapping with name, input or extra")]
struct ToolMapping {
    name: Option<String>,
    /// Claude Code's name of a field, and the agent's.
    #[serde(default)]
    input: BTreeMap<String, String>,
    /// Fields that the agent requires and Claude Code does not, with the value to send.
    #[serde(default)]
    extra: Map<String, Value>,
}

impl WireFormat {
    pub(super) fn wire(self) -> &'static dyn Wire {
        match self {
            Self::ChatCompletions => &chat_completions::ChatCompletions,
            Self::Messages => &messages::Messages,
            Self::Responses => &responses::Responses,
            Self::GenerateContent => &generate_content::GenerateContent,
        }
    }

    /// The format in which this is a request for a reply.
    pub(super) fn of(path: &str, body: &Value) -> Option<Self> {
        let mut all = Self::value_variants().iter().copied();
        all.find(|format| format.wire().read(path, body).is_some())
    }
}

impl AgentAdapter {
    pub fn schema() -> Value {
        schemars::schema_for!(Self).into()
    }

    /// Reads an adapter. `shown_as` is what messages call its file.
    pub fn load(file: &Path, shown_as: &str) -> anyhow::Result<Self> {
        let text = disk::read_named(file).with_context(|| format!("cannot read {shown_as}"))?;
        let mut adapter = Self::parse(&text, shown_as)?;
        let absolute = std::path::absolute(file)?;
        adapter.directory = disk::real_path(absolute.parent().unwrap_or(&absolute))?;
        for path in &adapter.reads {
            let exists = disk::exists(&adapter.directory.join(path));
            ensure!(
                exists,
                "{shown_as}: `reads` names {path}, which does not exist"
            );
        }
        Ok(adapter)
    }

    fn parse(text: &str, file: &str) -> anyhow::Result<Self> {
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        let parsed = serde_saphyr::from_str_with_options(text, yaml_options());
        let mut adapter: Self = parsed.map_err(|error| {
            let LoadError { line, cause } = LoadError::unreadable(&error, text);
            anyhow!("{file}:{line}: {cause}")
        })?;
        adapter.file = file.into();
        adapter.check().context(adapter.file.clone())?;
        Ok(adapter)
    }

    fn check(&self) -> anyhow::Result<()> {
        for (key, value) in [("name", &self.name), ("run", &self.run)] {
            ensure!(!value.trim().is_empty(), "`{key}` is empty");
        }
        let claude = RuntimeId::Reference.runtime();
        for tool in self.tools.keys() {
            if claude.tool(tool).is_none() && !claude.profile().mcp.fits(tool) {
                let meant = did_you_mean(tool, claude.tools().iter().map(|known| known.name));
                bail!(
                    "`tools` has `{tool}`, which is no tool of Claude Code{meant} \
                     Write Claude Code's name first, as in `Bash: {{name: shell}}`"
                );
            }
        }
        Ok(())
    }

    pub(super) fn timeout(&self) -> Duration {
        self.timeout.map_or(DEFAULT_TIMEOUT, |seconds| {
            Duration::from_secs(seconds.get())
        })
    }

    /// The tools that are listed under `tools`.
    pub(super) fn mapped_tools(&self) -> impl Iterator<Item = &str> {
        self.tools.keys().map(String::as_str)
    }

    /// What the agent's model calls one of Claude Code's tools.
    pub(super) fn own_name<'a>(&'a self, tool: &'a str) -> &'a str {
        match self.tools.get(tool) {
            Some(
                Either::Short(name)
                | Either::Long(ToolMapping {
                    name: Some(name), ..
                }),
            ) => name,
            _ => tool,
        }
    }

    /// What Claude Code calls one of the agent's tools.
    pub(super) fn claude_name<'a>(&'a self, own: &'a str) -> &'a str {
        let mut mapped = self.mapped_tools();
        mapped
            .find(|tool| self.own_name(tool) == own)
            .unwrap_or(own)
    }

    /// A call as the agent's model would make it.
    pub(super) fn own_call(&self, call: &ToolCall) -> ToolCall {
        let mut input = call.input.as_object().cloned().unwrap_or_default();
        if let Some(Either::Long(mapping)) = self.tools.get(&call.tool) {
            let renamed =
                |(field, value)| (mapping.input.get(&field).cloned().unwrap_or(field), value);
            input = input.into_iter().map(renamed).collect();
            for (field, value) in &mapping.extra {
                input.entry(field).or_insert_with(|| value.clone());
            }
        }
        ToolCall {
            tool: self.own_name(&call.tool).into(),
            input: input.into(),
        }
    }

    /// An input with Claude Code's names for its fields, whichever of the two it was written with.
    pub(super) fn claude_input(&self, tool: &str, mut input: Map<String, Value>) -> Value {
        if let Some(Either::Long(mapping)) = self.tools.get(tool) {
            for (field, own) in &mapping.input {
                if let Some(value) = input.shift_remove(own) {
                    input.insert(field.clone(), value);
                }
            }
        }
        input.into()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::*;

    const LEAST: &str = "name: A\nwire: messages\nrun: a\n";

    #[rstest]
    #[case(
        "name: A\nwire: message\nrun: a",
        "a.yaml:2: unknown value `message`. Did you mean `messages`?"
    )]
    #[case("name: A\nwire: messages", "`run`")]
    #[case("name: A\nwire: messages\nrun: ' '", "`run` is empty")]
    #[case(&format!("{LEAST}feature: [if]"), "a.yaml:4: unknown key `feature`")]
    #[case(&format!("{LEAST}features: [rule]"), "Did you mean `rules`?")]
    #[case(&format!("{LEAST}tools: {{shell: {{name: Bash}}}}"), "Write Claude Code's name first")]
    #[case(&format!("{LEAST}tools: {{Bash: {{inputs: {{}}}}}}"), "Did you mean `input`?")]
    fn a_mistake_is_named(#[case] text: &str, #[case] said: &str) {
        let error = format!("{:#}", AgentAdapter::parse(text, "a.yaml").unwrap_err());
        assert!(error.contains(said), "{error}");
    }

    #[test]
    fn a_call_is_put_in_the_agents_terms() {
        let tools =
            "tools: {Bash: {name: sh, input: {command: cmd}, extra: {why: test}}, Read: view}";
        let adapter = AgentAdapter::parse(&format!("{LEAST}{tools}"), "a.yaml").unwrap();
        let own = adapter.own_call(&ToolCall {
            tool: "Bash".into(),
            input: json!({"command": "ls"}),
        });
        assert_eq!(
            (&*own.tool, own.input),
            ("sh", json!({"cmd": "ls", "why": "test"}))
        );
        assert_eq!(
            ["view", "Write"].map(|own| adapter.claude_name(own)),
            ["Read", "Write"]
        );
    }
}
