//! The rules of a TOML policy file (gemini.policy-file).

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::super::policy::pattern;
use super::super::policy::rule::{Policy, Tier};
use super::super::unsimulated::CHECKED_TOOLS;
use crate::shared::settings::{file_ignored, linked_file_ignored};
use hookrig_core::diagnostic::{Diagnostic, Place, RuleId};
use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::{self, Behavior, Config, Rule};
use hookrig_core::spec::{ClauseId, clause};
use hookrig_core::syntax::either::Either;

const HIGHEST_PRIORITY: f64 = 999.0;

#[derive(Deserialize)]
struct PolicyFile {
    #[serde(default)]
    rule: Vec<toml::Spanned<WrittenRule>>,
    #[serde(default)]
    safety_checker: Vec<Checker>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct WrittenRule {
    tool_name: Either<String, Vec<String>>,
    mcp_name: Option<String>,
    subagent: Option<String>,
    #[serde(default)]
    tool_annotations: Map<String, Value>,
    args_pattern: Option<String>,
    command_prefix: Option<Either<String, Vec<String>>>,
    command_regex: Option<String>,
    decision: WrittenDecision,
    /// A float, because JavaScript has one kind of number and so accepts `2.0`.
    priority: f64,
    #[serde(default)]
    modes: Vec<WrittenMode>,
    interactive: Option<bool>,
    #[serde(default, alias = "allow_redirection")]
    allow_redirection: bool,
    #[serde(default, alias = "allow_command_substitution")]
    allow_command_substitution: bool,
    #[serde(alias = "deny_message")]
    deny_message: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Checker {
    tool_name: Either<String, Vec<String>>,
    /// The mock checks only that this key is present.
    #[serde(rename = "checker")]
    _checker: Map<String, Value>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WrittenDecision {
    Allow,
    AskUser,
    Deny,
}

/// A mode in a policy file, which spells `auto_edit` as `autoEdit`.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
enum WrittenMode {
    Default,
    AutoEdit,
    Yolo,
    Plan,
}

/// A rule's condition on the input: the pattern, and the text from which it was made.
struct Condition {
    pattern: String,
    written: String,
}

/// The policy files at a path: the file itself, or those directly in the directory.
pub fn files_at(path: &Path, disk: &dyn Disk) -> Vec<PathBuf> {
    let mut files = match disk.kind(path) {
        Some(FileKind::Directory) => disk.list(path),
        _ => vec![path.into()],
    };
    files.retain(|file| is_policy_file(file));
    files
}

pub fn is_policy_file(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending == "toml")
}

pub fn add_all(config: &mut Config, path: &Path, tier: Tier, disk: &dyn Disk) {
    for file in files_at(path, disk) {
        // Observed: a link among a directory's entries does not count as a file.
        if file != path && disk.link(&file).is_some() {
            let diagnostic = linked_file_ignored(clause!("gemini.policy-file"), &file);
            config.faults.push(diagnostic);
        } else if let Ok(text) = disk.read(&file) {
            add(config, &file, &text, tier);
        }
    }
}

pub fn add(config: &mut Config, file: &Path, text: &str, tier: Tier) {
    let line_ends: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
    let place = |offset| Place::line(file, line_ends.partition_point(|end| *end < offset) + 1);
    let parsed = match parse(text) {
        Ok(parsed) => parsed,
        Err((offset, cause)) => {
            let text = format!("the whole file is ignored, with all its rules: {cause}");
            let help = "A rule needs toolName, decision, and a priority from 0 to 999.";
            let diagnostic = file_ignored(clause!("gemini.policy-file"), text, help, place(offset));
            config.faults.push(diagnostic);
            return;
        }
    };
    for rule in parsed.rule {
        let place = place(rule.span().start);
        add_rule(config, &rule.into_inner(), tier, &place);
    }
    for checker in parsed.safety_checker {
        let checked = config.other.entry(CHECKED_TOOLS).or_insert(json!([]));
        settings::merge(checked, &json!(checker.tool_name.into_list()));
    }
}

/// Parses a policy file. An error comes with its byte offset.
fn parse(text: &str) -> Result<PolicyFile, (usize, String)> {
    if text.starts_with('\u{feff}') {
        return Err((0, "it starts with a byte order mark".into()));
    }
    let file: PolicyFile = toml::from_str(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        (offset, error.message().to_owned())
    })?;
    for rule in &file.rule {
        let priority = rule.get_ref().priority;
        if priority.fract() != 0.0 || !(0.0..=HIGHEST_PRIORITY).contains(&priority) {
            let cause = format!("the priority {priority} is not a whole number from 0 to 999");
            return Err((rule.span().start, cause));
        }
    }
    Ok(file)
}

fn add_rule(config: &mut Config, rule: &WrittenRule, tier: Tier, place: &Place) {
    if tier == Tier::Extension
        && (rule.decision == WrittenDecision::Allow || rule.modes.contains(&WrittenMode::Yolo))
    {
        let text = "this rule is skipped: an extension can neither allow a call nor name yolo mode";
        let help =
            "Deny or ask, and leave yolo out of `modes`: a rule without `modes` applies there too.";
        config.faults.push(ineffective(
            clause!("gemini.extension-policy"),
            text,
            help,
            place,
        ));
        return;
    }
    for condition in rule.conditions() {
        if let Some(Condition { pattern, written }) = &condition
            && let Err(cause) = pattern::check(pattern, rule.authored(pattern))
        {
            let text = format!("this rule is skipped: its pattern `{written}` {cause}");
            let help = "Write it in RE2, with no lookaround, backreference or nested repetition.";
            config.faults.push(ineffective(
                clause!("gemini.policy-pattern"),
                &text,
                help,
                place,
            ));
            continue;
        }
        for tool in rule.tools() {
            if tool.is_empty() {
                let text = "Gemini CLI refuses to start with this file: a toolName is empty";
                let help = r#"Name a tool, or write "*" for all."#;
                let diagnostic =
                    file_ignored(clause!("gemini.policy-file"), text, help, place.clone());
                config.faults.push(diagnostic);
                config.refuses_to_start = true;
            }
            if has_literal_star(&tool) {
                let text =
                    format!("this rule matches no tool: the star in `{tool}` is not a wildcard");
                let help = "Name each tool. A star works only as `*`, `mcp_*` and `mcp_SERVER_*`.";
                config.faults.push(ineffective(
                    clause!("gemini.policy-tool"),
                    &text,
                    help,
                    place,
                ));
            }
            config
                .rules
                .push(rule.for_tool(tool, condition.as_ref(), tier, place));
        }
    }
}

/// Whether a tool's name has a star that is not a wildcard. `mcp_db_delete_*` is accepted, since a
/// server may be called `db_delete`.
fn has_literal_star(tool: &str) -> bool {
    let of_a_server =
        tool.starts_with("mcp_") && tool.find('*') == Some(tool.len() - 1) && tool.ends_with("_*");
    tool.contains('*') && tool != "*" && !of_a_server
}

fn ineffective(clause: ClauseId, text: &str, help: &str, place: &Place) -> Diagnostic {
    Diagnostic::new(clause, text, help)
        .of_kind(RuleId::IneffectiveRule)
        .at(place.clone())
}

impl WrittenRule {
    /// One condition for each rule that this entry expands to. The CLI complains about a rule that
    /// mixes the three keys, or gives a prefix to a tool other than the shell, but loads it anyway.
    fn conditions(&self) -> Vec<Option<Condition>> {
        let condition = |pattern, written: &String| {
            Some(Condition {
                pattern,
                written: written.clone(),
            })
        };
        if let Some(prefixes) = self.command_prefix.clone() {
            let prefixes = prefixes.into_list();
            return prefixes
                .iter()
                .map(|prefix| condition(pattern::for_prefix(prefix), prefix))
                .collect();
        }
        match (&self.command_regex, &self.args_pattern) {
            (Some(regex), _) => vec![condition(pattern::for_command(regex), regex)],
            (None, Some(pattern)) => vec![condition(pattern.clone(), pattern)],
            (None, None) => vec![None],
        }
    }

