//! The fixed facts that the session loop needs of a runtime.

use crate::settings::Scope;
use crate::spec::ClauseId;

/// The facts about a runtime that are the same in every kind of session.
#[derive(Debug)]
pub struct Profile {
    /// The product's name, for messages.
    pub title: &'static str,
    /// The release whose behaviour the mock follows.
    pub version: &'static str,
    /// What the ids of its clauses start with. If empty, it has those that no other runtime claims.
    pub clause_prefix: &'static str,
    /// The directory that holds its settings, in a project and in a home.
    pub directory: &'static str,
    /// The settings file of each scope that lives in the project, or under `~/` in the home.
    pub settings: &'static [(Scope, &'static str)],
    /// The permission modes, the default first.
    pub modes: &'static [&'static str],
    pub mcp: McpNames,
    /// Tools for which no hook is called.
    pub unhooked_tools: &'static [&'static str],
    /// The clauses that the loop cites for its own turns.
    pub clauses: LoopClauses,
}

/// The clauses that the session loop cites for what it decides itself. A hook's action brings its own.
#[derive(Debug)]
pub struct LoopClauses {
    /// Which files the settings come from.
    pub settings_sources: ClauseId,
    pub repeated_handler: ClauseId,
    pub unavailable_tool: ClauseId,
    pub unhooked_tool: ClauseId,
    pub user_prompt: ClauseId,
    pub call_result: ClauseId,
    pub failed_call: ClauseId,
    pub stop_cap: ClauseId,
}

/// How a runtime makes one tool name of an MCP server's name and its tool's.
#[derive(Debug)]
pub struct McpNames {
    pub prefix: &'static str,
    pub separator: &'static str,
}

impl McpNames {
    pub fn join(&self, server: &str, tool: &str) -> String {
        format!("{}{server}{}{tool}", self.prefix, self.separator)
    }

    /// The server and its tool, if this is the name of an MCP tool.
    pub fn split<'a>(&self, name: &'a str) -> Option<(&'a str, &'a str)> {
        // Where no prefix marks the name, a server's own name often holds the separator.
        if self.prefix.is_empty() {
            return name.rsplit_once(self.separator);
        }
        name.strip_prefix(self.prefix)?.split_once(self.separator)
    }

    /// Whether a tool of this name would be an MCP server's.
    pub fn fits(&self, name: &str) -> bool {
        if self.prefix.is_empty() {
            return name.contains(self.separator);
        }
        name.starts_with(self.prefix)
    }
}
