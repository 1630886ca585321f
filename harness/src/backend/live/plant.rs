//! Writing the markers into every source of hooks in a case's scratch folders.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::edit;
use crate::engine::host::Disk;
use crate::engine::state::Layout;
use crate::live::markers::Markers;
use crate::live::{Driver, MarkedSource};
use crate::runtime::Adapter;
use crate::scratch::Scratch;
use crate::settings::Config;

pub fn plant(
    runtime: &dyn Adapter,
    config: &Config,
    scratch: &mut Scratch,
    markers: &mut Markers,
) -> anyhow::Result<Vec<MarkedSource>> {
    let driver = runtime.driver();
    let mut planted = Vec::new();
    for file in sources(runtime, config, &scratch.layout) {
        if let Ok(original) = scratch.read(&file)
            && let Some(marked) = marked(driver, &file, &original, markers)
        {
            scratch.write(&file, &marked, false)?;
            planted.push(MarkedSource {
                file,
                original,
                marked,
            });
        }
    }
    if let Some(flags) = &mut scratch.layout.flags
        && let Some(text) = marked(driver, Path::new(""), &flags.to_string(), markers)
    {
        *flags = serde_json::from_str(&text)?;
    }
    Ok(planted)
}

/// The usual files are marked even if the mock finds no handler in them, since the mock may be wrong.
fn sources(runtime: &dyn Adapter, config: &Config, layout: &Layout) -> BTreeSet<PathBuf> {
    let usual = runtime.profile().settings.iter();
    let mut files: BTreeSet<_> = usual.map(|(_, name)| layout.place(name)).collect();
    files.extend(layout.managed.clone());
    if let (Some(root), Some(plugins)) = (&layout.plugin, &runtime.conventions().plugins) {
        files.extend([root.join(plugins.hooks_file), root.join(plugins.manifest)]);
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
    let body = text.trim_start_matches('\u{feff}');
    let byte_order_mark = &text[..text.len() - body.len()];
    let edits = driver.mark(file, body, markers)?;
    Some(format!("{byte_order_mark}{}", edit::apply(body, edits)))
}