    /// The part of a pattern that is searched for nested repetition.
    fn authored<'a>(&'a self, pattern: &'a str) -> &'a str {
        match (&self.command_prefix, &self.command_regex) {
            (_, Some(regex)) => regex,
            (Some(_), None) => "",
            (None, None) => pattern,
        }
    }

    /// The full names of the rule's tools, with the server's name in front.
    fn tools(&self) -> Vec<String> {
        let full_name = |tool: String| match self.mcp_name.as_deref() {
            None => tool,
            Some("*") if tool == "*" => "mcp_*".into(),
            Some(server) if tool.starts_with(&format!("mcp_{server}_")) => tool,
            Some(server) => format!("mcp_{server}_{tool}"),
        };
        self.tool_name
            .clone()
            .into_list()
            .into_iter()
            .map(full_name)
            .collect()
    }

    fn for_tool(
        &self,
        tool: String,
        condition: Option<&Condition>,
        tier: Tier,
        place: &Place,
    ) -> Rule {
        let text = match condition {
            Some(condition) => format!("{tool}({})", condition.written),
            None => tool.clone(),
        };
        let policy = Policy {
            tool,
            server: self.mcp_name.clone(),
            subagent: self.subagent.clone(),
            annotations: self.tool_annotations.clone(),
            pattern: condition.map(|condition| condition.pattern.clone()),
            command_regex: match self.command_prefix {
                Some(_) => None,
                None => self.command_regex.clone(),
            },
            tier,
            priority: self.priority as u32,
            session: self.interactive.map(|is_interactive| {
                if is_interactive {
                    SessionKind::Interactive
                } else {
                    SessionKind::Headless
                }
            }),
            modes: self.modes.iter().map(|mode| mode.name().into()).collect(),
            allows_redirects: self.allow_redirection,
            allows_substitutions: self.allow_command_substitution,
            deny_message: self.deny_message.clone(),
        };
        let behavior = match self.decision {
            WrittenDecision::Allow => Behavior::Allow,
            WrittenDecision::AskUser => Behavior::Ask,
            WrittenDecision::Deny => Behavior::Deny,
        };
        policy.into_rule(behavior, text, place.clone())
    }
}

impl WrittenMode {
    fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::AutoEdit => "auto_edit",
            Self::Yolo => "yolo",
            Self::Plan => "plan",
        }
    }
}
