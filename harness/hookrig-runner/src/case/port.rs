//! Translating a case that is written once, in the assumed runtime's terms, into those of another.
//!
//! A name that the assumed runtime does not know is left alone: it is the other runtime's own, or a mistake that
//! the loader then reports. An `Err` here is no error in the file, but the reason to skip the case.

use super::{Action, Hook, Step, World};
use hookrig_core::engine::state::ToolCall;
use hookrig_core::expect::Expect;
use hookrig_core::syntax::either::Either;
use hookrig_runtimes::{Adapter, RuntimeId, TimeUnit};

/// The runtime in whose terms tables, and cases with a list of runtimes, are written.
pub fn common() -> &'static dyn Adapter {
    RuntimeId::ASSUMED.runtime()
}

/// Translates a case into the terms of one runtime.
pub struct Port {
    target: &'static dyn Adapter,
    /// Whether the case has a list of runtimes. Otherwise its `hook` is already the target's own.
    is_listed: bool,
}

impl Port {
    pub fn new(target: RuntimeId, is_listed: bool) -> Self {
        Self {
            target: target.runtime(),
            is_listed,
        }
    }

    pub fn world(&self, world: &mut World) -> Result<(), String> {
        if let Some(mode) = &mut world.mode {
            *mode = self.mode(mode)?;
        }
        if let Some(events) = &mut world.events {
            // An event that the target lacks has no handler there to start.
            *events = events.iter().flat_map(|event| self.event(event)).collect();
        }
        if let Some(tools) = &mut world.tools {
            *tools = tools.iter().flat_map(|tool| self.tool_name(tool)).collect();
        }
        world.tool_annotations = std::mem::take(&mut world.tool_annotations)
            .into_iter()
            .flat_map(|(tool, annotations)| self.tool_name(&tool).map(|name| (name, annotations)))
            .collect();
        match &mut world.hook {
            Some(hook) if self.is_listed => self.hook(hook),
            _ => Ok(()),
        }
    }

    /// The step itself, and not those inside it.
    pub fn step(&self, step: &mut Step) -> Result<(), String> {
        if let Some(expect) = &mut step.expect {
            self.expected_tools(expect)?;
        }
        match &mut step.action {
            Action::Event { name, .. } => *name = self.event(name)?,
            Action::Call(call) => {
                if let Some(input) = step
                    .expect
                    .as_mut()
                    .and_then(|expect| expect.input.as_mut())
                {
                    *input = self.target.shown_input(&self.call(&call.tool, input)?);
                }
                let ported = self.call(&call.tool, &call.input)?;
                call.tool = ported.tool;
                call.input = ported.input;
            }
            Action::Prompt(_) | Action::Say(_) | Action::Batch(_) => {}
        }
        Ok(())
    }

    fn hook(&self, hook: &mut Hook) -> Result<(), String> {
        let conventions = self.target.conventions();
        if hook.filter.is_some() && !conventions.has_filters {
            return Err(self.no_equivalent("a handler's `if`"));
        }
        if let Some(event) = &mut hook.event {
            *event = self.event(event)?;
        }
        if let Some(matcher) = &mut hook.matcher {
            let names = matcher
                .split('|')
                .map(|name| self.tool_name(name).unwrap_or_else(|_| name.into()));
            *matcher = Vec::from_iter(names).join("|");
        }
        if conventions.timeout_unit == TimeUnit::Milliseconds {
            hook.timeout = hook.timeout.map(|seconds| seconds * 1000.0);
        }
        Ok(())
    }

    fn expected_tools(&self, expect: &mut Expect) -> Result<(), String> {
        let lists = match &mut expect.tools {
            Some(Either::Short(all)) => vec![all],
            Some(Either::Long(some)) => vec![&mut some.contains, &mut some.lacks],
            None => return Ok(()),
        };
        for name in lists.into_iter().flatten() {
            *name = self.tool_name(name)?;
        }
        Ok(())
    }

    fn mode(&self, mode: &str) -> Result<String, String> {
        if !common().profile().modes.contains(&mode) {
            return Ok(mode.into());
        }
        let equivalent = (self.target.porting().mode)(mode);
        equivalent
            .map(String::from)
            .ok_or_else(|| self.no_equivalent(&format!("the mode {mode}")))
    }

    /// The event of the same name, or else the one at the same point of the loop.
    fn event(&self, name: &str) -> Result<String, String> {
        let Some(event) = common().event(name) else {
            return Ok(name.into());
        };
        let at_same_point = event.point.and_then(|point| self.target.event_at(point));
        let equivalent = self.target.event(name).or(at_same_point);
        equivalent
            .map(|event| event.name.into())
            .ok_or_else(|| self.no_equivalent(&format!("the event {name}")))
    }

    fn call(&self, tool: &str, input: &serde_json::Value) -> Result<ToolCall, String> {
        let mut call = ToolCall {
            tool: tool.into(),
            input: input.clone(),
        };
        if let Some((server, name)) = common().profile().mcp.split(tool) {
            call.tool = self.target.profile().mcp.join(server, name);
            return Ok(call);
        }
        let Some(known) = common().tool(tool) else {
            return Ok(call);
        };
        call.tool = known.name.into();
        (self.target.porting().call)(&call)
            .ok_or_else(|| self.no_equivalent(&format!("this call of {tool}")))
    }

    fn tool_name(&self, name: &str) -> Result<String, String> {
        let input = common().tool(name).map(|tool| tool.sample(None));
        Ok(self.call(name, &input.unwrap_or_default())?.tool)
    }

    fn no_equivalent(&self, what: &str) -> String {
        format!(
            "{} has no equivalent of {what}",
            self.target.profile().title
        )
    }
}
