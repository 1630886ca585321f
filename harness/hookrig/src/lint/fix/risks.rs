//! What an edit activates or deactivates, from what one runtime loads before and after it.
//!
//! It errs on one side only: what it cannot show to be harmless is a risk. No script is read, so
//! every handler of an event that can decide a call counts as one that approves everything.

use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};

use super::drafts::real_path;
use crate::inspect::probe;
use crate::inspect::script;
use crate::inspect::target::LoadedTarget;
use hookrig_core::diagnostic::{Place, RuleId};
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_core::settings::{Behavior, Config, Document, Handler, HandlerKind, Rule};
use hookrig_core::syntax::edit::{self, Edit};
use hookrig_core::text::clip;
use hookrig_runtimes::{Adapter, SettingEffect, setting_values};

/// One reason why an edit is unsafe.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Risk {
    /// The end of a sentence that starts with "it".
    pub text: String,
    /// Where the handler and its matcher, or the rule, start in the file before the edit.
    pub offsets: Vec<usize>,
}

/// A file after some edits.
pub struct EditedFile {
    /// Its real path.
    pub path: PathBuf,
    pub text: String,
    /// Where each edit ends in the old text, and in the new.
    ends: Vec<(usize, usize)>,
}

/// What one runtime loads before and after the edits to a file.
pub struct Reload<'a> {
    pub setup: &'a LoadedTarget<'a>,
    pub runtime: &'static dyn Adapter,
    /// Whether the file is set up for this runtime.
    pub is_intended: bool,
    pub edited: &'a EditedFile,
    pub before: &'a Config,
    pub after: &'a Config,
}

impl EditedFile {
    pub fn new(path: PathBuf, text: &str, mut edits: Vec<Edit>) -> Self {
        edits.sort_by_key(|edit| (edit.start, edit.end));
        edits.dedup();
        let mut ends = vec![(0, 0)];
        edits.retain(|edit| {
            let (old, new) = ends[ends.len() - 1];
            let is_clear_of_the_last = edit.start >= old;
            if is_clear_of_the_last {
                ends.push((edit.end, new + (edit.start - old) + edit.text.len()));
            }
            is_clear_of_the_last
        });
        Self {
            path,
            text: edit::apply(text, edits),
            ends,
        }
    }

    /// Where an offset of the old text is in the new.
    fn moved(&self, offset: usize) -> usize {
        let (old, new) = self.ends[self.ends.partition_point(|(old, _)| *old <= offset) - 1];
        new + (offset - old)
    }

    fn is(&self, file: &Path) -> bool {
        file == self.path || real_path(file) == self.path
    }

    /// Each item with the one that stands in its place after the edits, or with None.
    fn pair<'t, T>(
        &self,
        before: &'t [T],
        after: &'t [T],
        place: fn(&T) -> &Place,
    ) -> Vec<(Option<&'t T>, Option<&'t T>)> {
        let mut waiting: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (index, item) in after.iter().enumerate() {
            let key = (&place(item).file, offset(place(item)));
            waiting.entry(key).or_default().push_back(index);
        }
        let mut unpaired: Vec<_> = after.iter().map(Some).collect();
        let mut pairs = Vec::new();
        for item in before {
            let file = &place(item).file;
            let moved = |at| if self.is(file) { self.moved(at) } else { at };
            let same_place = waiting.get_mut(&(file, offset(place(item)).map(moved)));
            let index = same_place.and_then(VecDeque::pop_front);
            pairs.push((Some(item), index.and_then(|index| unpaired[index].take())));
        }
        pairs.extend(unpaired.into_iter().flatten().map(|new| (None, Some(new))));
        pairs
    }

    fn offsets<'p>(&self, places: impl IntoIterator<Item = &'p Place>) -> Vec<usize> {
        let places = places.into_iter().filter(|place| self.is(&place.file));
        places.filter_map(offset).collect()
    }
}

fn offset(place: &Place) -> Option<usize> {
    place.span.as_ref().map(|span| span.value.start)
}

