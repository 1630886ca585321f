//! A `Bash(…:*)` rule whose prefix stops in the middle of an argument, as `npm run db:*` does.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::commands::pattern_problem;
use super::{RuleFix, RuleProblem};
use crate::claude::permission::syntax;
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::Behavior;
use hookrig_core::text::is_listed;

/// The scripts of the project's `package.json`, and what its rules say of them.
#[derive(Default)]
pub struct PackageScripts {
    names: HashSet<String>,
    /// For a prefix such as `db`, a script such as `db:drop` that no rule names.
    unruled_by_prefix: HashMap<String, String>,
}

impl PackageScripts {
    pub fn of(state: &SessionState) -> Self {
        let text = state.disk.read(&state.layout.project.join("package.json"));
        let package: Value = serde_json::from_str(&text.unwrap_or_default()).unwrap_or_default();
        let Some(listed) = package["scripts"].as_object() else {
            return Self::default();
        };
        let rules = state.config.rules.iter();
        let specifiers = rules.filter_map(|rule| syntax::parse(&rule.text).specifier);
        let mut ruled = HashSet::new();
        for specifier in specifiers {
            let words = specifier.trim_end_matches(":*").split(' ');
            ruled.extend(words.map(String::from));
        }
        let mut scripts = Self::default();
        for name in listed.keys() {
            scripts.names.insert(name.clone());
            let Some((stem, _)) = name.rsplit_once(':') else {
                continue;
            };
            if !ruled.contains(name) && !ruled.contains(&format!("{stem}*")) {
                let unruled = scripts.unruled_by_prefix.entry(stem.into());
                unruled.or_insert_with(|| name.clone());
            }
        }
        scripts
    }
}

pub fn find_problem(
    specifier: &str,
    behavior: Behavior,
    scripts: &PackageScripts,
) -> Option<RuleProblem> {
    let prefix = specifier.strip_suffix(":*")?;
    let words: Vec<_> = prefix.split(' ').collect();
    let rest =
        rest_of_script_name(&words, behavior, scripts).or_else(|| rest_of_argument(&words))?;
    let cause = "`:*` stands for further arguments, not for the rest of one";
    let pattern = if rest.starts_with(':') {
        format!("Bash({prefix}:**)")
    } else {
        format!("Bash({prefix}*)")
    };
    Some(pattern_problem(
        cause,
        format!("{prefix}{rest}"),
        RuleFix::Likely(pattern),
    ))
}

/// The rest of a script's name that the prefix misses: `:drop` after `npm run db`, in a project
/// that has the script `db:drop`.
fn rest_of_script_name(
    words: &[&str],
    behavior: Behavior,
    scripts: &PackageScripts,
) -> Option<String> {
    let ([runner, "run", stem] | [runner, stem]) = words else {
        return None;
    };
    if !is_listed("npm pnpm yarn bun", runner) || (*runner == "npm" && words.len() == 2) {
        return None;
    }
    // Allowing `test` and not `test:e2e` can be deliberate. Stopping only `db` leaves a hole.
    if behavior == Behavior::Allow && (scripts.names.contains(*stem) || words.len() == 2) {
        return None;
    }
    let script = scripts.unruled_by_prefix.get(*stem)?;
    Some(script[stem.len()..].into())
}

/// An example of the text that must follow the last word, if that is not a whole argument.
fn rest_of_argument(words: &[&str]) -> Option<String> {
    let (last, before) = words.split_last()?;
    let host = last.rsplit("://").next()?;
    let runs_a_file = match before {
        [] => true,
        [program] => is_listed("bash sh python python3 node", program),
        _ => false,
    };
    let rest = match before.last() {
        Some(_) if is_listed("localhost 127.0.0.1", host) && words[0] != "ping" => ":3000",
        Some(runner) if is_listed("rake rails bin/rake bin/rails", runner) && *last == "db" => {
            ":migrate"
        }
        Some(&"run") if *last == "db" => ":migrate",
        Some(_) if words[0] == "scp" && last.contains('@') => ":file",
        _ if last.ends_with(['=', ':']) => "x",
        _ if last.ends_with('/') && (runs_a_file || last.contains("://")) => "x",
        _ => return None,
    };
    Some(rest.into())
}
