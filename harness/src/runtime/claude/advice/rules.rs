//! Claude Code's permission rules that have no effect.

use crate::diagnostic::{Diagnostic, Kind};
use crate::engine::rule::wildcard;
use crate::engine::state::SessionState;

use crate::runtime::claude::bash::pattern::Pattern;
use crate::runtime::claude::permission::syntax::{self, Parsed};
use crate::runtime::claude::tools;
use crate::settings::{self, Behavior};
use crate::spec::clause;

/// Folders that a path with one leading slash was surely meant to be under.
const SYSTEM_FOLDERS: [&str; 6] = ["/etc/", "/home/", "/Users/", "/root/", "/usr/", "/var/"];

pub fn review(state: &SessionState) -> Vec<Diagnostic> {
    let rules = &state.config.rules;
    let mut warnings = Vec::new();
    for rule in rules {
        if let Some(warning) = inert(rule, rules).or_else(|| shadowed(rule, rules)) {
            warnings.push(
                warning
                    .of_kind(Kind::IneffectiveRule)
                    .at(rule.place.clone()),
            );
        }
    }
    warnings
}

fn inert(rule: &settings::Rule, rules: &[settings::Rule]) -> Option<Diagnostic> {
    let Parsed { tool, specifier } = syntax::parse(&rule.text);
    let said = |cause: &str| format!("the {} rule {} {cause}", rule.behavior, rule.text);
    if let Some(meant) = tools::TOOLS
        .iter()
        .find(|known| known.name != tool && known.name.eq_ignore_ascii_case(tool.trim()))
    {
        return Some(Diagnostic::new(
            clause!("rule.syntax"),
            said("names no tool, so it has no effect"),
            format!("Write {}, with no space after it.", meant.name),
        ));
    }
    let (specifier, has_rule) = (specifier?, |text: &String| {
        rules
            .iter()
            .any(|other| other.text == *text && other.behavior == rule.behavior)
    });
    let stand_in = match tool {
        "Write" | "NotebookEdit" | "MultiEdit" => "Edit",
        "Glob" | "Grep" => "Read",
        "Read" | "Edit"
            if SYSTEM_FOLDERS
                .iter()
                .any(|folder| specifier.starts_with(folder)) =>
        {
            return Some(Diagnostic::new(
                clause!("path.pattern"),
                said("counts from the project, not from the root"),
                format!("Write {tool}(/{specifier})."),
            ));
        }
        _ => return None,
    };
    let is_parameter = specifier
        .split_once(':')
        .is_some_and(|(name, _)| name.chars().all(|c| c.is_alphanumeric() || c == '_'));
    let meant = format!("{stand_in}({specifier})");
    let help = if has_rule(&meant) {
        format!("Remove it: {meant} already covers {tool}.")
    } else {
        format!("Write {meant}, which covers {tool} too.")
    };
    (!is_parameter).then(|| {
        Diagnostic::new(
            clause!("path.tools"),
            said("has no effect: only Read and Edit rules take a path"),
            help,
        )
    })
}

fn shadowed(rule: &settings::Rule, rules: &[settings::Rule]) -> Option<Diagnostic> {
    let own = syntax::parse(&rule.text);
    let covers = |other: &&settings::Rule| {
        let stronger = syntax::parse(&other.text);
        let is_within = match (&stronger.specifier, &own.specifier) {
            (None, _) => true,
            (Some(_), None) => false,
            (Some(wide), Some(narrow)) if own.tool == "Bash" => {
                let (pattern, command) = (Pattern::parse(wide), narrow.trim_end_matches(":*"));
                let outranks = rule.behavior == Behavior::Ask
                    && Pattern::parse(narrow).spells_out(command)
                    && !pattern.spells_out(command);
                pattern.matches(&narrow.replace(":*", " *"))
                    && (wide.contains('*') || !narrow.contains('*'))
                    && !outranks
            }
            (Some(wide), Some(narrow)) => {
                wide == narrow || (wide.ends_with("/**") && wildcard(wide, narrow))
            }
        };
        other.behavior > rule.behavior
            && other.component.is_none()
            && stronger.names(own.tool)
            && is_within
    };
    let other = rules
        .iter()
        .find(covers)
        .filter(|_| rule.behavior != Behavior::Deny)?;
    let text = format!(
        "the {} rule {} never decides: the {} rule {} comes first",
        rule.behavior, rule.text, other.behavior, other.text
    );
    Some(Diagnostic::new(
        clause!("permission.order"),
        text,
        "Narrow the stronger rule, or remove this one.",
    ))
}
