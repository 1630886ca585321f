//! What the reviewed files hold at a place: an excerpt to show, and an identity to know it by.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::inspect::target::Target;
use hookrig_core::diagnostic::{Excerpt, Place, Source};
use hookrig_core::settings::{Document, Handler, Node};
use hookrig_core::text::digest;
use hookrig_exec::disk::shown;
use hookrig_exec::walk::repository_of;

/// The files of the targets, each read once.
pub struct Sources<'a> {
    targets: &'a [Target],
    /// Each target by its project or plugin.
    by_root: HashMap<&'a Path, &'a Target>,
    /// The directory that holds all that was named. Outside a repository, paths count from it.
    base: PathBuf,
    files: HashMap<PathBuf, ReviewedFile>,
    /// The handler at each file, line and column.
    handlers: HashMap<(PathBuf, usize, usize), Handler>,
}

struct ReviewedFile {
    source: Source,
    /// The identity of each JSON or TOML value, by its offset.
    values: HashMap<usize, String>,
}

impl<'a> Sources<'a> {
    pub fn new(targets: &'a [Target]) -> Self {
        let mut handlers = HashMap::new();
        for target in targets {
            for handler in target.config(&target.layout(false)).handlers {
                handlers.entry(position(&handler.place)).or_insert(handler);
            }
        }
        let roots = targets.iter().filter_map(|one| Some((one.root()?, one)));
        Self {
            targets,
            by_root: roots.collect(),
            base: common_directory(targets),
            files: HashMap::new(),
            handlers,
        }
    }

    pub fn excerpt(&mut self, place: &Place) -> Option<Excerpt> {
        Excerpt::of(&self.file(&place.file).source, place)
    }

    /// The same when lines move, when the file is laid out anew, and in another checkout. It differs
    /// in another project, under another event or matcher, and for another handler.
    pub fn identity(&mut self, place: &Place) -> String {
        let subject = match self.handlers.get(&position(place)) {
            Some(one) => {
                serde_json::json!([one.event, one.matcher, one.filter, one.label()]).to_string()
            }
            None => {
                let file = self.file(&place.file);
                let span = place.span.as_ref();
                let value = span.and_then(|span| file.values.get(&span.value.start));
                value
                    .cloned()
                    .unwrap_or_else(|| text_at(&file.source, place))
            }
        };
        let top = repository_of(&place.file).unwrap_or(&self.base);
        let name = place.file.strip_prefix(top).unwrap_or(&place.file);
        format!("{}\n{subject}", name.display())
    }

    /// The identity that 0.1.0 gave a place, and whether that is a handler's.
    pub fn old_identity(&mut self, place: &Place) -> (String, bool) {
        let root = self.root_of(&place.file);
        let inside = root.and_then(|root| place.file.strip_prefix(root).ok());
        let name = inside.unwrap_or(Path::new(place.file.file_name().unwrap_or_default()));
        let handler = self.handlers.get(&position(place));
        let handler = handler.map(|one| format!("{}{}", one.event, one.label()));
        let is_handler = handler.is_some();
        let subject = handler.unwrap_or_else(|| text_at(&self.file(&place.file).source, place));
        let subject: String = subject.split_whitespace().collect();
        (format!("{}\n{subject}", name.display()), is_handler)
    }

    /// A message without what differs between checkouts and runs: its project's path, and numbers.
    pub fn stable_wording(&self, message: &str, place: &Place) -> String {
        let mut text = message.to_owned();
        if let Some(root) = self.root_of(&place.file) {
            for path in [root.to_string_lossy().into(), shown(root)] {
                text = text.replace(&format!("{path}/"), "");
            }
        }
        text.retain(|c| !c.is_ascii_digit());
        text
    }

    /// The innermost project or plugin that holds the file.
    fn root_of(&self, file: &Path) -> Option<&'a Path> {
        let target = file
            .ancestors()
            .find_map(|path| self.by_root.get(path).copied());
        target?.root()
    }

    /// Read as the targets read it, so that a link in an audited directory shows nothing from outside.
    fn file(&mut self, file: &Path) -> &ReviewedFile {
        let targets = self.targets;
        self.files.entry(file.into()).or_insert_with(|| {
            let text = targets.iter().find_map(|one| one.disk().read(file).ok());
            let text = text.unwrap_or_default();
            let mut values = HashMap::new();
            let document = Document::any_json(file, &text);
            if let Some(document) = document.or_else(|| Document::toml(file, &text).ok()) {
                identify_values(document.root(), "", &mut values);
            }
            ReviewedFile {
                source: Source::new(text),
                values,
            }
        })
    }
}

fn position(place: &Place) -> (PathBuf, usize, usize) {
    (place.file.clone(), place.line, place.column)
}

fn common_directory(targets: &[Target]) -> PathBuf {
    let mut paths = Vec::new();
    for target in targets {
        paths.extend(target.named.as_deref());
        paths.extend(
            target
                .root()
                .or(target.file.as_deref().and_then(Path::parent)),
        );
    }
    let mut candidates = paths.first().into_iter().flat_map(|path| path.ancestors());
    let common = candidates.find(|directory| paths.iter().all(|path| path.starts_with(directory)));
    common.map(PathBuf::from).unwrap_or_default()
}

/// A value is known by its content and by the keys that lead to it, which name its event. A field of
/// an object in a list, such as a matcher or a timeout, is known by all of that object too.
fn identify_values(node: Node, path: &str, values: &mut HashMap<usize, String>) {
    let content = |node: Node| digest(node.value.to_string().bytes());
    let mut add = |node: Node, identity: String| {
        if let Some(span) = node.place().span {
            values.insert(span.value.start, identity);
        }
    };
    for (key, field) in node.fields() {
        add(field, format!("{path}/{key} {}", content(field)));
    }
    for item in node.items() {
        add(item, format!("{path} {}", content(item)));
    }
    for (key, field) in node.fields() {
        identify_values(field, &format!("{path}/{key}"), values);
    }
    for item in node.items() {
        identify_values(item, path, values);
        let whole = content(item);
        let fields = item.fields().filter_map(|(_, field)| field.place().span);
        for span in fields {
            values.entry(span.value.start).or_default().push_str(&whole);
        }
    }
}

/// The text at a place. Of a list or an object, that is its key alone.
fn text_at(source: &Source, place: &Place) -> String {
    let Some(span) = &place.span else {
        return source.line(place.line).unwrap_or_default().trim().into();
    };
    let value = source.get(span.value.clone()).unwrap_or_default();
    let bytes = match &span.key {
        Some(key) if value.starts_with(['[', '{']) => key.clone(),
        _ => span.whole(),
    };
    source.get(bytes).unwrap_or_default().into()
}
