//! `explain`: one call or one event as a case, and the rules that came close to deciding it.

mod near;

pub use near::near_misses;

use anyhow::{Context, bail};
use serde_json::{Value, json};

use hookrig_core::engine::protocol::{Event, LoopPoint, overlay};
use hookrig_core::step::{Action, Call};
use hookrig_core::text::did_you_mean;
use hookrig_runtimes::Adapter;

/// What the command line asks about.
pub struct Question<'a> {
    /// Of a tool or an event.
    pub name: &'a str,
    pub argument: Option<&'a str>,
    /// `--input`.
    pub fields: Option<&'a str>,
    pub approve: bool,
}

impl Question<'_> {
    pub fn action(&self, runtime: &dyn Adapter) -> anyhow::Result<Action> {
        match runtime.event(self.name) {
            Some(event) if runtime.tool(self.name).is_none() => self.firing(event),
            _ => self.call(runtime).map(Action::Call),
        }
    }

    fn call(&self, runtime: &dyn Adapter) -> anyhow::Result<Call> {
        let profile = runtime.profile();
        let sample = match runtime.tool(self.name) {
            Some(tool) if tool.main.is_empty() => self.without_main_field(tool.sample(None))?,
            Some(tool) => tool.sample(self.argument),
            None if profile.mcp.split(self.name).is_some() => self.without_main_field(json!({}))?,
            None if hookrig_runtimes::is_proposed(self.name) => bail!(
                "{} never fires {}. {}",
                profile.title,
                self.name,
                hookrig_runtimes::PROPOSAL_HELP
            ),
            None => {
                let tools = runtime.tools().iter().map(|tool| tool.name);
                let events = runtime.events().iter().map(|event| event.name);
                let meant = did_you_mean(self.name, tools.chain(events));
                bail!(
                    "{} has no tool `{}`, and no such event{meant}",
                    profile.title,
                    self.name
                );
            }
        };
        Ok(Call {
            tool: self.name.into(),
            input: self.with_fields(self.whole_input().unwrap_or(sample))?,
            approve: self.approve,
            ..Call::default()
        })
    }

    /// An argument that is no JSON object is the prompt, the model's last words, or what the matcher tests.
    fn firing(&self, event: &Event) -> anyhow::Result<Action> {
        let is_plain = self.whole_input().is_none() && self.fields.is_none();
        let text = |usual: &str| self.argument.unwrap_or(usual).to_owned();
        let input = match (event.point, event.subject, self.argument) {
            (Some(LoopPoint::Prompt), ..) if is_plain => return Ok(Action::Prompt(text("Go on."))),
            (Some(LoopPoint::Stop), ..) if is_plain => return Ok(Action::Say(text("Done."))),
            (_, Some(field), Some(value)) if !value.starts_with('{') => json!({field: value}),
            _ => self.without_main_field(json!({}))?,
        };
        Ok(Action::Event {
            name: event.name.into(),
            input: self.with_fields(input)?,
        })
    }

    fn whole_input(&self) -> Option<Value> {
        object(self.argument?).ok()
    }

    /// Where there is no field for plain text to fill, the argument has to be the whole input.
    fn without_main_field(&self, usual: Value) -> anyhow::Result<Value> {
        let Some(argument) = self.argument else {
            return Ok(usual);
        };
        object(argument)
            .with_context(|| format!("the input of {} must be a JSON object", self.name))
    }

    fn with_fields(&self, input: Value) -> anyhow::Result<Value> {
        let Some(fields) = self.fields else {
            return Ok(input);
        };
        Ok(overlay(
            input,
            &object(fields).context("--input must be a JSON object")?,
        ))
    }
}

fn object(text: &str) -> serde_json::Result<Value> {
    serde_json::from_str(text).map(Value::Object)
}
