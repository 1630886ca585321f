//! Whether a path may be read or changed: `Read(…)` and `Edit(…)` rules, the working folders and protected paths.

use std::path::{Path, PathBuf};

use super::judgement::{Judgement, Standing, specifiers};
use super::protected::is_protected;
use crate::engine::path::{normalize, resolve};
use crate::engine::rule::path::covering;
use crate::engine::state::SessionState;
use crate::settings::{Behavior, Scope};
use crate::spec::clause;

/// A path as a tool takes it.
pub fn absolute(path: &str, state: &SessionState) -> PathBuf {
    let path = path.trim();
    let in_home = path.strip_prefix("~/").or((path == "~").then_some(""));
    normalize(&in_home.map_or_else(|| state.cwd.join(path), |rest| state.layout.home.join(rest)))
}

pub fn is_working(path: &Path, state: &SessionState) -> bool {
    let folders = || std::iter::once(&state.layout.project).chain(&state.config.directories);
    folders()
        .any(|folder| path.starts_with(folder) || path.starts_with(resolve(folder, state.disk)))
}

/// The folders that a specifier counts from, and its gitignore pattern there.
fn anchored(
    specifier: &str,
    scope: Scope,
    top_level: bool,
    state: &SessionState,
) -> (Vec<PathBuf>, String) {
    let (roots, pattern) = if specifier.starts_with("//") {
        (vec!["/".into()], &specifier[1..])
    } else if specifier.starts_with("~/") {
        (vec![state.layout.home.clone()], &specifier[1..])
    } else if specifier.starts_with('/') {
        (
            vec![if scope == Scope::User {
                state.layout.home.join(".claude")
            } else {
                state.layout.project.clone()
            }],
            specifier,
        )
    } else {
        (
            vec![state.layout.project.clone(), state.cwd.into()],
            specifier.strip_prefix("./").unwrap_or(specifier),
        )
    };
    let pattern = pattern.trim_end().replace("//", "/");
    let pattern = match pattern.strip_suffix("/**") {
        Some("") => "*".into(),
        Some(folder) if top_level && !folder.contains('/') && folder != "**" => {
            format!("/{folder}")
        }
        Some(folder) => folder.into(),
        None => pattern,
    };
    (roots, pattern)
}

/// Whether the pattern of an `if` rule matches. One that starts with `*` is also tried on the full path, as plain text.
pub fn selects(specifier: &str, path: &Path, state: &SessionState) -> bool {
    let (roots, pattern) = anchored(specifier, Scope::Project, true, state);
    let covers = |path: &Path| {
        roots.iter().any(|root| {
            path.strip_prefix(root)
                .is_ok_and(|rest| covering(&[&pattern], rest).is_some())
        })
    };
    covers(path)
        || covers(&resolve(path, state.disk))
        || (specifier.starts_with('*')
            && crate::engine::rule::wildcard(specifier, &path.to_string_lossy()))
}

/// The `Read(…)` or `Edit(…)` rule that covers one spelling of a path.
fn rule_for(tool: &str, behavior: Behavior, path: &Path, state: &SessionState) -> Option<usize> {
    let anchor = |(index, specifier): (usize, String)| {
        (
            index,
            anchored(
                &specifier,
                state.config.rules[index].scope,
                behavior == Behavior::Allow,
                state,
            ),
        )
    };
    let rules: Vec<_> = specifiers(tool, behavior, state).map(anchor).collect();
    let mut roots: Vec<_> = rules.iter().flat_map(|(_, (roots, _))| roots).collect();
    roots.sort();
    roots.dedup();
    roots.into_iter().find_map(|root| {
        let here = rules.iter().filter(|(_, (roots, _))| roots.contains(root));
        let (indexes, patterns): (Vec<usize>, Vec<_>) = here
            .map(|(index, (_, pattern))| (index, pattern.as_str()))
            .unzip();
        Some(indexes[covering(&patterns, path.strip_prefix(root).ok()?)?])
    })
}

