//! Skills, commands and subagents, whose front matter can hold hooks and allow rules.

use std::path::{Path, PathBuf};

use super::Loader;
use crate::diagnostic::{Diagnostic, Kind, Severity};
use crate::settings::{
    Behavior, Component, ComponentKind, Document, Handler, Node, Rule, Scope, Unreadable,
};
use crate::spec::clause;

impl Loader<'_> {
    /// Those under a `.claude` folder or a plugin's root.
    pub(super) fn components(&mut self, folder: &Path, prefix: &str, like: &Handler) {
        let skills = self
            .disk
            .list(&folder.join("skills"))
            .into_iter()
            .map(|skill| (ComponentKind::Skill, skill.join("SKILL.md")));
        let commands = self
            .pages(&folder.join("commands"), 3)
            .into_iter()
            .map(|page| (ComponentKind::Skill, page));
        let agents = self
            .pages(&folder.join("agents"), 3)
            .into_iter()
            .map(|page| (ComponentKind::Agent, page));
        for (kind, file) in skills.chain(commands).chain(agents) {
            self.component(kind, &file, prefix, like);
        }
    }

    fn pages(&self, folder: &Path, depth: usize) -> Vec<PathBuf> {
        let within = |path: PathBuf| match path.extension() {
            Some(ending) if ending == "md" => vec![path],
            _ if depth > 0 => self.pages(&path, depth - 1),
            _ => Vec::new(),
        };
        self.disk
            .list(folder)
            .into_iter()
            .flat_map(within)
            .collect()
    }

    pub(super) fn component(
        &mut self,
        kind: ComponentKind,
        file: &Path,
        prefix: &str,
        like: &Handler,
    ) {
        let Ok(text) = self.disk.read(file) else {
            return;
        };
        let document =
            Document::front_matter(file, &text).unwrap_or_else(|Unreadable { cause, place }| {
                let fault = Diagnostic::new(
                    clause!("settings.entry-ignored"),
                    format!("{cause}, so its hooks never run"),
                    "Mend the YAML.",
                )
                .of_kind(Kind::NeverFires)
                .with_severity(Severity::Error);
                self.config
                    .faults
                    .extend(text.contains("\nhooks:").then_some(Diagnostic {
                        place: Some(place),
                        ..fault
                    }));
                Document::of(file, 1, serde_json::Value::Null)
            });
        let root = document.root();
        let named_by = if file.ends_with("SKILL.md") {
            file.parent().and_then(Path::file_name)
        } else {
            file.file_stem()
        };
        let own_name = root
            .text("name")
            .filter(|_| kind == ComponentKind::Agent)
            .map(Into::into);
        let name = format!(
            "{prefix}{}",
            own_name.unwrap_or_else(|| named_by.unwrap_or_default().to_string_lossy())
        );
        let index = self.config.components.len();
        self.config.components.push(Component {
            kind,
            name,
            front_matter: root.value.as_object().cloned().unwrap_or_default(),
        });

        let is_agent = kind == ComponentKind::Agent;
        if let Some(tools) = root.get("allowed-tools").filter(|_| !is_agent) {
            for text in rules_in(tools) {
                self.rule(
                    tools,
                    text,
                    Rule {
                        behavior: Behavior::Allow,
                        scope: Scope::Component,
                        component: Some(index),
                        ..Rule::default()
                    },
                );
            }
        }
        let Some(hooks) = root.get("hooks") else {
            return;
        };
        if is_agent
            && (like.scope == Scope::Plugin
                || (self.layout.untrusted && file.starts_with(&self.layout.project)))
        {
            let text =
                "the hooks of a plugin's subagent, or of one in an untrusted folder, never run";
            return self.config.faults.push(hooks.error(
                Kind::NeverFires,
                clause!("settings.front-matter"),
                text,
                "Move them to the settings, or to the plugin's hooks.json.",
            ));
        }
        let first = self.config.handlers.len();
        self.hooks(
            hooks,
            &Handler {
                scope: Scope::Component,
                component: Some(index),
                ..like.clone()
            },
        );
        for handler in self.config.handlers[first..]
            .iter_mut()
            .filter(|_| is_agent)
        {
            handler.once = false;
            if handler.event == "Stop" {
                handler.event = "SubagentStop".into();
            }
        }
    }
}

/// A list, or one string with commas or spaces between the rules.
fn rules_in(listed: Node<'_>) -> Vec<&str> {
    let texts = listed
        .items()
        .chain([listed])
        .filter_map(|node| node.value.as_str());
    let split = texts.flat_map(|text| {
        let mut depth = 0;
        text.split(move |c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0 && (c == ',' || c == ' ')
        })
    });
    split.filter(|rule| !rule.is_empty()).collect()
}
