//! Steps and worlds in the keys of a case file.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{Action, Settings, Step, World};
use hookrig_core::settings::Scope;

/// Without the keys that say nothing.
fn terse(mut fields: Value) -> Value {
    let is_empty = |value: &Value| value.is_null() || *value == json!([]) || *value == json!({});
    fields
        .as_object_mut()
        .into_iter()
        .for_each(|fields| fields.retain(|key, value| !is_empty(value) || key == "settings"));
    fields
}

pub fn step(written: &Step) -> Value {
    let inner: Vec<_> = written.inner().iter().map(step).collect();
    let mut fields = match &written.action {
        Action::Prompt(text) => json!({"prompt": text}),
        Action::Say(text) => json!({"say": text}),
        Action::Event { name, input } => json!({"event": name, "input": input}),
        Action::Batch(_) => json!({"calls": inner}),
        Action::Call(call) => {
            json!({"tool": call.tool, "input": call.input, "user": call.approve.then_some("approve"), "result": call.result, "steps": inner})
        }
    };
    fields["stdin"] = json!(written.stdin);
    fields["expect"] = json!(written.expect);
    terse(fields)
}

/// Paths are made relative to `folder`.
pub fn world(world: &World, directory: &Path) -> Value {
    let path = |path: &PathBuf| {
        let common = directory
            .ancestors()
            .find(|common| path.starts_with(common))
            .unwrap_or(directory);
        let up = directory
            .strip_prefix(common)
            .into_iter()
            .flatten()
            .map(|_| "..".as_ref());
        let relative: PathBuf = up
            .chain(path.strip_prefix(common).unwrap_or(path))
            .collect();
        if relative.as_os_str().is_empty() {
            ".".into()
        } else {
            relative.to_string_lossy().into_owned()
        }
    };
    let mut fields = terse(json!({
        "project": world.project.as_ref().map(path),
        "include": world.include,
        "plugin": world.plugin.as_ref().map(path),
        "hook": world.hook.as_ref().map(|hook| terse(json!({"event": hook.event, "matcher": hook.matcher, "command": hook.command}))),
        "prepare": world.prepare.as_ref().map(|prepare| &prepare.command),
        "path": world.path,
        "inherit": world.inherit,
        "env": world.env,
        "stubs": world.stubs,
    "links": world.links,
    "setup": world.setup,
        "mode": world.mode,
    "args": world.args,
    "events": world.events,
        "files": world.files,
        "answers": world.answers,
    }));
    match world.settings.get(&Scope::Project) {
        Some(Settings::File(file)) => fields["settings"] = path(file).into(),
        Some(Settings::Inline(inline)) => fields["settings"] = inline.clone(),
        None => {}
    }
    fields
}
