//! The CLI's own environment: `.env` files, and variables inside settings (gemini.variables).

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::options;
use crate::shared::env_file::parse_env_file;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::Config;

/// Environment variables, by name.
pub type Variables = BTreeMap<String, String>;

/// The variables that a `.env` outside `.gemini` never sets, besides `advanced.excludedEnvVars`.
const EXCLUDED: [&str; 2] = ["DEBUG", "DEBUG_MODE"];

/// The CLI's environment: the variables that it was started with, which override those of its
/// `.env`.
pub fn of_the_cli(layout: &Layout, config: &Config) -> Variables {
    let mut variables = config.env.clone();
    variables.extend(layout.env.clone());
    variables
}

/// Expands `$NAME`, `${NAME}` and `${NAME:-default}`, regardless of quotes. A variable that is not
/// set and has no default stays as written.
pub fn expand(text: &str, variables: &Variables) -> String {
    static REFERENCE: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"\$(?:(?<bare>[[:word:]]+)|\{(?<braced>[^}]+?)(?::-(?<default>[^}]*))?\})";
        Regex::new(pattern).expect("it is valid")
    });
    if !text.contains('$') {
        return text.into();
    }
    let expanded = REFERENCE.replace_all(text, |found: &Captures| value_of(found, variables));
    expanded.into_owned()
}

fn value_of(reference: &Captures, variables: &Variables) -> String {
    let name = reference.name("bare").or(reference.name("braced"));
    let value = name.and_then(|name| variables.get(name.as_str()));
    match (value, reference.name("default")) {
        (Some(value), None) => value.clone(),
        (Some(value), Some(_)) if !value.is_empty() => value.clone(),
        (_, Some(default)) => default.as_str().into(),
        (None, None) => reference[0].into(),
    }
}

/// The variables that the first `.env` found adds to the CLI's environment (gemini.env-file).
pub fn from_env_file(layout: &Layout, config: &Config, disk: &dyn Disk) -> Variables {
    let Some(file) = env_file(layout, config, disk) else {
        return Variables::new();
    };
    let mut variables = parse_env_file(&disk.read(&file).unwrap_or_default());
    variables.retain(|name, _| !layout.env.contains_key(name));
    if !file.ends_with(".gemini/.env") {
        let listed = options::list(config, &["advanced", "excludedEnvVars"]).unwrap_or_default();
        for name in listed.into_iter().chain(EXCLUDED) {
            variables.remove(name);
        }
    }
    variables
}

fn env_file(layout: &Layout, config: &Config, disk: &dyn Disk) -> Option<PathBuf> {
    let mut names = vec![".gemini/.env", ".env", "~/.gemini/.env", "~/.env"];
    if options::is_on(config, &["advanced", "ignoreLocalEnv"]) {
        names.retain(|name| *name != ".env");
    }
    let mut files = names.into_iter().map(|name| layout.place(name));
    files.find(|file| disk.kind(file).is_some())
}