impl Reload<'_> {
    pub fn risks(&self) -> Vec<Risk> {
        // Nothing is active in a runtime that does not start.
        let nothing = Config::default();
        let starts_now = self.before.refuses_to_start && !self.after.refuses_to_start;
        let before = if starts_now { &nothing } else { self.before };
        let edited = self.edited;
        let mut risks = Vec::new();
        let mut add = |text, offsets| risks.push(Risk { text, offsets });
        for (old, new) in edited.pair(&before.handlers, &self.after.handlers, |one| &one.place) {
            if let Some(text) = self.of_handler(old, new) {
                let places = old
                    .iter()
                    .flat_map(|old| old.matcher_place.iter().chain([&old.place]));
                add(text, edited.offsets(places));
            }
        }
        for (old, new) in edited.pair(&before.rules, &self.after.rules, |one| &one.place) {
            if let Some(text) = of_rule(old, new) {
                add(text, edited.offsets(old.map(|old| &old.place)));
            }
        }
        for text in self.of_settings() {
            add(text, Vec::new());
        }
        risks
    }

    fn of_handler(&self, old: Option<&Handler>, new: Option<&Handler>) -> Option<String> {
        let named = old.or(new)?;
        let name = format!("the {} handler `{}`", named.event, clip(&named.label(), 80));
        let Some(new) = new else {
            return Some(format!("deactivates {name}"));
        };
        // These are all that an edit can change.
        let is_same = |old: &Handler| {
            (&old.event, &old.matcher, &old.filter, &old.kind)
                == (&new.event, &new.matcher, &new.filter, &new.kind)
        };
        if old.is_some_and(is_same) {
            return None;
        }
        let event = self.runtime.event(&new.event);
        if event.is_none_or(|event| event.affects_calls()) {
            return Some(format!(
                "activates {name}, which can decide or rewrite calls"
            ));
        }
        if matches!(
            new.kind,
            HandlerKind::Http { .. } | HandlerKind::McpTool { .. }
        ) {
            return Some(format!("activates {name}, which calls a server"));
        }
        let loss = self.loss(old?, new)?;
        Some(format!("deactivates {name}: {loss}"))
    }

    /// What a handler that has no say on calls does now, and would no longer do.
    fn loss(&self, old: &Handler, new: &Handler) -> Option<String> {
        let event = self.runtime.event(&old.event)?;
        if event.point == Some(LoopPoint::Prompt) && old.kind != new.kind {
            return Some("it may block prompts now, by failing".into());
        }
        if !self.is_intended {
            return None;
        }
        if self.runtime.reviews_handlers() {
            return Some("it is skipped until each user has reviewed it again".into());
        }
        if old.event != new.event {
            return Some("it gets another payload under the new name".into());
        }
        let script = |handler| {
            let project = &self.setup.layout.project;
            script::find(handler, project, self.runtime.conventions()).map(|script| script.path)
        };
        let found = script(old).filter(|path| self.setup.disk.kind(path).is_some());
        if found.is_some() && found != script(new) {
            return Some("its script is no longer found".into());
        }
        if old.matcher == new.matcher {
            return None;
        }
        let selects = |handler, tool| probe::selects(self.runtime, event, handler, tool);
        let mut tools = self.runtime.tools().iter().map(|tool| tool.name);
        let lost = tools.find(|tool| selects(old, *tool) && !selects(new, *tool))?;
        Some(format!("it is no longer called for {lost}"))
    }

    /// The scopes that were not loaded are out of sight, and a setting can override any of them. So
    /// a file that stops being ignored is judged by its keys, and not by their effect here.
    fn of_settings(&self) -> Vec<String> {
        let EditedFile { path, text, .. } = self.edited;
        let (before, after) = (
            self.reasons_to_ignore(self.before),
            self.reasons_to_ignore(self.after),
        );
        if before == after {
            return Vec::new();
        }
        if before.is_empty() {
            let text = "deactivates the whole file, which is then ignored";
            return Vec::from_iter(self.is_intended.then(|| text.into()));
        }
        let plugins = self.runtime.conventions().plugins.as_ref();
        if plugins.is_some_and(|plugins| path.ends_with(plugins.manifest)) {
            return vec![
                "activates the plugin, with any programs and servers that it ships".into(),
            ];
        }
        let Some(document) = Document::any_json(path, text) else {
            return vec!["activates settings that could not be read".into()];
        };
        let mut risks = Vec::new();
        for (keys, _) in setting_values(document.root().value) {
            if !matches!(
                SettingEffect::of(&keys),
                SettingEffect::Inert | SettingEffect::Additive
            ) {
                risks.push(format!("activates the setting `{}`", keys.join(".")));
            }
        }
        let directories = self.after.directories.iter();
        let added = directories.filter(|one| !self.before.directories.contains(one));
        risks.extend(added.map(|one| format!("activates the working directory {}", one.display())));
        risks
    }

    fn reasons_to_ignore<'c>(&self, config: &'c Config) -> Vec<&'c str> {
        let faults = config.faults.iter();
        faults
            .filter(|fault| fault.kind == Some(RuleId::FileIgnored))
            .filter(|fault| {
                fault
                    .place
                    .as_ref()
                    .is_some_and(|at| self.edited.is(&at.file))
            })
            .map(|fault| fault.why.text.as_str())
            .collect()
    }
}

/// An edit to a rule is offered only where the new text matches all that the old one does.
fn of_rule(old: Option<&Rule>, new: Option<&Rule>) -> Option<String> {
    let Some(new) = new else {
        return old.map(|old| format!("deactivates the {} rule {}", old.behavior, old.text));
    };
    let is_same = old.is_some_and(|old| (old.behavior, &old.text) == (new.behavior, &new.text));
    // An ask rule can outrank a deny rule, also one of a scope that was not loaded.
    let only_restricts = new.behavior == Behavior::Deny && !new.is_exception();
    (!is_same && !only_restricts)
        .then(|| format!("activates the {} rule {}", new.behavior, new.text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_move_with_the_edits_before_them() {
        let edits = vec![
            Edit::replace(4..5, "xyz"),
            Edit::delete(0..2),
            Edit::delete(1..3),
        ];
        let edited = EditedFile::new(PathBuf::new(), "abcdefg", edits);
        assert_eq!(edited.text, "cdxyzfg");
        assert_eq!([2, 4, 5, 6].map(|at| edited.moved(at)), [0, 2, 5, 6]);
    }
}
