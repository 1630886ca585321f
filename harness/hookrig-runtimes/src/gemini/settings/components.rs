//! Loading skills and subagents. They define no hooks, but a call must name one that exists.

use std::path::Path;

use hookrig_core::engine::host::Disk;
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::{Component, ComponentKind, Config, Document};

pub fn add_usual(config: &mut Config, layout: &Layout, disk: &dyn Disk) {
    add_under(config, &layout.place("~/.gemini"), disk);
    add_skills(config, &layout.home.join(".agents"), disk);
    // A project's subagents wait for the user to acknowledge them, which no headless session can.
    add_skills(config, &layout.project.join(".gemini"), disk);
    add_skills(config, &layout.project.join(".agents"), disk);
}

/// Adds the skills and subagents in the `skills` and `agents` of one directory.
pub fn add_under(config: &mut Config, directory: &Path, disk: &dyn Disk) {
    add_skills(config, directory, disk);
    for file in disk.list(&directory.join("agents")) {
        if file.extension().is_some_and(|ending| ending == "md") {
            config
                .components
                .extend(read(ComponentKind::Agent, &file, disk));
        }
    }
}

fn add_skills(config: &mut Config, directory: &Path, disk: &dyn Disk) {
    for skill in disk.list(&directory.join("skills")) {
        config
            .components
            .extend(read(ComponentKind::Skill, &skill.join("SKILL.md"), disk));
    }
}

fn read(kind: ComponentKind, file: &Path, disk: &dyn Disk) -> Option<Component> {
    let document = Document::front_matter(file, &disk.read(file).ok()?).ok()?;
    Some(Component {
        kind,
        name: document.root().text("name")?.into(),
        file: file.into(),
        front_matter: document.root().value.as_object()?.clone(),
        ..Component::default()
    })
}
