//! Learning which handlers start: in the scratch copy of the settings, each command first leaves a marker.
//!
//! A marker is a line of shell that adds the handler's number to a log. Only the commands change, and
//! none of the text around them, so the CLI meets every fault of the original.

use std::collections::HashMap;
use std::ops::Range;
use std::path::PathBuf;

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde_json::json;

use hookrig_core::syntax::edit::Edit;
use hookrig_core::syntax::yaml;
use hookrig_core::text::shell_quoted;

/// The script under which a tapped command runs. It has to be put at `Markers::tap_file`.
pub const TAP: &str = include_str!("tap.sh");

/// Ends the here-document in which a tapped command reaches the tap as the CLI has spelt it.
const TAP_END: &str = "\nHOOKRIG_END_OF_COMMAND";

/// A handler that started.
#[derive(Clone, Debug, PartialEq)]
pub struct Fired {
    pub event: String,
    pub label: String,
}

#[derive(Debug)]
pub struct Markers {
    log: PathBuf,
    /// The handler that each number stands for.
    known: Vec<Fired>,
    /// How many lines of the log have been handed out.
    lines_read: usize,
    /// How many commands have been marked.
    pub planted: usize,
    /// Whether a command has had to stay as it is, so that it can start unseen.
    pub missed_some: bool,
    /// Whether commands run under `tap.sh`, which notes how they end.
    pub is_tapped: bool,
    /// The only events whose handlers may start.
    pub events: Option<Vec<String>>,
}

/// A value of a file, and the bytes that spell it.
struct Spelt<T> {
    value: T,
    bytes: Range<usize>,
}

/// Parses as leniently as any runtime does.
pub fn parse_json(text: &str) -> Option<ast::Value<'_>> {
    let parsed = jsonc_parser::parse_to_ast(text, &Default::default(), &Default::default());
    let mut root = parsed.ok()?.value?;
    put_last_values_first(&mut root);
    Some(root)
}

/// Of two equal keys a runtime takes the last, while the parser's `get` finds the first.
fn put_last_values_first(value: &mut ast::Value) {
    match value {
        ast::Value::Array(list) => list.elements.iter_mut().for_each(put_last_values_first),
        ast::Value::Object(object) => {
            let mut last_starts = HashMap::new();
            for field in &mut object.properties {
                last_starts.insert(field.name.as_str().to_owned(), field.start());
                put_last_values_first(&mut field.value);
            }
            let is_overridden =
                |field: &ast::ObjectProp| last_starts[field.name.as_str()] != field.start();
            object.properties.sort_by_key(is_overridden);
        }
        _ => {}
    }
}

impl Markers {
    pub fn new(log: PathBuf) -> Self {
        Self {
            log,
            known: Vec::new(),
            lines_read: 0,
            planted: 0,
            missed_some: false,
            is_tapped: false,
            events: None,
        }
    }

    /// The handlers that have started since the last call, given the whole text of the log.
    pub fn drain(&mut self, log: &str) -> Vec<Fired> {
        let fresh: Vec<_> = log.lines().skip(self.lines_read).collect();
        self.lines_read += fresh.len();
        let mut numbers: Vec<usize> = fresh.into_iter().flat_map(str::parse).collect();
        // Handlers that start together write in any order.
        numbers.sort_unstable();
        numbers
            .into_iter()
            .filter_map(|number| self.known.get(number).cloned())
            .collect()
    }

    /// The text without the markers that a CLI quotes along with a command.
    pub fn erase(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for number in 0..self.known.len() {
            text = text.replace(&self.marker(number), "");
        }
        text.replace(TAP_END, "")
    }

    /// The text without the commands that a CLI quotes, marked or not.
    pub fn erase_commands(&self, text: &str) -> String {
        let commands = self.known.iter().map(|known| &known.label);
        commands.fold(self.erase(text), |text, command| text.replace(command, ""))
    }

    /// What this command has become, under each event that has it.
    pub fn marked_forms(&self, command: &str) -> Vec<String> {
        let numbers = (0..self.known.len()).filter(|number| self.known[*number].label == command);
        numbers
            .map(|number| self.marker(number) + command + self.closer())
            .collect()
    }

    pub fn tap_file(&self) -> PathBuf {
        self.log.with_extension("tap")
    }

    pub fn knows(&self, label: &str) -> bool {
        self.known.iter().any(|known| known.label == label)
    }

    pub fn number_of(&self, fired: &Fired) -> Option<usize> {
        self.known.iter().position(|known| known == fired)
    }

    /// What goes before a command.
    fn marker(&self, number: usize) -> String {
        let event = &self.known[number].event;
        let log = shell_quoted(&self.log.to_string_lossy());
        let start = match &self.events {
            Some(events) if !events.contains(event) => {
                format!("exit 0 # not under `events`: {number}\n")
            }
            _ => format!("echo {number} >>{log}\n"),
        };
        if !self.is_tapped {
            return start;
        }
        let tap = shell_quoted(&self.tap_file().to_string_lossy());
        format!(
            "{start}hookrig_handler={number} hookrig_log={log}; . {tap} 3<<'{}'\n",
            TAP_END.trim()
        )
    }

