//! The sources of policy rules: TOML files in the home, and the `tools` and `mcp` settings.

use std::path::Path;

use serde::Deserialize;
use serde_json::json;

use super::super::policy::rule::{Policy, prefix_pattern};
use super::super::tools::{SHELL, named_in_settings};
use crate::diagnostic::{Diagnostic, Kind, Place, Severity};
use crate::either::Either;
use crate::js_regex::{RegexFault, regex_test};
use crate::settings::{Behavior, Config, Node, Rule};
use crate::spec::clause;

/// A file's priorities, from 0 to 999, are thousandths above this.
const USER_TIER: f64 = 4.0;

#[derive(Deserialize)]
struct File {
    #[serde(default)]
    rule: Vec<toml::Spanned<Written>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Written {
    tool_name: Either<String, Vec<String>>,
    mcp_name: Option<String>,
    subagent: Option<String>,
    args_pattern: Option<String>,
    command_prefix: Option<Either<String, Vec<String>>>,
    command_regex: Option<String>,
    decision: Decision,
    priority: u16,
    #[serde(default)]
    modes: Vec<String>,
    interactive: Option<bool>,
    #[serde(default)]
    allow_redirection: bool,
    #[serde(default)]
    allow_command_substitution: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Decision {
    Allow,
    AskUser,
    Deny,
}

pub fn policy_file(config: &mut Config, file: &Path, text: &str) {
    let place = |at: usize| Place::line(file, text[..at].matches('\n').count() + 1);
    let fault = |at: usize, text: String| {
        let help = "A rule needs toolName, decision, and a priority from 0 to 999.";
        Diagnostic::new(clause!("gemini.policy-file"), text, help)
            .of_kind(Kind::IneffectiveRule)
            .at(place(at))
    };
    let ignored = |at, cause: &str| {
        let text = format!("the whole file is ignored, with all its rules: {cause}");
        fault(at, text)
            .of_kind(Kind::FileIgnored)
            .with_severity(Severity::Error)
    };
    let rules = match toml::from_str::<File>(text) {
        Ok(File { rule }) => rule,
        Err(error) => {
            return config.faults.push(ignored(
                error.span().map_or(0, |span| span.start),
                error.message(),
            ));
        }
    };
    if let Some(rule) = rules.iter().find(|rule| rule.get_ref().priority > 999) {
        return config
            .faults
            .push(ignored(rule.span().start, "a priority is above 999"));
    }
    for (at, rule) in rules
        .into_iter()
        .map(|rule| (rule.span().start, rule.into_inner()))
    {
        if rule.interactive == Some(true) || rule.subagent.is_some() {
            continue;
        }
        let patterns = match (rule.command_prefix, rule.command_regex) {
            (Some(prefixes), _) => prefixes
                .into_list()
                .into_iter()
                .map(|prefix| (Some(prefix_pattern(&prefix)), Some(prefix)))
                .collect(),
            (None, Some(regex)) => vec![(Some(format!(r#""command":"{regex}"#)), Some(regex))],
            (None, None) => vec![(rule.args_pattern.clone(), rule.args_pattern)],
        };
        if let Some(Err(RegexFault::Invalid(cause))) = patterns
            .first()
            .and_then(|(pattern, _)| Some(regex_test(pattern.as_ref()?, "")))
        {
            config.faults.push(fault(
                at,
                format!("this rule is skipped: its pattern is invalid ({cause})"),
            ));
            continue;
        }
        let behavior = match rule.decision {
            Decision::Allow => Behavior::Allow,
            Decision::AskUser => Behavior::Ask,
            Decision::Deny => Behavior::Deny,
        };
        for tool in rule.tool_name.into_list() {
            let tool = rule
                .mcp_name
                .as_ref()
                .map_or(tool.clone(), |server| format!("mcp_{server}_{tool}"));
            for (pattern, shown) in patterns.clone() {
                let policy = Policy {
                    tool: tool.clone(),
                    pattern,
                    priority: USER_TIER + f64::from(rule.priority) / 1000.0,
                    modes: rule.modes.clone(),
                    allows_redirects: rule.allow_redirection,
                    allows_substitutions: rule.allow_command_substitution,
                };
                let text = shown.map_or(tool.clone(), |shown| format!("{tool}({shown})"));
                config.rules.push(Rule {
                    behavior,
                    text,
                    detail: json!(policy),
                    place: place(at),
                    ..Rule::default()
                });
            }
        }
    }
}

pub fn from_settings(config: &mut Config, root: Node) {
    let listed = |section: &'static str, key: &'static str| {
        root.get(section)
            .into_iter()
            .flat_map(move |section| section.list(key))
            .filter_map(|node| Some((node, node.value.as_str()?)))
    };
    let mut add = |node: Node, behavior, tool: &str, prefix: Option<&str>, priority: f64| {
        let policy = Policy {
            tool: tool.into(),
            pattern: prefix.map(prefix_pattern),
            priority: USER_TIER + priority,
            ..Policy::default()
        };
        let text = prefix.map_or(tool.into(), |prefix| format!("{tool}({prefix})"));
        config.rules.push(Rule {
            behavior,
            text,
            detail: json!(policy),
            place: node.place(),
            ..Rule::default()
        });
    };
    for (node, name) in listed("tools", "exclude") {
        add(node, Behavior::Deny, named_in_settings(name), None, 1.0);
    }
    for (node, name) in listed("tools", "confirmationRequired") {
        add(node, Behavior::Ask, named_in_settings(name), None, 0.35);
    }
    for (key, priority) in [("allowed", 0.3), ("core", 0.25)] {
        for (node, text) in listed("tools", key) {
            let (name, prefix) = text
                .strip_suffix(')')
                .and_then(|rest| rest.split_once('('))
                .map_or((text, None), |(name, prefix)| (name, Some(prefix)));
            let (name, prefix) = (
                named_in_settings(name),
                prefix.filter(|_| named_in_settings(name) == SHELL),
            );
            add(node, Behavior::Allow, name, prefix, priority);
            // Allowing a part of the shell denies the rest of it.
            if prefix.is_some() {
                add(node, Behavior::Deny, SHELL, None, priority - 0.01);
            }
        }
    }
    if let Some(core) = root.get("tools").and_then(|tools| tools.get("core")) {
        add(core, Behavior::Deny, "*", None, 0.24);
    }
    for (key, behavior, priority) in [
        ("excluded", Behavior::Deny, 0.9),
        ("allowed", Behavior::Allow, 0.1),
    ] {
        listed("mcp", key).for_each(|(node, server)| {
            add(node, behavior, &format!("mcp_{server}_*"), None, priority)
        });
    }
}
