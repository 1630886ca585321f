//! Making inputs of a text: as a command, a path, a file's content, a prompt, a reply or a name.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::inspect::inputs::{self, filled, keyword_input};
use crate::inspect::{Input, InputKind, InspectedHandler, fields, probe};
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_core::engine::tool::{Role, Tool};
use hookrig_core::step::{Action, Call};
use hookrig_core::text::{clip, is_listed, names};

/// The fields that hold the text which a call puts in a file.
const BODY_FIELDS: &str = "content new_string new_str file_text new_source";
/// How many fields of an MCP call are filled in, and how many skills are called.
const MOST_FIELDS: usize = 24;
const MOST_SKILLS: usize = 4;

/// Whole commands that many hooks watch for, and that no pattern spells out.
const EVERYDAY: [&str; 4] = [
    "git commit -m 'Add a parser'",
    "git push origin main",
    "gh pr create --title 'Add a parser' --body 'It has tests.'",
    "npm install left-pad",
];

/// The places in one handler's input where a text can go.
pub struct TextPlaces {
    tools: Vec<&'static Tool>,
    /// The MCP tools that its matcher names.
    served: Vec<String>,
    /// The names of the fields that its source reads.
    fields: BTreeSet<String>,
    reads_content: bool,
    source_file: String,
}

impl TextPlaces {
    pub fn of(subject: &InspectedHandler) -> Self {
        let code = subject.source.code();
        let ordinary = inputs::ordinary(subject);
        let tools = ordinary.iter().filter_map(Input::tool);
        let served = tools.filter(|tool| subject.runtime().tool(tool).is_none());
        Self {
            tools: inputs::one_tool_for_each_role(subject),
            served: served.take(1).map(String::from).collect(),
            fields: fields::read_by(&code)
                .into_iter()
                .filter(|name| is_read_from_an_input(&code, name))
                .collect(),
            reads_content: BODY_FIELDS.split(' ').any(|field| names(&code, field)),
            source_file: inputs::source_file(subject),
        }
    }

    pub fn inputs(&self, subject: &InspectedHandler, text: &str) -> Vec<Input> {
        let input = |action| keyword_input(subject, action);
        match (subject.event.point, subject.event.subject) {
            _ if subject.event.has_tool() => self.calls(subject, text),
            (Some(LoopPoint::Prompt), _) => vec![input(Action::Prompt(text.into()))],
            (Some(LoopPoint::Stop), _) => vec![inputs::reply_after_an_edit(subject, text)],
            (_, Some(_)) if !text.contains([' ', '.', '/']) => {
                Vec::from_iter(event_about(subject, text))
            }
            _ => Vec::new(),
        }
    }

    fn calls(&self, subject: &InspectedHandler, text: &str) -> Vec<Input> {
        let runtime = subject.runtime();
        let input =
            |call| keyword_input(subject, Action::Call(probe::reaching(subject.event, call)));
        if let Some(tool) = runtime.tool(text) {
            let call = Call {
                tool: tool.name.into(),
                input: tool.sample(None),
                ..Call::default()
            };
            return Vec::from_iter(subject.selects(text).then(|| input(call)));
        }
        if runtime.profile().mcp.fits(text) && !text.contains(' ') {
            let is_whole = runtime.profile().mcp.split(text).is_some() && !text.ends_with('_');
            let tool = if is_whole {
                text.into()
            } else {
                runtime.profile().mcp.join("notes", "read")
            };
            return vec![input(self.served_call(&tool, "notes"))];
        }
        let mut found: Vec<_> = self
            .served
            .iter()
            .map(|tool| input(self.served_call(tool, text)))
            .collect();
        for tool in &self.tools {
            found.extend(self.calls_to(subject, tool, text));
        }
        found
    }