    /// What goes after it.
    fn closer(&self) -> &'static str {
        if self.is_tapped { TAP_END } else { "" }
    }

    /// The command as the CLI is to run it. `label` is what reports call its handler.
    pub fn marked(&mut self, event: &str, label: &str, command: &str) -> String {
        self.planted += 1;
        self.marker_for(event, label) + command + self.closer()
    }

    /// Equal handlers get equal markers, so that the CLI still takes them for one.
    fn marker_for(&mut self, event: &str, label: &str) -> String {
        let fired = Fired {
            event: event.into(),
            label: label.into(),
        };
        if let Some(number) = self.known.iter().position(|known| *known == fired) {
            return self.marker(number);
        }
        self.known.push(fired);
        self.marker(self.known.len() - 1)
    }

    /// Marks each object that has one of `command_keys`, and stands in a list under an event's name.
    pub fn in_json(&mut self, root: &ast::Value, command_keys: &[&str]) -> Vec<Edit> {
        let mut handlers = Vec::new();
        find_listed_objects(root, "", &mut handlers);
        let mut edits = Vec::new();
        for (event, handler) in handlers {
            let Some(command) = command_keys.iter().find_map(|key| handler.get_string(key)) else {
                continue;
            };
            let command = Spelt {
                value: command.value.as_ref(),
                bytes: command.start()..command.end(),
            };
            edits.extend(self.mark(event, command, json_args(handler)));
        }
        edits
    }

    /// Marks the handlers of a Markdown file. An alias pairs an event's name there with its real one.
    pub fn in_front_matter(&mut self, text: &str, aliases: &[(&str, &str)]) -> Option<Vec<Edit>> {
        let root = yaml::outline(&text[..text.find("\n---")?])?.root;
        let mut edits = Vec::new();
        for pair in root.get("hooks")?.children.chunks_exact(2) {
            let written = pair[0].text.as_str();
            let alias = aliases.iter().find(|(name, _)| *name == written);
            self.in_yaml(
                &pair[1],
                alias.map_or(written, |(_, real)| real),
                &mut edits,
            );
        }
        Some(edits)
    }

    fn in_yaml(&mut self, node: &yaml::YamlNode, event: &str, edits: &mut Vec<Edit>) {
        // JSON can take the place of a value in flow style, but not of a block.
        let Some(command) = node.get("command").filter(|command| !command.is_block()) else {
            for child in &node.children {
                self.in_yaml(child, event, edits);
            }
            return;
        };
        let command = Spelt {
            value: command.text.as_str(),
            bytes: command.bytes.clone(),
        };
        let args = node
            .get("args")
            .filter(|list| !list.is_block())
            .map(|list| Spelt {
                value: list.children.iter().map(|word| word.text.clone()).collect(),
                bytes: list.bytes.clone(),
            });
        edits.extend(self.mark(event, command, args));
    }

    fn mark(
        &mut self,
        event: &str,
        command: Spelt<&str>,
        args: Option<Spelt<Vec<String>>>,
    ) -> Vec<Edit> {
        let Some(args) = args else {
            // An empty command is a fault, which a marker would hide.
            if command.value.is_empty() {
                return Vec::new();
            }
            let marked = self.marked(event, command.value, command.value);
            return vec![Edit::replace(command.bytes, json!(marked).to_string())];
        };
        // The exec form has no shell, so one is put in front, which then becomes the program.
        let mut words = vec![command.value.to_owned()];
        words.extend(args.value);
        let script = self.marked(event, &words.join(" "), r#"exec "$0" "$@""#);
        let wrapped = [vec!["-c".into(), script], words].concat();
        vec![
            Edit::replace(command.bytes, json!("/bin/sh").to_string()),
            Edit::replace(args.bytes, json!(wrapped).to_string()),
        ]
    }
}

/// Collects each object that is an item of a list, with the nearest key above it that is not `hooks`.
fn find_listed_objects<'a>(
    node: &'a ast::Value<'a>,
    key: &'a str,
    found: &mut Vec<(&'a str, &'a ast::Object<'a>)>,
) {
    match node {
        ast::Value::Array(list) => {
            for item in &list.elements {
                found.extend(item.as_object().map(|object| (key, object)));
                find_listed_objects(item, key, found);
            }
        }
        ast::Value::Object(object) => {
            for field in &object.properties {
                let name = field.name.as_str();
                find_listed_objects(
                    &field.value,
                    if name == "hooks" { key } else { name },
                    found,
                );
            }
        }
        _ => {}
    }
}

fn json_args(handler: &ast::Object) -> Option<Spelt<Vec<String>>> {
    let list = handler.get_array("args")?;
    let mut words = Vec::new();
    for word in &list.elements {
        words.push(word.as_string_lit()?.value.to_string());
    }
    Some(Spelt {
        value: words,
        bytes: list.start()..list.end(),
    })
}
