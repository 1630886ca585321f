//! Agents: the definition behind a name, and the tools and the mode that it gives.

use super::profile::current_mode_name;
use super::{PROFILE, front_matter, tools};
use hookrig_core::engine::protocol::{Subagent, ToolSet};
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::{Component, ComponentKind, Config, Scope};
use hookrig_core::spec::clause;

const BUILT_IN: [&str; 5] = [
    "claude",
    "Explore",
    "general-purpose",
    "Plan",
    "statusline-setup",
];

/// The tools that the two read-only built-in agents lack.
const CHANGING_TOOLS: [&str; 6] = [
    "Agent",
    "Artifact",
    "Edit",
    "ExitPlanMode",
    "NotebookEdit",
    "Write",
];

/// The definition of an agent: built in, or from a file.
#[derive(Clone, Copy)]
pub enum AgentDefinition<'a> {
    BuiltIn(&'static str),
    /// An agent's file, with its index in `Config::components`.
    File(usize, &'a Component),
}

/// Finds an agent by name (agent.definition). A file outranks a built-in agent, and a name may
/// differ in case and spacing.
pub fn find<'a>(name: &str, config: &'a Config) -> Option<AgentDefinition<'a>> {
    let exact = all(config).find(|agent| agent.name() == name);
    exact.or_else(|| {
        all(config).find(|agent| normalized_name(agent.name()) == normalized_name(name))
    })
}

fn all(config: &Config) -> impl Iterator<Item = AgentDefinition<'_>> {
    let files = config.components.iter().enumerate();
    files
        .filter(|(_, component)| component.kind == ComponentKind::Agent)
        .map(|(index, component)| AgentDefinition::File(index, component))
        .chain(BUILT_IN.map(AgentDefinition::BuiltIn))
}

fn normalized_name(name: &str) -> String {
    name.to_lowercase().replace([' ', '-', '_'], "")
}

/// Whether the `agent` setting names this agent, with or without its plugin.
pub fn is_main(name: &str, config: &Config) -> bool {
    let Some(chosen) = config.other.get("agent") else {
        return false;
    };
    chosen == name
        || name
            .rsplit_once(':')
            .is_some_and(|(_, unqualified)| chosen == unqualified)
}

/// The agent that the session itself runs as. An unknown name is ignored.
pub fn main(config: &Config) -> Option<AgentDefinition<'_>> {
    config.other.get("agent")?;
    all(config).find(|agent| is_main(agent.name(), config))
}

/// Why the session's own agent cannot start this one, if `Agent(a, b)` in its tools leaves it out.
pub fn barred_by_main(name: &str, state: &SessionState) -> Option<String> {
    let Some(AgentDefinition::File(_, main)) = main(state.config) else {
        return None;
    };
    if state.depth > 0 {
        return None;
    }
    let mut allowed = Vec::new();
    for entry in front_matter::listed(main, "tools") {
        if let Some((tool, names)) = entry.trim_end_matches(')').split_once('(')
            && tools::current_name(tool) == "Agent"
        {
            allowed.extend(front_matter::list(&names.into()));
        }
    }
    if allowed.is_empty() || allowed.iter().any(|allowed| allowed == name) {
        return None;
    }
    let allowed = allowed.join(", ");
    let clause = clause!("agent.main");
    Some(format!(
        "Agent type '{name}' not found. Available agents: {allowed} ({clause})"
    ))
}

impl<'a> AgentDefinition<'a> {
    pub fn name(self) -> &'a str {
        match self {
            Self::BuiltIn(name) => name,
            Self::File(_, agent) => &agent.name,
        }
    }

    pub fn field(self, key: &str) -> Option<&'a str> {
        match self {
            Self::BuiltIn(_) => None,
            Self::File(_, agent) => front_matter::text(agent, key),
        }
    }

    pub fn tools(self) -> ToolSet {
        match self {
            Self::BuiltIn("Explore" | "Plan") => ToolSet {
                only: None,
                without: CHANGING_TOOLS.map(String::from).into(),
            },
            Self::BuiltIn("statusline-setup") => ToolSet {
                only: Some(vec!["Read".into(), "Edit".into()]),
                without: Vec::new(),
            },
            Self::BuiltIn(_) => ToolSet::default(),
            Self::File(_, agent) => ToolSet {
                only: only_tools(agent),
                without: tool_names(agent, "disallowedTools"),
            },
        }
    }

    /// The subagent that starts from this definition.
    pub fn as_subagent(self, prompt: &str, state: &SessionState) -> Subagent {
        let mut subagent = Subagent {
            kind: self.name().into(),
            prompt: prompt.into(),
            tools: self.tools(),
            ..Subagent::default()
        };
        if let Self::File(index, agent) = self {
            subagent.component = Some(index);
            subagent.mode = own_mode(agent, state);
            let turns = agent.front_matter.get("maxTurns");
            subagent.most_requests = turns.and_then(|turns| turns.as_u64()?.try_into().ok());
        }
        subagent
    }
}

fn only_tools(agent: &Component) -> Option<Vec<String>> {
    if agent.front_matter.get("tools")?.is_null() {
        return None;
    }
    let mut names = tool_names(agent, "tools");
    if names.iter().any(|name| name == "*") {
        return None;
    }
    // An agent needs these tools to keep its memory.
    if agent.front_matter.contains_key("memory") {
        names.extend(["Read", "Write", "Edit"].map(String::from));
    }
    Some(names)
}

/// The tools that a field of the front matter lists. `Bash(git *)` names the whole of Bash.
fn tool_names(agent: &Component, key: &str) -> Vec<String> {
    let mut names = Vec::new();
    for entry in front_matter::listed(agent, key) {
        let tool = entry.split('(').next().unwrap_or_default();
        names.push(tools::current_name(tool).to_owned());
    }
    names
}

fn own_mode(agent: &Component, state: &SessionState) -> Option<String> {
    // A subagent can choose its mode only under a parent in default or dontAsk mode.
    let may_choose = matches!(state.mode, "default" | "dontAsk") && agent.scope != Scope::Plugin;
    let mode = current_mode_name(front_matter::text(agent, "permissionMode")?);
    // Observed: front matter cannot turn bypassPermissions on.
    let is_on_offer = PROFILE.modes.contains(&mode) && mode != "bypassPermissions";
    (may_choose && is_on_offer).then(|| mode.to_owned())
}
