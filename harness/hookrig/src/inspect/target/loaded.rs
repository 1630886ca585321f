//! A target as the runtime loads it, with the text of its files.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::Target;
use crate::inspect::settings_files;
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::state::{Layout, SessionState};
use hookrig_core::settings::Config;
use hookrig_runtimes::Adapter;

/// A target, loaded from its real directories. Unlike a `Setup`, it needs no copy and runs nothing.
pub struct LoadedTarget<'a> {
    pub target: &'a Target,
    pub runtime: &'static dyn Adapter,
    pub layout: Layout,
    pub config: Config,
    pub disk: &'a dyn Disk,
    texts: RefCell<HashMap<PathBuf, Option<Rc<str>>>>,
}

impl<'a> LoadedTarget<'a> {
    pub fn load(target: &'a Target, user: bool, disk: &'a dyn Disk) -> Self {
        let layout = target.layout(user);
        Self {
            target,
            runtime: target.runtime.runtime(),
            config: target.config_on(&layout, disk),
            layout,
            disk,
            texts: RefCell::default(),
        }
    }

    pub fn state(&self) -> SessionState<'_> {
        SessionState::at_the_start(&self.layout, &self.config, self.disk)
    }

    /// None unless the file is UTF-8. In any other, the offsets of a span are not the file's.
    pub fn text(&self, file: &Path) -> Option<Rc<str>> {
        let mut texts = self.texts.borrow_mut();
        let text = texts.entry(file.into()).or_insert_with(|| {
            let bytes = self.disk.bytes(file).ok()?;
            String::from_utf8(bytes).ok().map(Rc::from)
        });
        text.clone()
    }

    /// Where one file was named, the rest of its project or plugin is only background.
    pub fn is_reviewed(&self, diagnostic: &Diagnostic) -> bool {
        match (&self.target.file, &diagnostic.place) {
            (Some(named), Some(place)) => place.file == *named,
            _ => true,
        }
    }

    /// The settings files that the target has, even those that add no handler and no rule.
    pub fn settings_files(&self) -> Vec<PathBuf> {
        let mut files = settings_files(self.runtime, &self.layout);
        files.extend(self.target.file.clone());
        let handlers = self.config.handlers.iter();
        files.extend(handlers.map(|handler| handler.place.file.clone()));
        files.sort();
        files.dedup();
        files
    }
}