/// A deny or ask rule needs one spelling of a link, and an allow rule needs both.
pub fn ruled(
    tool: &str,
    behavior: Behavior,
    path: &Path,
    state: &SessionState,
) -> Option<Judgement> {
    specifiers(tool, behavior, state).next()?;
    let (written, real) = (
        rule_for(tool, behavior, path, state),
        rule_for(tool, behavior, &resolve(path, state.disk), state),
    );
    let index = if behavior == Behavior::Allow {
        real.and(written)
    } else {
        written.or(real)
    }?;
    Some(Judgement::by_rule(index, clause!("path.pattern"), state))
}

fn restricted(tool: &str, path: &Path, state: &SessionState) -> Option<Judgement> {
    ruled(tool, Behavior::Deny, path, state).or_else(|| ruled(tool, Behavior::Ask, path, state))
}

fn is_inside(path: &Path, state: &SessionState) -> bool {
    is_working(path, state) && is_working(&resolve(path, state.disk), state)
}

/// Whether a shell command may touch the path, which it judges by where the path really leads.
pub fn is_open(tool: &str, path: &Path, state: &SessionState) -> bool {
    let real = resolve(path, state.disk);
    is_working(&real, state)
        || ruled(
            tool,
            Behavior::Allow,
            if tool == "Read" { &real } else { path },
            state,
        )
        .is_some()
}

/// A link that leads out of the working folders is beyond a hook's say.
pub fn outside_for_writing(path: &Path, state: &SessionState) -> Judgement {
    let text = format!(
        "{} leads out of the working folders through a link",
        path.display()
    );
    if is_working(path, state) {
        Judgement::new(Standing::Guarded, clause!("path.links"), text)
    } else {
        outside(path)
    }
}

pub fn outside(path: &Path) -> Judgement {
    Judgement::new(
        Standing::Unmatched,
        clause!("path.outside"),
        format!("{} is outside the working folders", path.display()),
    )
}

pub fn reading(path: &Path, state: &SessionState) -> Judgement {
    let inside = || {
        is_inside(path, state).then(|| {
            Judgement::new(
                Standing::Allowed,
                clause!("path.outside"),
                "reading in the working folders needs no approval",
            )
        })
    };
    restricted("Read", path, state)
        .or_else(|| ruled("Read", Behavior::Allow, path, state))
        .or_else(inside)
        .or_else(|| ruled("Edit", Behavior::Allow, path, state))
        .unwrap_or_else(|| outside(path))
}

pub fn protection(path: &Path, state: &SessionState) -> Option<Judgement> {
    let protected = is_protected(path, state) || is_protected(&resolve(path, state.disk), state);
    protected.then(|| {
        Judgement::new(
            Standing::Guarded,
            clause!("path.protected"),
            format!("{} is a protected path", path.display()),
        )
    })
}

pub fn writing(path: &Path, state: &SessionState) -> Judgement {
    let link = state.disk.link(path).map(|_| {
        Judgement::new(
            Standing::Denied,
            clause!("path.links"),
            "no tool writes to a link itself",
        )
    });
    if let Some(judgement) = restricted("Edit", path, state)
        .into_iter()
        .chain(link)
        .chain(protection(path, state))
        .reduce(Judgement::and)
    {
        return judgement;
    }
    allowed_writing(path, state).unwrap_or_else(|| {
        if is_inside(path, state) {
            super::unmatched()
        } else {
            outside_for_writing(path, state)
        }
    })
}

/// The mode or the rule that allows a change there, if one does.
pub fn allowed_writing(path: &Path, state: &SessionState) -> Option<Judgement> {
    if is_inside(path, state) && ["acceptEdits", "auto"].contains(&state.mode) {
        return Some(Judgement::new(
            Standing::Allowed,
            clause!("mode.accept-edits"),
            format!("{} mode allows changes in the working folders", state.mode),
        ));
    }
    ruled("Edit", Behavior::Allow, path, state)
}
