//! Putting scripts where the settings expect them.
//!
//! Many collections ship `.claude/hooks/guard.sh` beside settings that name `~/.claude/hooks/guard.sh`,
//! and leave the copying to their installer.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::settings::Config;
use hookrig_runner::scratch::Scratch;

static IN_THE_HOME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?:\$HOME|\$\{HOME\}|~)"?/"?([\w./-]+)"#).expect("a valid pattern")
});

/// Links from directories of the home that handlers name to those of the project that hold their scripts.
pub fn links(config: &Config, scratch: &Scratch) -> BTreeMap<String, String> {
    let layout = &scratch.layout;
    let mut links: BTreeMap<String, String> = BTreeMap::new();
    for handler in &config.handlers {
        for found in IN_THE_HOME.captures_iter(&handler.label()) {
            let wanted = Path::new(&found[1]);
            let names: Vec<_> = wanted.iter().collect();
            // The file's directory has to be a part of what matches, or any file of its name would do.
            let mut endings = (0..names.len().saturating_sub(1))
                .map(|skipped| names[skipped..].iter().collect::<std::path::PathBuf>());
            let is_shipped = |path: &std::path::PathBuf| {
                matches!(
                    scratch.kind(&layout.project.join(path)),
                    Some(FileKind::File { .. })
                )
            };
            if let Some(directory) = wanted
                .parent()
                .filter(|own| scratch.kind(&layout.home.join(own)).is_none())
                && !found[1].contains("..")
                && let Some(shipped) = endings.find(is_shipped)
            {
                let target = format!(
                    "{{{{project}}}}/{}",
                    shipped.parent().unwrap_or(&shipped).display()
                );
                links.insert(format!("~/{}", directory.display()), target);
            }
        }
    }
    // A link inside another would be made in the project.
    let outer: Vec<_> = links.keys().map(|name| format!("{name}/")).collect();
    links.retain(|name, _| !outer.iter().any(|top| name.starts_with(top)));
    links
}
