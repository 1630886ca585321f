//! Which tools a request offers: those that exist, less what rules remove and hooks trim.

use std::sync::Arc;

use super::{Scenario, Session};
use crate::diagnostic::Why;
use crate::engine::answer::ToolLimit;
use crate::engine::host::Host;
use crate::engine::protocol::Runtime;
use crate::step::calls;
use crate::trace::{By, Removal, ToolMode};

#[derive(Clone)]
pub struct Offer {
    pub tools: Arc<[String]>,
    pub removed: Vec<Removal>,
    pub mode: ToolMode,
}

pub fn existing(runtime: &dyn Runtime, script: &Scenario) -> Vec<String> {
    if let Some(listed) = script.tools {
        return listed
            .iter()
            .map(|name| runtime.tool_name(name).to_owned())
            .collect();
    }
    let called = calls(script.steps)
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
        if let Some(offer) = &self.thread.offer {
            return offer.clone();
        }
        let (mut tools, mut removed) = (Vec::new(), Vec::new());
        for tool in self
            .tools
            .iter()
            .filter(|tool| self.thread.tools.holds(tool))
        {
            match self.runtime.removal(tool, &self.state()) {
                Some(removal) => removed.push(removal),
                None => tools.push(tool.clone()),
            }
        }
        self.thread
            .offer
            .insert(Offer {
                tools: tools.into(),
                removed,
                mode: ToolMode::Auto,
            })
            .clone()
    }
}

impl Offer {
    pub fn trim(&mut self, limit: &ToolLimit, why: &Why) {
        self.mode = limit.mode;
        let kept = |tool: &String| {
            limit.mode != ToolMode::None
                && limit.only.as_ref().is_none_or(|only| only.contains(tool))
        };
        let (tools, trimmed): (Vec<_>, Vec<_>) = self.tools.iter().cloned().partition(kept);
        self.removed.extend(trimmed.into_iter().map(|tool| Removal {
            tool,
            by: By::Hook,
            why: why.clone(),
            rules: Vec::new(),
        }));
        self.tools = tools.into();
    }
}
