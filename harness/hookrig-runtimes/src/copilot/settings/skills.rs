//! Skills whose `allowed-tools` approve calls in a terminal (copilot.skill-tools).

use std::path::Path;

use super::CopilotLoader;
use crate::copilot::flags::items;
use hookrig_core::settings::{Behavior, Component, Document, Rule, Scope};

/// Each directory of skills, but for the one among the user's settings.
const DIRECTORIES: [(&str, Scope); 4] = [
    (".github/skills", Scope::Project),
    (".agents/skills", Scope::Project),
    (".claude/skills", Scope::Project),
    ("~/.agents/skills", Scope::User),
];

impl CopilotLoader<'_> {
    pub(super) fn skills(&mut self, home: &Path) {
        let directories = DIRECTORIES.map(|(name, scope)| (self.layout.place(name), scope));
        for (directory, scope) in directories
            .into_iter()
            .chain([(home.join("skills"), Scope::User)])
        {
            for skill in self.disk.list(&directory) {
                self.skill(&skill, scope);
            }
        }
    }

    fn skill(&mut self, directory: &Path, scope: Scope) -> Option<()> {
        let file = directory.join("SKILL.md");
        let document = Document::front_matter(&file, &self.disk.read(&file).ok()?).ok()?;
        let root = document.root();
        let allowed = root.get("allowed-tools")?;
        let name = root.text("name").or(directory.file_name()?.to_str())?;
        let lists = root.list("allowed-tools").chain([allowed]);
        for entry in lists.filter_map(|list| list.value.as_str()).flat_map(items) {
            self.config.rules.push(Rule {
                behavior: Behavior::Allow,
                text: as_rule(entry),
                scope: Scope::Component,
                component: Some(self.config.components.len()),
                place: allowed.place(),
                ..Rule::default()
            });
        }
        self.config.components.push(Component {
            name: name.into(),
            scope,
            file,
            ..Component::default()
        });
        Some(())
    }
}

/// An entry may also use Claude Code's name for a tool.
fn as_rule(entry: &str) -> String {
    let (tool, argument) = entry.split_at(entry.find('(').unwrap_or(entry.len()));
    match tool.to_lowercase().as_str() {
        "bash" => format!("shell{argument}"),
        "edit" | "write" => format!("write{argument}"),
        _ => entry.into(),
    }
}
