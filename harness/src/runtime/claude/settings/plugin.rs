//! A plugin folder: its manifest, its hooks and its components.

use std::path::Path;

use super::Loader;
use super::hooks::{Hooks, dropped};
use crate::engine::path::normalize;
use crate::settings::{Document, Handler, Node, Scope};

impl Loader<'_> {
    pub(super) fn plugin(&mut self, root: &Path) {
        let manifest_file = root.join(".claude-plugin/plugin.json");
        let manifest = self.json(&manifest_file, true);
        let manifest = manifest.as_ref().map(Document::root);
        let name = match manifest.map(|manifest| {
            (
                manifest,
                manifest
                    .text("name")
                    .filter(|name| !name.is_empty() && !name.contains(' ')),
            )
        }) {
            Some((_, Some(name))) => name.into(),
            Some((manifest, None)) => {
                let fault = dropped(
                    manifest,
                    "a manifest needs a `name` without spaces, or the plugin does not load",
                    r#"Add "name": "my-plugin"."#,
                );
                return self.config.faults.push(fault);
            }
            None if self.disk.kind(&manifest_file).is_some() => return,
            None => root.file_name().unwrap_or_default().to_string_lossy(),
        };
        let data = self.layout.home.join(format!(
            ".claude/plugins/data/{}-inline",
            name.replace('/', "-")
        ));
        let env = [("CLAUDE_PLUGIN_ROOT", root), ("CLAUDE_PLUGIN_DATA", &data)];
        let env = env
            .into_iter()
            .map(|(name, path)| (name.into(), path.to_string_lossy().into()))
            .collect();
        let like = Handler {
            scope: Scope::Plugin,
            env,
            ..Handler::default()
        };

        let usual = root.join("hooks/hooks.json");
        self.hooks_file(&usual, &like);
        let named = manifest.and_then(|manifest| manifest.get("hooks"));
        for source in named.into_iter().flat_map(|named| {
            named
                .items()
                .chain((!named.value.is_array()).then_some(named))
        }) {
            match source
                .value
                .as_str()
                .map(|file| normalize(&root.join(file)))
            {
                Some(file) if file == usual => {}
                Some(file) => self.hooks_file(&file, &like),
                None => self.hooks(source, &like),
            }
        }
        self.components(root, &format!("{name}:"), &like);
    }

    fn hooks_file(&mut self, file: &Path, like: &Handler) {
        let Some(document) = self.json(file, false) else {
            return;
        };
        match document.root().get("hooks") {
            Some(hooks) => self.hooks(hooks, like),
            None => {
                let fault = dropped(
                    document.root(),
                    "it has no `hooks` object",
                    r#"Put the events inside "hooks": { and }."#,
                );
                self.config.faults.push(fault);
            }
        }
    }

    pub(super) fn hooks(&mut self, node: Node, like: &Handler) {
        let mut hooks = Hooks::default();
        hooks.read(node, self.events, like);
        self.adopt(hooks);
    }
}
