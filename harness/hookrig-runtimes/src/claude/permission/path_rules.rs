//! The specifiers of `Read(…)` and `Edit(…)` rules: what each is relative to, and which one covers
//! a path.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::judgement::{Judgement, specifiers};
use hookrig_core::engine::path::resolve;
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::{Behavior, Scope};
use hookrig_core::spec::clause;
use hookrig_core::syntax::path_pattern::covering;
use hookrig_core::syntax::wildcard::wildcard;

/// What a call does with a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileAccess {
    Read,
    Write,
}

impl FileAccess {
    /// The tool whose rules govern this access (path.tools).
    pub fn tool(self) -> &'static str {
        match self {
            Self::Read => "Read",
            Self::Write => "Edit",
        }
    }
}

/// A specifier as a gitignore pattern, with the directories that it is relative to.
struct Anchored {
    roots: Vec<PathBuf>,
    pattern: String,
}

/// The judgement of the rule with this behavior that covers a path, if one does.
pub fn judge_by_path_rule(
    access: FileAccess,
    behavior: Behavior,
    path: &Path,
    state: &SessionState,
) -> Option<Judgement> {
    let mut rules = Vec::new();
    for (index, specifier) in specifiers(access.tool(), behavior, state) {
        let scope = state.config.rules[index].scope;
        rules.push((index, anchor(&specifier, scope, behavior, state)));
    }
    if rules.is_empty() {
        return None;
    }
    let as_written = covering_rule(&rules, path);
    let past_links = covering_rule(&rules, &resolve(path, state.disk));
    // path.links: an allow rule needs both a link and its target, and any other rule either.
    let index = match behavior {
        Behavior::Allow => past_links.and(as_written)?,
        Behavior::Ask | Behavior::Deny => as_written.or(past_links)?,
    };
    Some(Judgement::by_rule(index, clause!("path.pattern"), state))
}

/// Whether the specifier of an `if` matches (if.path).
pub fn selects(specifier: &str, path: &Path, state: &SessionState) -> bool {
    let rule = [(0, anchor(specifier, Scope::Project, Behavior::Allow, state))];
    if covering_rule(&rule, path).is_some()
        || covering_rule(&rule, &resolve(path, state.disk)).is_some()
    {
        return true;
    }
    // A specifier that starts with `*` is also tried on the full path, as plain text.
    specifier.starts_with('*') && wildcard(specifier, &path.to_string_lossy())
}

/// Finds the rule that covers a path. The rules that share a root are one gitignore list, in which
/// a `!pattern` undoes earlier ones.
fn covering_rule(rules: &[(usize, Anchored)], path: &Path) -> Option<usize> {
    let roots: BTreeSet<_> = rules.iter().flat_map(|(_, rule)| &rule.roots).collect();
    for root in roots {
        let Ok(below_root) = path.strip_prefix(root) else {
            continue;
        };
        let (indexes, patterns): (Vec<usize>, Vec<&str>) = rules
            .iter()
            .filter(|(_, rule)| rule.roots.contains(root))
            .map(|(index, rule)| (index, rule.pattern.as_str()))
            .unzip();
        if let Some(position) = covering(&patterns, below_root) {
            return Some(indexes[position]);
        }
    }
    None
}

/// Splits a specifier into its roots and its pattern (path.pattern).
fn anchor(specifier: &str, scope: Scope, behavior: Behavior, state: &SessionState) -> Anchored {
    let layout = state.layout;
    // A pattern keeps one leading slash, which ties it to the top of its root.
    let (roots, pattern) = if specifier.starts_with("//") {
        (vec![PathBuf::from("/")], &specifier[1..])
    } else if specifier.starts_with("~/") {
        (vec![layout.home.clone()], &specifier[1..])
    } else if specifier.starts_with('/') && scope == Scope::User {
        (vec![layout.home.join(".claude")], specifier)
    } else if specifier.starts_with('/') {
        (vec![layout.project.clone()], specifier)
    } else {
        let relative = specifier.strip_prefix("./").unwrap_or(specifier);
        (vec![layout.project.clone(), state.cwd.into()], relative)
    };
    Anchored {
        roots,
        pattern: gitignore_pattern(pattern, behavior),
    }
}

/// Converts a pattern to gitignore's syntax. `directory/**` becomes `folder`, so that it covers the
/// directory itself too.
fn gitignore_pattern(pattern: &str, behavior: Behavior) -> String {
    let pattern = pattern.trim_end().replace("//", "/");
    let Some(directory) = pattern.strip_suffix("/**") else {
        return pattern;
    };
    if directory.is_empty() {
        return "*".into();
    }
    // A lone name matches at any depth, but an allow rule means the one at the top.
    let is_lone_name = !directory.contains('/') && directory != "**";
    if is_lone_name && behavior == Behavior::Allow {
        return format!("/{directory}");
    }
    directory.into()
}
