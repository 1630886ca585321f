//! Whether a path may be read or changed, by its rules, the working directories and the protected paths.

use std::path::{Path, PathBuf};

use super::super::transcript;
use super::judgement::{ApprovalLevel, Judgement};
use super::path_rules::{FileAccess, judge_by_path_rule};
use super::protected;
use hookrig_core::engine::path::{normalize, resolve};
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::Behavior;
use hookrig_core::spec::clause;

const MEMORY_DIRECTORIES: [&str; 3] = [
    ".claude/agent-memory",
    ".claude/agent-memory-local",
    "~/.claude/agent-memory",
];

/// The setting under `permissions`. While it is on, `Config::other` has a key of this name.
pub const BLOCKS_OUTSIDE_READS: &str = "blockReadsOutsideWorkingDirectories";

/// Resolves a path as a tool does: from the working directory, or from the home after `~`.
pub fn absolute(path: &str, state: &SessionState) -> PathBuf {
    absolute_from(state.cwd, path, state)
}

pub fn absolute_from(directory: &Path, path: &str, state: &SessionState) -> PathBuf {
    let path = path.trim();
    if path == "~" {
        return state.layout.home.clone();
    }
    match path.strip_prefix("~/") {
        Some(in_home) => normalize(&state.layout.home.join(in_home)),
        None => normalize(&directory.join(path)),
    }
}

/// Judges a call to Read, Glob or Grep.
pub fn reading(path: &Path, state: &SessionState) -> Judgement {
    let by_read_rule = restricted(FileAccess::Read, path, state)
        .or_else(|| judge_by_path_rule(FileAccess::Read, Behavior::Allow, path, state));
    if let Some(judgement) = by_read_rule {
        return judgement;
    }
    if let Some(memory) = as_agent_memory(path, state) {
        return memory;
    }
    if stays_inside(path, state) {
        return Judgement::allowed(
            clause!("path.outside"),
            "reading in the working directories needs no approval",
        );
    }
    if blocks_outside_reads(state) {
        let text = format!(
            "{BLOCKS_OUTSIDE_READS} is on, and {} is outside",
            path.display()
        );
        return Judgement::new(ApprovalLevel::Denied, clause!("path.outside"), text);
    }
    // What may be changed may be read.
    judge_by_path_rule(FileAccess::Write, Behavior::Allow, path, state)
        .unwrap_or_else(|| outside(path))
}

/// Judges a call to an editing tool.
pub fn writing(path: &Path, state: &SessionState) -> Judgement {
    if restricted(FileAccess::Write, path, state).is_none()
        && let Some(memory) = as_agent_memory(path, state)
    {
        return memory;
    }
    let objections = [
        restricted(FileAccess::Write, path, state),
        written_link(path, state),
        protected::objection(path, state),
    ];
    if let Some(objection) = Judgement::strongest(objections.into_iter().flatten()) {
        return objection;
    }
    if let Some(allowed) = allowed_writing(path, state) {
        return allowed;
    }
    if stays_inside(path, state) {
        return Judgement::no_rule();
    }
    outside_for_writing(path, state)
}

/// The mode or the rule that allows a change there, if one does.
pub fn allowed_writing(path: &Path, state: &SessionState) -> Option<Judgement> {
    if matches!(state.mode, "acceptEdits" | "auto") && stays_inside(path, state) {
        return Some(Judgement::allowed(
            clause!("mode.accept-edits"),
            format!(
                "{} mode allows changes in the working directories",
                state.mode
            ),
        ));
    }
    judge_by_path_rule(FileAccess::Write, Behavior::Allow, path, state)
}

/// Whether a shell command may touch the path, which it judges by where the path really leads.
pub fn is_open_to_the_shell(access: FileAccess, path: &Path, state: &SessionState) -> bool {
    let real = resolve(path, state.disk);
    if is_working(&real, state) {
        return true;
    }
    // Observed: to read through a link, a rule for its target is enough.
    let judged = match access {
        FileAccess::Read => &real,
        FileAccess::Write => path,
    };
    judge_by_path_rule(access, Behavior::Allow, judged, state).is_some()
}

/// Whether the path, as written, is in the project or in one of `additionalDirectories`.
pub fn is_working(path: &Path, state: &SessionState) -> bool {
    std::iter::once(state.checkout())
        .chain(state.config.directories.iter().map(PathBuf::as_path))
        .any(|directory| {
            path.starts_with(directory) || path.starts_with(resolve(directory, state.disk))
        })
}

pub fn outside(path: &Path) -> Judgement {
    Judgement::asks(
        clause!("path.outside"),
        format!("{} is outside the working directories", path.display()),
    )
}

/// Judges a write outside the working directories. A hook cannot approve one that gets there through a
/// link.
pub fn outside_for_writing(path: &Path, state: &SessionState) -> Judgement {
    if !is_working(path, state) {
        return outside(path);
    }
    Judgement::new(
        ApprovalLevel::AsksUnlessBypassed,
        clause!("path.links"),
        format!(
            "{} leads out of the working directories through a link",
            path.display()
        ),
    )
}

/// Allows Markdown in the directories of auto memory and of the subagents' memory, for any agent.
fn as_agent_memory(path: &Path, state: &SessionState) -> Option<Judgement> {
    if path.extension()? != "md" {
        return None;
    }
    let of_agents = MEMORY_DIRECTORIES
        .iter()
        .map(|name| state.layout.place(name));
    let mut directories = of_agents.chain(auto_memory(state));
    let directory = directories.find(|directory| path.starts_with(directory))?;
    if !resolve(path, state.disk).starts_with(directory) {
        return None;
    }
    Some(Judgement::allowed(
        clause!("agent.memory"),
        "an agent's memory needs no approval",
    ))
}

fn auto_memory(state: &SessionState) -> Option<PathBuf> {
    let settings = &state.config.other;
    if settings
        .get("autoMemoryEnabled")
        .is_some_and(|enabled| enabled == false)
    {
        return None;
    }
    match settings
        .get("autoMemoryDirectory")
        .and_then(|path| path.as_str())
    {
        Some(path) if path.starts_with(['/', '~']) => Some(absolute(path, state)),
        _ => Some(transcript::directory(state.layout).join("memory")),
    }
}

/// Whether the settings forbid reading outside the working directories, in any mode.
pub fn blocks_outside_reads(state: &SessionState) -> bool {
    state.config.other.contains_key(BLOCKS_OUTSIDE_READS)
}

fn stays_inside(path: &Path, state: &SessionState) -> bool {
    is_working(path, state) && is_working(&resolve(path, state.disk), state)
}

fn restricted(access: FileAccess, path: &Path, state: &SessionState) -> Option<Judgement> {
    judge_by_path_rule(access, Behavior::Deny, path, state)
        .or_else(|| judge_by_path_rule(access, Behavior::Ask, path, state))
}

fn written_link(path: &Path, state: &SessionState) -> Option<Judgement> {
    state.disk.link(path).map(|_| {
        Judgement::new(
            ApprovalLevel::Denied,
            clause!("path.links"),
            "no tool writes to a link itself",
        )
    })
}
