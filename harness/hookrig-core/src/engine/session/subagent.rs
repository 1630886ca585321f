//! A subagent: it takes the place of the agent that started it, until its steps are played.

use std::mem::{replace, take};
use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::{AgentState, Session};
use crate::engine::conversation::Message;
use crate::engine::host::Host;
use crate::engine::protocol::{Agent, EventData, Identity, LoopPoint, Subagent};
use crate::step::Step;
use crate::trace::StepTrace;

/// The state of the agent that waits while a subagent is running.
pub struct ParentAgent {
    state: AgentState,
    /// How many of `Session::active` date from before the subagent.
    active: usize,
    subagent: Agent,
}

impl<'a, H: Host> Session<'a, H> {
    /// Plays a subagent's steps inside the call that starts it, and returns it with its report.
    /// Boxed, since those steps may start another.
    pub(super) fn delegate<'s>(
        &'s mut self,
        subagent: Subagent,
        steps: &'a [Step],
    ) -> BoxFuture<'s, (Agent, String)> {
        Box::pin(async move {
            let parent = self.enter_subagent(subagent).await;
            self.flush_effects().await;
            let call = take(&mut self.step);
            let mut inner = Vec::new();
            let said = self.converse(steps, &mut inner).await;
            self.step = StepTrace { inner, ..call };
            let report = self.agent.report.take().unwrap_or(said);
            (self.leave_subagent(parent), report)
        })
    }

    pub(super) async fn enter_subagent(&mut self, subagent: Subagent) -> ParentAgent {
        let agent = Agent {
            id: format!("a{:016x}", self.next_id()),
            kind: subagent.kind,
        };
        self.write_transcript();
        let state = AgentState {
            who: Identity {
                agent: Some(agent.clone()),
                ..self.agent.who.clone()
            },
            depth: self.agent.depth + 1,
            cwd: subagent.cwd.unwrap_or_else(|| self.agent.cwd.clone()),
            mode: subagent.mode.unwrap_or_else(|| self.agent.mode.clone()),
            tools: subagent.tools,
            requests_left: subagent.most_requests,
            conversation: Arc::new(vec![Message::User(subagent.prompt.clone())]),
            prompt: subagent.prompt.clone(),
            ..AgentState::default()
        };
        let parent = ParentAgent {
            state: replace(&mut self.agent, state),
            active: self.active.len(),
            subagent: agent,
        };
        self.fire_at(LoopPoint::SubagentStart, &EventData::SubagentStart)
            .await;
        // Its own hooks come too late for its start.
        if let Some(component) = subagent.component {
            self.activate(component);
        }
        let also_fires = self.runtime.loop_rules().subagent_also_fires;
        if also_fires.contains(&LoopPoint::Prompt) {
            let data = EventData::Prompt(&subagent.prompt);
            self.fire_at(LoopPoint::Prompt, &data).await;
        }
        parent
    }

    pub(super) fn leave_subagent(&mut self, parent: ParentAgent) -> Agent {
        self.agent = parent.state;
        self.active.truncate(parent.active);
        parent.subagent
    }
}
