//! Writing the markers into every source of hooks in a case's scratch directories.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::scratch::Scratch;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::{Config, Handler, HandlerKind};
use hookrig_core::syntax::edit;
use hookrig_core::text::{BYTE_ORDER_MARK, Encoding};
use hookrig_runtimes::Adapter;
use hookrig_runtimes::live::markers::Markers;
use hookrig_runtimes::live::{Driver, MarkedSource};

pub fn plant(
    runtime: &dyn Adapter,
    config: &Config,
    scratch: &mut Scratch,
    markers: &mut Markers,
) -> anyhow::Result<Vec<MarkedSource>> {
    let driver = runtime.driver();
    let mut planted = Vec::new();
    for file in sources(runtime, config, &scratch.layout) {
        let Ok(bytes) = scratch.bytes(&file) else {
            continue;
        };
        // The encoding stays, for the CLI to accept or refuse. So must bytes that do not decode.
        let encoding = Encoding::of(&bytes);
        let original = encoding.decode(&bytes);
        let marks_before = markers.planted;
        if encoding.encode(&original) == bytes
            && let Some(marked) = marked(driver, &file, &original, markers)
        {
            scratch.write(&file, encoding.encode(&marked), false)?;
            planted.push(MarkedSource {
                file: file.clone(),
                original,
                marked,
            });
        }
        // A label alone cannot tell, since a runtime may fill in a command as it loads it.
        let has_too_few = markers.planted - marks_before < commands_in(&file, config).count();
        markers.missed_some |= has_too_few
            && commands_in(&file, config).any(|handler| !markers.knows(&handler.label()));
    }
    if let Some(flags) = &mut scratch.layout.flags
        && let Some(text) = marked(driver, Path::new(""), &flags.to_string(), markers)
    {
        *flags = serde_json::from_str(&text)?;
    }
    Ok(planted)
}

fn commands_in<'a>(file: &'a Path, config: &'a Config) -> impl Iterator<Item = &'a Handler> {
    config.handlers.iter().filter(move |handler| {
        handler.place.file == file && matches!(handler.kind, HandlerKind::Command(_))
    })
}

/// The usual files are marked even if the mock finds no handler in them, since the mock may be wrong.
fn sources(runtime: &dyn Adapter, config: &Config, layout: &Layout) -> BTreeSet<PathBuf> {
    let usual = runtime.profile().settings.iter();
    let mut files: BTreeSet<_> = usual.map(|(_, name)| layout.place(name)).collect();
    files.extend(layout.managed.clone());
    if let Some(plugins) = &runtime.conventions().plugins {
        files.extend(
            layout
                .plugins()
                .flat_map(|root| [root.join(plugins.hooks_file), root.join(plugins.manifest)]),
        );
    }
    files.extend(
        config
            .handlers
            .iter()
            .map(|handler| handler.place.file.clone()),
    );
    let faults = config.faults.iter();
    files.extend(faults.filter_map(|fault| Some(fault.place.as_ref()?.file.clone())));
    // The `hook:` shorthand is placed in no real file.
    files.retain(|file| file.is_absolute());
    files
}

fn marked(driver: &dyn Driver, file: &Path, text: &str, markers: &mut Markers) -> Option<String> {
    // A byte order mark stays, for the CLI to accept or refuse.
    let body = text.trim_start_matches(BYTE_ORDER_MARK);
    let byte_order_mark = &text[..text.len() - body.len()];
    let edits = driver.mark(file, body, markers)?;
    Some(format!("{byte_order_mark}{}", edit::apply(body, edits)))
}