    fn calls_to(&self, subject: &InspectedHandler, tool: &Tool, text: &str) -> Vec<Input> {
        // In an example, a `.*` has become a space.
        let joined = text.replace("/ .", "/x.");
        let text = joined.as_str();
        let is_a_path = text.contains(['.', '/']) && probe::file_for(text).is_some();
        let mut mains = match tool.role {
            Role::Read | Role::Write | Role::Edit
                if !is_a_path && (self.tools.len() > 1 || self.reads_content) =>
            {
                Vec::new()
            }
            Role::Search | Role::Acting | Role::Free => vec![text.into()],
            role => probe::subjects_for(role, text),
        };
        if is_a_path
            && text.starts_with('/')
            && matches!(tool.role, Role::Read | Role::Write | Role::Edit)
        {
            mains.extend(probe::file_for(text).map(|path| format!("/{path}")));
        }
        let result = if subject.precedes_calls() { "" } else { text };
        let input = |main: &str, rest| {
            keyword_input(subject, Action::Call(filled(subject, tool, main, rest)))
        };
        let mut found: Vec<_> = mains.iter().map(|main| input(main, result)).collect();
        if tool.changes_a_file() && self.reads_content && !is_a_path {
            let mut written = input(&self.source_file, text);
            written.title += &format!(" (with {})", clip(text, 40));
            found.push(written);
        }
        found
    }

    /// What fields an MCP tool has is not known, so it gets each one that the source reads.
    fn served_call(&self, tool: &str, text: &str) -> Call {
        let is_its_own =
            |name: &&String| !name.starts_with("tool_") && !is_listed(fields::SOMETIMES_SENT, name);
        let names = self.fields.iter().filter(is_its_own).take(MOST_FIELDS);
        let input: Value = names
            .map(|name| {
                (
                    name.clone(),
                    if name.ends_with('s') {
                        json!([text])
                    } else {
                        json!(text)
                    },
                )
            })
            .collect();
        Call {
            tool: tool.into(),
            input,
            ..Call::default()
        }
    }
}

fn is_read_from_an_input(code: &str, name: &str) -> bool {
    let ways = [".", "?.", "[\"", "['", ".get(\"", ".get('"];
    ways.iter()
        .any(|way| code.contains(&format!("nput{way}{name}")))
}

/// The further occasions on which a handler fires: each kind of its event, the setup's own skills, and
/// the everyday commands that its source names.
pub fn occasions(subject: &InspectedHandler) -> Vec<Input> {
    let runtime = subject.runtime();
    let known = runtime.conventions().matcher_values.iter();
    let values = known
        .filter(|(event, _)| *event == subject.event.name)
        .flat_map(|(_, values)| *values);
    let mut found: Vec<_> = values
        .filter_map(|value| event_about(subject, value))
        .collect();
    let starts = subject
        .config
        .components
        .iter()
        .filter_map(|own| runtime.call_for_component(own));
    let selected = starts.filter(|call| subject.event.has_tool() && subject.selects(&call.tool));
    found.extend(selected.take(MOST_SKILLS).map(|call| {
        Input::of_call(
            runtime,
            probe::reaching(subject.event, call),
            InputKind::Ordinary,
        )
    }));
    let code = subject.source.code();
    let named = EVERYDAY
        .iter()
        .filter(|command| command.split(' ').take(2).all(|word| code.contains(word)));
    let calls = named.filter_map(|command| probe::call(runtime, Role::Shell, command));
    let selected = calls.filter(|call| subject.event.has_tool() && subject.selects(&call.tool));
    found
        .extend(selected.map(|call| {
            keyword_input(subject, Action::Call(probe::reaching(subject.event, call)))
        }));
    found
}

/// Its event, with this value in the field that matchers test.
fn event_about(subject: &InspectedHandler, value: &str) -> Option<Input> {
    let field = subject.event.subject.filter(|_| subject.selects(value))?;
    let name = subject.event.name.into();
    let mut input = keyword_input(
        subject,
        Action::Event {
            name,
            input: json!({field: value}),
        },
    );
    input.title += &format!(" {value}");
    Some(input)
}
