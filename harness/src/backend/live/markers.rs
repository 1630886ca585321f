//! Learning which handlers start: in the scratch copy of the settings, each command first leaves a marker.
//!
//! Only the commands change, and none of the text around them, so the CLI meets every fault of the original.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde_json::{Value, json};

use crate::case::outline;
use crate::edit::{self, Edit};
use crate::engine::host::Disk;
use crate::engine::protocol::Runtime;
use crate::exec::disk::RealDisk;
use crate::exec::scratch::Scratch;
use crate::settings::Config;
use crate::text::shell_quoted;

#[derive(Clone, Debug, PartialEq)]
pub struct Fired {
    pub event: String,
    pub label: String,
}

#[derive(Debug)]
pub struct Markers {
    log: PathBuf,
    known: Vec<Fired>,
    /// How many lines of the log have been handed out.
    read: usize,
}

pub fn plant(
    runtime: &dyn Runtime,
    config: &Config,
    scratch: &mut Scratch,
) -> anyhow::Result<Markers> {
    let mut markers = Markers {
        log: scratch.root().join("fired"),
        known: Vec::new(),
        read: 0,
    };
    let layout = &scratch.layout;
    let usual = runtime
        .profile()
        .settings
        .iter()
        .map(|(_, name)| layout.place(name))
        .chain(layout.managed.clone());
    let of_plugin = layout.plugin.iter().flat_map(|root| {
        ["hooks/hooks.json", ".claude-plugin/plugin.json"].map(|name| root.join(name))
    });
    let files: BTreeSet<_> = usual
        .chain(of_plugin)
        .chain(
            config
                .handlers
                .iter()
                .map(|handler| handler.place.file.clone()),
        )
        .collect();
    for file in files.iter().filter(|file| file.is_absolute()) {
        if let Some(text) = RealDisk
            .read(file)
            .ok()
            .and_then(|text| markers.marked(file, &text))
        {
            scratch.write(file, &text, false)?;
        }
    }
    if let Some(flags) = &mut scratch.layout.flags
        && let Some(text) = markers.marked(Path::new(""), &flags.to_string())
    {
        *flags = serde_json::from_str(&text)?;
    }
    Ok(markers)
}

impl Markers {
    /// The handlers that have started since the last call.
    pub fn drain(&mut self) -> Vec<Fired> {
        let log = RealDisk.read(&self.log).unwrap_or_default();
        let fresh: Vec<_> = log.lines().skip(self.read).collect();
        self.read += fresh.len();
        let mut fresh: Vec<usize> = fresh.into_iter().flat_map(str::parse).collect();
        fresh.sort_unstable();
        fresh
            .into_iter()
            .filter_map(|index| self.known.get(index).cloned())
            .collect()
    }

    /// The text without the markers that a CLI quotes along with a command.
    pub fn erase(&self, text: &str) -> String {
        (0..self.known.len())
            .rev()
            .fold(text.into(), |text, index| {
                text.replace(&self.marker(index), "")
            })
    }

    fn marker(&self, index: usize) -> String {
        format!(
            "echo {index} >>{}\n",
            shell_quoted(&self.log.to_string_lossy())
        )
    }

    /// Equal handlers get equal markers, so that the CLI still takes them for one.
    fn marker_for(&mut self, event: &str, label: String) -> String {
        let fired = Fired {
            event: event.into(),
            label,
        };
        let index = self
            .known
            .iter()
            .position(|known| *known == fired)
            .unwrap_or(self.known.len());
        self.known
            .extend((index == self.known.len()).then_some(fired));
        self.marker(index)
    }

