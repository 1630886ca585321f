//! The paths that no rule and no hook can open for writing.

use std::path::Path;

use super::judgement::{ApprovalLevel, Judgement};
use hookrig_core::engine::path::resolve;
use hookrig_core::engine::state::SessionState;
use hookrig_core::spec::clause;

const DIRECTORIES: &str =
    ".git .config/git .vscode .idea .husky .cargo .devcontainer .yarn .mvn .claude";

const FILES: &str = ".gitconfig .gitmodules .bashrc .bash_profile .bash_login .bash_aliases .bash_logout .zshrc \
    .zprofile .zshenv .zlogin .zlogout .profile .envrc .npmrc .yarnrc .yarnrc.yml .pnp.cjs .pnp.loader.mjs \
    .pnpmfile.cjs bunfig.toml .bunfig.toml .bazelrc .bazelversion .bazeliskrc .pre-commit-config.yaml lefthook.yml \
    lefthook.yaml .lefthook.yml .lefthook.yaml gradle-wrapper.properties maven-wrapper.properties .devcontainer.json \
    .ripgreprc pyrightconfig.json .mcp.json .claude.json";

/// The objection to changing a path that is protected, or that leads to one.
pub fn objection(path: &Path, state: &SessionState) -> Option<Judgement> {
    if !is_protected(path, state) && !is_protected(&resolve(path, state.disk), state) {
        return None;
    }
    Some(Judgement::new(
        ApprovalLevel::AsksUnlessBypassed,
        clause!("path.protected"),
        format!("{} is a protected path", path.display()),
    ))
}

fn is_protected(path: &Path, state: &SessionState) -> bool {
    if let Some(plugin) = state
        .layout
        .plugins()
        .find(|plugin| path.starts_with(plugin))
        && path.starts_with(plugin)
    {
        return true;
    }
    let text = format!("{}/", path.to_string_lossy().to_lowercase());
    // Claude Code keeps its own worktrees there, and they are edited like any project.
    let text = text.replace("/.claude/worktrees/", "/");
    let is_in_a_directory = DIRECTORIES
        .split(' ')
        .any(|directory| text.contains(&format!("/{directory}/")));
    let is_a_file = FILES
        .split(' ')
        .any(|file| text.ends_with(&format!("/{file}/")));
    is_in_a_directory || is_a_file
}
