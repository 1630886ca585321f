//! Custom agents: their names, and the hooks in their front matter (copilot.subagent).

use std::path::Path;

use serde_json::json;

use super::CopilotLoader;
use super::file::{HookFileKind, HookSource};
use hookrig_core::settings::{Component, ComponentKind, Document, Scope};

impl CopilotLoader<'_> {
    pub(super) fn agents(&mut self, directory: &Path, scope: Scope) {
        for file in self.disk.list(directory) {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            if let Some(stem) = name.strip_suffix(".md")
                && let Ok(text) = self.disk.read(&file)
                && let Ok(document) = Document::front_matter(&file, &text)
            {
                self.agent(stem.trim_end_matches(".agent"), &document, scope);
            }
        }
    }

    fn agent(&mut self, stem: &str, document: &Document, scope: Scope) {
        let root = document.root();
        let index = self.config.components.len();
        self.config.components.push(Component {
            kind: ComponentKind::Agent,
            name: root.text("name").unwrap_or(stem).into(),
            aliases: vec![stem.into()],
            scope,
            file: root.place().file,
            front_matter: root.value.as_object().cloned().unwrap_or_default(),
            ..Component::default()
        });
        let Some(hooks) = root.get("hooks") else {
            return;
        };
        let place = hooks.place();
        let hook_file = Document::of(&place.file, place.line, json!({"hooks": hooks.value}));
        let first = self.config.handlers.len();
        self.hooks_of(
            hook_file.root(),
            &HookSource::new(HookFileKind::HookFile, Scope::Component),
        );
        for handler in &mut self.config.handlers[first..] {
            handler.component = Some(index);
        }
    }
}
