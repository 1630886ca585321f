//! Errors in the path of a rule, and example files for such a path.

use super::order::ANYTHING;
use super::trial::{HOME, PROJECT, Witness};
use super::{RuleFix, RuleProblem};
use hookrig_core::settings::Scope;
use hookrig_core::settings::{Behavior, Rule};
use hookrig_core::spec::clause;

/// Directories that a path with one leading slash was surely meant to be under.
const SYSTEM_DIRECTORIES: [&str; 7] = [
    "/etc/", "/home/", "/Users/", "/root/", "/usr/", "/var/", "/tmp/",
];

/// Variables that people put before a path, each with the way to say it in a rule.
const VARIABLES: [(&str, &str); 4] = [
    ("$HOME/", "~/"),
    ("${HOME}/", "~/"),
    ("$CLAUDE_PROJECT_DIR/", "/"),
    ("${CLAUDE_PROJECT_DIR}/", "/"),
];

pub fn find_problem(tool: &str, specifier: &str) -> Option<RuleProblem> {
    match tool {
        "Write" | "NotebookEdit" | "MultiEdit" => wrong_tool("Edit", specifier),
        "Glob" | "Grep" => wrong_tool("Read", specifier),
        "Read" | "Edit" => wrong_pattern(tool, specifier),
        _ => None,
    }
}

/// `**/.ssh/**` is meant for the home, and reaches only the working directory. Another rule may make up for that.
pub fn misses_the_home(rule: &Rule, rules: &[Rule]) -> Option<RuleProblem> {
    const OF_THE_HOME: [&str; 7] = [
        ".ssh", ".aws", ".gnupg", ".kube", ".azure", ".docker", ".config",
    ];
    let (tool, rest) = rule.text.strip_suffix(')')?.split_once("(**/")?;
    let directory = rest
        .split('/')
        .next()
        .filter(|name| OF_THE_HOME.contains(name))?;
    let reaches_it = |other: &Rule| {
        let starts = [format!("{tool}(~/"), format!("{tool}(//")];
        other.behavior == rule.behavior
            && other.text.contains(directory)
            && starts.iter().any(|start| other.text.starts_with(start))
    };
    if rule.behavior == Behavior::Allow
        || !["Read", "Edit"].contains(&tool)
        || rules.iter().any(reaches_it)
    {
        return None;
    }
    let example = rest.replace("**/", "").replace("**", "*").replace('*', "x");
    Some(RuleProblem {
        clause: clause!("path.pattern"),
        cause: "a path that starts with `**/` counts from the working directory",
        witness: Some(witness(tool, format!("{HOME}/{example}"))),
        fix: RuleFix::Likely(format!("{tool}(~/{rest})")),
    })
}

fn wrong_tool(meant: &str, specifier: &str) -> Option<RuleProblem> {
    let is_a_parameter = specifier
        .split_once(':')
        .is_some_and(|(name, _)| name.chars().all(|c| c.is_alphanumeric() || c == '_'));
    if is_a_parameter {
        return None;
    }
    Some(RuleProblem {
        clause: clause!("path.tools"),
        cause: "only Read and Edit rules take a path, and they cover the other file tools",
        witness: None,
        fix: RuleFix::Likely(format!("{meant}({specifier})")),
    })
}

pub fn wrong_pattern(tool: &str, specifier: &str) -> Option<RuleProblem> {
    let (cause, meant) = meant_patterns(specifier)?;
    let example = absolute(meant.first()?, Scope::Project);
    let example = example
        .replace("**/", "")
        .replace("**", "*")
        .replace('*', "x");
    let rules: Vec<_> = meant.iter().map(|one| format!("{tool}({one})")).collect();
    Some(RuleProblem {
        clause: clause!("path.pattern"),
        cause,
        witness: Some(witness(tool, example)),
        fix: RuleFix::Likely(rules.join(" and ")),
    })
}

/// What is wrong with a specifier, and the specifiers that were probably meant.
fn meant_patterns(specifier: &str) -> Option<(&'static str, Vec<String>)> {
    if SYSTEM_DIRECTORIES
        .iter()
        .any(|one| specifier.starts_with(one))
    {
        let cause = "after one slash a path counts from the project, not from the root";
        return Some((cause, vec![format!("/{specifier}")]));
    }
    for (variable, anchor) in VARIABLES {
        if let Some(rest) = specifier.strip_prefix(variable) {
            return Some(("a path takes no variable", vec![format!("{anchor}{rest}")]));
        }
    }
    if let Some(path) = specifier.strip_prefix("file_path:") {
        let cause = "a rule cannot name the `file_path` field";
        return Some((cause, vec![path.trim().into()]));
    }
    if let Some(path) = specifier
        .strip_suffix(":*")
        .filter(|path| path.contains(['.', '/', '*']))
    {
        return Some(("`:*` belongs to Bash rules", vec![path.into()]));
    }
    let (before, rest) = specifier.split_once('{')?;
    let (choices, after) = rest
        .split_once('}')
        .filter(|(choices, _)| choices.contains(','))?;
    let each = choices
        .split(',')
        .map(|one| format!("{before}{one}{after}"));
    Some(("a path takes no braces", each.collect()))
}

/// Calls that represent what a pattern matches: on one file near its root, and on one far below it.
pub fn witnesses(tool: &str, specifier: &str, scope: Scope) -> Vec<Witness> {
    // No single name represents such a pattern.
    if specifier.starts_with('!') || specifier.contains(['[', '?']) {
        return Vec::new();
    }
    let mut pattern = absolute(specifier, scope);
    if pattern.ends_with('/') {
        pattern += "**";
    }
    let near = pattern.replace("**/", "");
    let far = pattern.replace("**", "*/*");
    let paths = [near, far].map(|path| path.replace("**", "*").replace('*', ANYTHING));
    paths.map(|path| witness(tool, path)).into()
}

fn witness(tool: &str, path: String) -> Witness {
    // An Edit rule covers Write, which does not need the file to exist.
    Witness::new(if tool == "Edit" { "Write" } else { tool }, path)
}

fn absolute(specifier: &str, scope: Scope) -> String {
    if let Some(rest) = specifier.strip_prefix("//") {
        return format!("/{rest}");
    }
    if let Some(rest) = specifier.strip_prefix("~/") {
        return format!("{HOME}/{rest}");
    }
    if scope == Scope::User && specifier.starts_with('/') {
        return format!("{HOME}/.claude{specifier}");
    }
    let inside = specifier.trim_start_matches("./").trim_start_matches('/');
    format!("{PROJECT}/{inside}")
}