    fn marked(&mut self, file: &Path, text: &str) -> Option<String> {
        let body = text.trim_start_matches('\u{feff}');
        let mut edits = Vec::new();
        if file.extension().is_some_and(|ending| ending == "md") {
            let front_matter = &body[..body.find("\n---")?];
            let (root, is_agent) = (
                outline::outline(front_matter)?,
                file.ancestors().any(|folder| folder.ends_with("agents")),
            );
            for pair in root.get("hooks")?.children.chunks_exact(2) {
                self.in_yaml(
                    &pair[1],
                    if is_agent && pair[0].text == "Stop" {
                        "SubagentStop"
                    } else {
                        &pair[0].text
                    },
                    &mut edits,
                );
            }
        } else {
            let root = jsonc_parser::parse_to_ast(body, &Default::default(), &Default::default())
                .ok()?
                .value?;
            self.in_json(&root, "", &mut edits);
            self.in_disabled(&root, &mut edits);
        }
        let marked = edit::apply(body, edits);
        Some(format!("{}{marked}", &text[..text.len() - body.len()]))
    }

    /// `event` is the nearest key above that is not `hooks`.
    fn in_json(&mut self, node: &ast::Value, event: &str, edits: &mut Vec<Edit>) {
        let span = |node: &dyn Ranged| node.start()..node.end();
        match node {
            ast::Value::Array(list) => list
                .elements
                .iter()
                .for_each(|item| self.in_json(item, event, edits)),
            ast::Value::Object(object) => {
                match object
                    .get_string("command")
                    .filter(|_| event.starts_with(char::is_uppercase))
                {
                    Some(command) => {
                        let words = |list: &ast::Array| {
                            list.elements
                                .iter()
                                .map(|word| Some(word.as_string_lit()?.value.to_string()))
                                .collect::<Option<_>>()
                        };
                        let args = object
                            .get_array("args")
                            .and_then(|list| Some((span(list), words(list)?)));
                        edits.extend(self.edits(event, (span(command), &command.value), args));
                    }
                    None => object.properties.iter().for_each(|field| {
                        self.in_json(
                            &field.value,
                            Some(field.name.as_str())
                                .filter(|name| *name != "hooks")
                                .unwrap_or(event),
                            edits,
                        );
                    }),
                }
            }
            _ => {}
        }
    }

    /// Gemini CLI can switch a handler off by its command.
    fn in_disabled(&self, root: &ast::Value, edits: &mut Vec<Edit>) {
        let list = root
            .as_object()
            .and_then(|root| root.get_object("hooksConfig")?.get_array("disabled"));
        for name in list
            .into_iter()
            .flat_map(|list| &list.elements)
            .filter_map(ast::Value::as_string_lit)
        {
            let same = self
                .known
                .iter()
                .enumerate()
                .filter(|(_, known)| known.label == name.value);
            edits.extend(same.map(|(index, known)| {
                Edit::insert(
                    name.end(),
                    format!(", {}", json!(self.marker(index) + &known.label)),
                )
            }));
        }
    }

    fn in_yaml(&mut self, node: &outline::Node, event: &str, edits: &mut Vec<Edit>) {
        if let Some(command) = node.get("command").filter(|command| command.flow) {
            let args = node.get("args").filter(|list| list.flow);
            let args = args.map(|list| {
                (
                    list.bytes.clone(),
                    list.children.iter().map(|word| word.text.clone()).collect(),
                )
            });
            return edits.extend(self.edits(event, (command.bytes.clone(), &command.text), args));
        }
        node.children
            .iter()
            .for_each(|child| self.in_yaml(child, event, edits));
    }

    fn edits(
        &mut self,
        event: &str,
        (at, command): (Range<usize>, &str),
        args: Option<(Range<usize>, Vec<String>)>,
    ) -> Vec<Edit> {
        let Some((args_at, args)) = args else {
            let marked =
                (!command.is_empty()).then(|| self.marker_for(event, command.into()) + command);
            return Vec::from_iter(
                marked.map(|marked| Edit::replace(at, Value::from(marked).to_string())),
            );
        };
        let words: Vec<_> = std::iter::once(command.to_owned()).chain(args).collect();
        let wrapper = [
            "-c".into(),
            self.marker_for(event, words.join(" ")) + r#"exec "$0" "$@""#,
        ];
        vec![
            Edit::replace(at, json!("/bin/sh").to_string()),
            Edit::replace(args_at, json!([&wrapper[..], &words].concat()).to_string()),
        ]
    }
}
