//! Changes to what a session permits: a hook's grants, a new mode, and a skill that starts.

use super::Session;
use crate::engine::answer::Grant;
use crate::engine::host::Host;
use crate::settings::{Behavior, Scope};

impl<H: Host> Session<'_, H> {
    pub(super) fn grant(&mut self, grant: Grant) {
        match grant {
            Grant::Rule(rule) => self.config.rules.push(rule),
            Grant::DropRules {
                behavior,
                scope,
                only,
            } => self.drop_rules(behavior, scope, only.as_deref()),
            Grant::Mode(mode) => self.set_mode(mode),
            Grant::Directory(directory) => {
                let directory = self.layout.project.join(directory);
                self.config.directories.push(directory);
            }
            Grant::DropDirectory(directory) => {
                let directory = self.layout.project.join(directory);
                self.config.directories.retain(|known| *known != directory);
            }
        }
        self.agent.offer = None;
    }

    fn drop_rules(&mut self, behavior: Behavior, scope: Scope, only: Option<&[String]>) {
        for (index, rule) in self.config.rules.iter().enumerate() {
            let is_named = only.is_none_or(|texts| texts.contains(&rule.text));
            if rule.behavior == behavior && rule.scope == scope && is_named {
                self.progress.dropped_rules.push(index);
            }
        }
    }

    /// An unknown mode is ignored.
    pub(super) fn set_mode(&mut self, mode: String) {
        if self.runtime.profile().modes.contains(&mode.as_str()) {
            self.agent.mode = mode;
            self.agent.offer = None;
        }
    }

    /// Brings the hooks and the rules of a skill or a subagent into force, `once` handlers included.
    pub(super) fn activate(&mut self, component: usize) {
        self.active.push(component);
        self.agent.components_with_hooks.push(component);
        self.agent.offer = None;
        let handlers = &self.config.handlers;
        self.removed_handlers
            .retain(|index| handlers[*index].component != Some(component));
    }
}
