//! Which file a path names, and whether tools may go there (gemini.input).

use std::path::{Path, PathBuf};

use crate::shared::settings::setting;
use hookrig_core::engine::path::{normalize, resolve};
use hookrig_core::engine::state::{Layout, SessionState};

/// The endings that make `.env.ENDING` a template, and not a secret.
const ENV_TEMPLATES: [&str; 4] = ["example", "sample", "template", "dist"];

/// Where a path is, relative to the project and `context.includeDirectories`.
#[derive(Debug, PartialEq, Eq)]
pub enum Location {
    /// Inside one of them, with the path relative to that directory.
    Inside(PathBuf),
    /// Inside, but on a path that no tool may touch.
    Blocked,
    Outside,
}

/// Where the CLI keeps this project's chats and plans.
pub fn temporary_directory(layout: &Layout) -> PathBuf {
    layout.home.join(".gemini/tmp/project")
}

pub fn plans_directory(state: &SessionState) -> PathBuf {
    match setting(state.config, &["general", "plan", "directory"]).as_str() {
        Some(directory) => normalize(&state.layout.project.join(directory)),
        None => temporary_directory(state.layout)
            .join(state.session)
            .join("plans"),
    }
}

/// Resolves a path from the project, following links. A `~` is not expanded.
pub fn real_path(written: &str, state: &SessionState) -> PathBuf {
    resolve(&normalize(&state.layout.project.join(written)), state.disk)
}

/// The file that a file tool takes a path to mean.
pub fn file_named(written: &str, state: &SessionState) -> PathBuf {
    // Models copy the `@` of a mention, so it is dropped unless a file really has it.
    let first_name = written.split('/').next().unwrap_or_default();
    let exists = state
        .disk
        .kind(&state.layout.project.join(first_name))
        .is_some();
    let path = match written.strip_prefix('@') {
        Some(rest) if !exists => rest.trim_start_matches('/'),
        _ => written,
    };
    real_path(&percent_decoded(path), state)
}

/// Decodes `%XX` escapes in a path. Observed: `%2Eenv` is taken for `.env`.
fn percent_decoded(path: &str) -> String {
    // Form decoding gives the same result, once its three special characters are escaped.
    let field = path
        .replace('+', "%2B")
        .replace('&', "%26")
        .replace('=', "%3D");
    let decoded = url::form_urlencoded::parse(field.as_bytes()).next();
    decoded.map(|(path, _)| path.into()).unwrap_or_default()
}

/// The file that a path means while planning, when it must be a plan (gemini.plan).
pub fn plan_named(written: &str, state: &SessionState) -> Result<PathBuf, String> {
    let plans = resolve(&plans_directory(state), state.disk);
    let from_the_project = real_path(written.trim(), state);
    let from_the_plans = resolve(&normalize(&plans.join(written.trim())), state.disk);
    [from_the_project, from_the_plans]
        .into_iter()
        .find(|file| file.starts_with(&plans))
        .ok_or_else(|| format!("{written} is not in the plans directory"))
}

/// The file that `write_file` or `replace` changes.
pub fn file_to_change(written: &str, state: &SessionState) -> Result<PathBuf, String> {
    if state.mode == "plan" {
        return plan_named(written, state);
    }
    Ok(file_named(written, state))
}

/// Whether a path is in the project. The policy's checks on a shell command know no other
/// directory, and no blocked paths.
pub fn is_in_the_project(real: &Path, state: &SessionState) -> bool {
    real.starts_with(&state.layout.project)
}

pub fn locate(real: &Path, state: &SessionState) -> Location {
    let listed = std::iter::once(&state.layout.project).chain(&state.config.directories);
    // The directory of a skill joins the workspace once the skill is active.
    let of_skills = state
        .progress
        .loaded_files
        .iter()
        .filter_map(|skill| skill.parent());
    let mut directories = listed.map(PathBuf::as_path).chain(of_skills);
    let Some(inside) = directories.find_map(|directory| real.strip_prefix(directory).ok()) else {
        return Location::Outside;
    };
    if plain_names(inside).any(|name| is_blocked(&name)) {
        return Location::Blocked;
    }
    Location::Inside(inside.into())
}

/// Fails unless a tool's input may name this path.
pub fn check_access(real: &Path, state: &SessionState) -> Result<(), String> {
    let is_the_clis_own = real.starts_with(temporary_directory(state.layout))
        || real == state.layout.home.join(".gemini/GEMINI.md");
    match locate(real, state) {
        Location::Inside(_) => Ok(()),
        _ if is_the_clis_own => Ok(()),
        Location::Blocked => Err(format!(
            "{} is a path that tools may not touch",
            real.display()
        )),
        Location::Outside => Err(format!("{} is outside the workspace", real.display())),
    }
}

/// The components of a path as Windows would read them, which the CLI does on every system: in
/// lower case, and without a `:stream` or trailing dots.
pub fn plain_names(path: &Path) -> impl Iterator<Item = String> {
    path.iter().map(|name| {
        let name = name.to_string_lossy().to_lowercase();
        let file = name.split(':').next().unwrap_or_default();
        file.trim_end_matches([' ', '.']).to_owned()
    })
}

fn is_blocked(name: &str) -> bool {
    if let Some(ending) = name.strip_prefix(".env.") {
        return !ENV_TEMPLATES.contains(&ending);
    }
    let is_credentials = name.starts_with("gha-creds-") && name.ends_with(".json");
    is_credentials || [".git", ".env", "node_modules"].contains(&name)
}
