//! What the reviewed files hold at a place: an excerpt to show, and an identity to know it by.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::target::Target;
use hookrig_core::diagnostic::{Excerpt, Place, Source};

pub struct Sources<'a> {
    targets: &'a [Target],
    files: HashMap<PathBuf, Source>,
    /// The event and the command of the handler at each file, line and column.
    handlers: HashMap<(PathBuf, usize, usize), String>,
}

impl<'a> Sources<'a> {
    pub fn new(targets: &'a [Target]) -> Self {
        let mut handlers = HashMap::new();
        for target in targets {
            for handler in target.config(&target.layout(false)).handlers {
                let identity = format!("{} {}", handler.event, handler.label());
                let place = handler.place;
                handlers.insert((place.file, place.line, place.column), identity);
            }
        }
        Self {
            targets,
            files: HashMap::new(),
            handlers,
        }
    }

    pub fn excerpt(&mut self, place: &Place) -> Option<Excerpt> {
        Excerpt::of(self.source(&place.file), place)
    }

    /// The same when lines move, when the file is laid out anew, and in another checkout.
    pub fn identity(&mut self, place: &Place) -> String {
        let root = self.owner(&place.file).and_then(Target::root);
        let inside = root.and_then(|root| place.file.strip_prefix(root).ok());
        let name = inside.unwrap_or(Path::new(place.file.file_name().unwrap_or_default()));
        let position = (place.file.clone(), place.line, place.column);
        let subject = match self.handlers.get(&position) {
            Some(handler) => handler.clone(),
            None => subject(self.source(&place.file), place).into(),
        };
        let subject: String = subject.split_whitespace().collect();
        format!("{}\n{subject}", name.display())
    }

    /// The innermost target that holds the file.
    fn owner(&self, file: &Path) -> Option<&'a Target> {
        let holders = self.targets.iter().filter(|target| target.holds(file));
        holders.max_by_key(|target| target.root().map(|root| root.as_os_str().len()))
    }

    /// Read as the targets read it, so that a link in an audited folder shows nothing from outside.
    fn source(&mut self, file: &Path) -> &Source {
        let targets = self.targets;
        self.files.entry(file.into()).or_insert_with(|| {
            let text = targets.iter().find_map(|one| one.disk().read(file).ok());
            Source::new(text.unwrap_or_default())
        })
    }
}

/// The text at fault. A list or an object is known by its key alone, since its content changes.
fn subject<'s>(source: &'s Source, place: &Place) -> &'s str {
    let Some(span) = &place.span else {
        return source.line(place.line).unwrap_or_default();
    };
    let value = source.get(span.value.clone()).unwrap_or_default();
    let bytes = match &span.key {
        Some(key) if value.starts_with(['[', '{']) => key.clone(),
        _ => span.whole(),
    };
    source.get(bytes).unwrap_or_default()
}
