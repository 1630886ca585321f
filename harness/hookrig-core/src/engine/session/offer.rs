//! Which tools a request offers: those that exist, less what rules remove and hooks trim.

use std::sync::Arc;

use super::{Scenario, Session};
use crate::diagnostic::Why;
use crate::engine::answer::ToolLimit;
use crate::engine::host::Host;
use crate::engine::protocol::Runtime;
use crate::step::calls;
use crate::trace::{By, Removal, ToolMode};

/// The tools that one request offers, and those that were removed from it.
#[derive(Clone)]
pub struct Offer {
    pub tools: Arc<[String]>,
    pub removed: Vec<Removal>,
    /// The built-in tools that no session gets by default. A trace names one only if it is called.
    pub left_out: Vec<Removal>,
    pub mode: ToolMode,
}

/// Those that the case lists, or else the built-in ones and each MCP tool that it calls.
pub fn existing(runtime: &dyn Runtime, scenario: &Scenario) -> Vec<String> {
    if let Some(listed) = scenario.tools {
        return listed
            .iter()
            .map(|name| runtime.tool_name(name).to_owned())
            .collect();
    }
    let called = calls(scenario.steps)
        .into_iter()
        .map(|call| call.tool.as_str());
    let mut served: Vec<_> = called
        .filter(|tool| runtime.profile().mcp.fits(tool))
        .collect();
    served.sort_unstable();
    served.dedup();
    runtime
        .tools()
        .iter()
        .map(|tool| tool.name)
        .chain(served)
        .map(String::from)
        .collect()
}

impl<H: Host> Session<'_, H> {
    /// The tools that the rules and the mode leave to this agent.
    pub(super) fn untrimmed(&mut self) -> Offer {
        if let Some(offer) = &self.agent.offer {
            return offer.clone();
        }
        let state = self.state();
        let mut tools = Vec::new();
        let mut removed = Vec::new();
        let mut left_out = Vec::new();
        for tool in &self.tools {
            if !self.agent.tools.contains(tool) || !self.runtime.exists(tool, &state) {
                continue;
            }
            if self.scenario.tools.is_none()
                && let Some(why) = self.runtime.left_out_by_default(tool, &state)
            {
                left_out.push(Removal {
                    tool: tool.clone(),
                    by: By::Mode,
                    why,
                    rules: Vec::new(),
                });
                continue;
            }
            match self.runtime.removal(tool, &state) {
                Some(removal) => removed.push(removal),
                None => tools.push(tool.clone()),
            }
        }
        let offer = Offer {
            tools: tools.into(),
            removed,
            left_out,
            mode: ToolMode::Auto,
        };
        self.agent.offer = Some(offer.clone());
        offer
    }
}

impl Offer {
    pub fn trim(&mut self, limit: &ToolLimit, why: &Why) {
        self.mode = limit.mode;
        let mut kept = Vec::new();
        for tool in self.tools.iter().cloned() {
            let is_listed = limit.only.as_ref().is_none_or(|only| only.contains(&tool));
            if is_listed && limit.mode != ToolMode::None {
                kept.push(tool);
            } else {
                self.removed.push(Removal {
                    tool,
                    by: By::Hook,
                    why: why.clone(),
                    rules: Vec::new(),
                });
            }
        }
        self.tools = kept.into();
    }
}
