//! The paths that no rule and no hook can open for writing.

use std::path::Path;

use crate::engine::state::SessionState;

const FOLDERS: &str =
    ".git .config/git .vscode .idea .husky .cargo .devcontainer .yarn .mvn .claude";

const FILES: &str = ".gitconfig .gitmodules .bashrc .bash_profile .bash_login .bash_aliases .bash_logout .zshrc \
    .zprofile .zshenv .zlogin .zlogout .profile .envrc .npmrc .yarnrc .yarnrc.yml .pnp.cjs .pnp.loader.mjs \
    .pnpmfile.cjs bunfig.toml .bunfig.toml .bazelrc .bazelversion .bazeliskrc .pre-commit-config.yaml lefthook.yml \
    lefthook.yaml .lefthook.yml .lefthook.yaml gradle-wrapper.properties maven-wrapper.properties .devcontainer.json \
    .ripgreprc pyrightconfig.json .mcp.json .claude.json";

pub fn is_protected(path: &Path, state: &SessionState) -> bool {
    let spelt =
        format!("{}/", path.to_string_lossy().to_lowercase()).replace("/.claude/worktrees/", "/");
    FOLDERS
        .split(' ')
        .any(|folder| spelt.contains(&format!("/{folder}/")))
        || FILES
            .split(' ')
            .any(|file| spelt.ends_with(&format!("/{file}/")))
        || state
            .layout
            .plugin
            .as_ref()
            .is_some_and(|plugin| path.starts_with(plugin))
}
