//! The mutations that would change what a setup does, and how to speak of each.

use super::{Generator, selection};
use hookrig_core::diagnostic::Place;
use hookrig_core::engine::mutation::{Mutation, group_of};
use hookrig_core::engine::protocol::Duplicate;
use hookrig_core::settings::Behavior;
use hookrig_core::text::{clip, script_name};

impl Generator {
    /// In the order of the settings.
    pub fn mutations(&self) -> Vec<Mutation> {
        let mut mutations = Vec::new();
        for (index, handler) in self.config.handlers.iter().enumerate() {
            // Silencing a handler whose answer the case scripts would test nothing.
            if self.really_runs(index) && !self.is_a_repeat(index) {
                mutations.push(Mutation::Silence(index));
            }
            if self.speaks_for_a_narrow_matcher(index) {
                mutations.push(Mutation::DropMatcher(index));
            }
            if handler.filter.is_some() {
                mutations.push(Mutation::DropFilter(index));
            }
        }
        for (index, rule) in self.config.rules.iter().enumerate() {
            if rule.behavior != Behavior::Allow {
                mutations.push(Mutation::DropRule(index));
            }
        }
        mutations
    }

    /// Whether a twin runs in its place on every call, so that no case could tell it is there.
    fn is_a_repeat(&self, index: usize) -> bool {
        let runtime = self.setup.runtime();
        let handlers = &self.config.handlers;
        let own = &handlers[index];
        let rivals = match runtime.loop_rules().duplicate_that_runs {
            Duplicate::First => &handlers[..index],
            Duplicate::Last => &handlers[index + 1..],
        };
        rivals.iter().any(|other| {
            other.event == own.event && other.matcher == own.matcher && runtime.repeats(other, own)
        })
    }

    /// Whether the matcher keeps some call from its group, and this handler is the one to show that.
    fn speaks_for_a_narrow_matcher(&self, index: usize) -> bool {
        let runtime = self.setup.runtime();
        let handlers = &self.config.handlers;
        let handler = &handlers[index];
        let Some(event) = runtime.event(&handler.event) else {
            return false;
        };
        // An `if` names its tool, so its handler would stay away from other calls even with no matcher.
        let mut group = group_of(index, &self.config).into_iter();
        group.find(|member| handlers[*member].filter.is_none()) == Some(index)
            && !selection::unselected_values(runtime, event, handler).is_empty()
    }

    /// Where the thing that it breaks is written, in the scratch directories.
    pub fn place_of(&self, mutation: Mutation) -> &Place {
        let handlers = &self.config.handlers;
        match mutation {
            Mutation::Silence(index) | Mutation::DropFilter(index) => &handlers[index].place,
            Mutation::DropMatcher(index) => {
                let handler = &handlers[index];
                handler.matcher_place.as_ref().unwrap_or(&handler.place)
            }
            Mutation::DropRule(index) => &self.config.rules[index].place,
        }
    }

    /// The thing that it breaks, as it is written.
    pub fn text_of(&self, mutation: Mutation) -> String {
        let handlers = &self.config.handlers;
        match mutation {
            Mutation::Silence(index) => handlers[index].label(),
            Mutation::DropMatcher(index) => handlers[index].matcher.clone().unwrap_or_default(),
            Mutation::DropFilter(index) => handlers[index].filter.clone().unwrap_or_default(),
            Mutation::DropRule(index) => self.config.rules[index].text.clone(),
        }
    }

    /// A handler by its event and its script.
    pub fn name_of(&self, handler: usize) -> String {
        let handler = &self.config.handlers[handler];
        format!("{} {}", handler.event, script_name(&handler.label()))
    }

    pub fn describe(&self, mutation: Mutation) -> String {
        let text = self.text_of(mutation);
        let text = clip(&text, 100);
        match mutation {
            Mutation::Silence(index) => format!("the handler {} does nothing", self.name_of(index)),
            Mutation::DropMatcher(index) => {
                format!("the matcher {text:?} of {} is dropped", self.name_of(index))
            }
            Mutation::DropFilter(index) => {
                format!("the `if` {text} of {} is dropped", self.name_of(index))
            }
            Mutation::DropRule(index) => format!(
                "the {} rule {text} is dropped",
                self.config.rules[index].behavior
            ),
        }
    }
}
