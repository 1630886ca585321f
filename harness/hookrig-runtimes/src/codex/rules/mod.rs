//! Command rules: loading `*.rules` files, and finding the rules that match a command.

mod declare;
mod evaluate;
mod saved;
mod tokens;

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::settings;
use crate::shared::settings::linked_file_ignored;
use crate::shared::settings::{file_ignored, setting};
use crate::shared::words::program_name;
use hookrig_core::diagnostic::{Diagnostic, Place, RuleId, Severity, Why};
use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::engine::path::normalize;
use hookrig_core::engine::state::{Decision, SessionState};
use hookrig_core::settings::{Behavior, Config, Rule, Scope, Unreadable};
use hookrig_core::spec::clause;
use hookrig_core::text::shell_quoted;

// The keys that rule files add to `Config::other`.
const HOST_EXECUTABLES: &str = "host_executables";
const BROKEN: &str = "has_broken_rules";
const UNSIMULATED: &str = "unsimulated_rules";

/// The pattern of a `prefix_rule`, which is stored as the rule's `detail`.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Prefix {
    /// The alternatives for each leading word of a command.
    pub pattern: Vec<Vec<String>>,
    justification: Option<String>,
}

impl Prefix {
    pub fn of(rule: &Rule) -> Self {
        Self::deserialize(&rule.detail).unwrap_or_default()
    }

    pub fn matches(&self, words: &[String]) -> bool {
        let mut pairs = self.pattern.iter().zip(words);
        words.len() >= self.pattern.len() && pairs.all(|(choices, word)| choices.contains(word))
    }

    /// The pattern as text, such as `git push|pull`.
    fn text(&self) -> String {
        let mut words = Vec::new();
        for choices in &self.pattern {
            let quoted: Vec<_> = choices.iter().map(|word| shell_quoted(word)).collect();
            words.push(quoted.join("|"));
        }
        words.join(" ")
    }
}

/// Why a rule file was not read to its end.
#[derive(Debug)]
struct Stop {
    line: usize,
    cause: StopCause,
}

#[derive(Debug)]
enum StopCause {
    /// Codex refuses the file.
    Error(String),
    /// A part of Starlark that the mock lacks.
    NotSimulated(String),
}

fn error<T>(cause: impl Into<String>) -> Result<T, StopCause> {
    Err(StopCause::Error(cause.into()))
}

pub fn load_directory(directory: &Path, scope: Scope, disk: &dyn Disk, config: &mut Config) {
    for file in disk.list(directory) {
        let is_file = matches!(disk.kind(&file), Some(FileKind::File { .. }));
        if is_file && file.extension().is_some_and(|ending| ending == "rules") {
            // Observed: Codex follows a link to the directory, but not one to a file in it.
            if disk.link(&file).is_some() {
                let diagnostic = linked_file_ignored(clause!("codex.rule-files"), &file);
                config.faults.push(diagnostic);
            } else {
                load_file(&file, scope, disk, config);
            }
        }
    }
}

pub fn load_file(file: &Path, scope: Scope, disk: &dyn Disk, config: &mut Config) {
    let mut text = match settings::read_utf8(file, disk) {
        Ok(text) => text,
        Err(Unreadable { cause, place }) => {
            let text = format!("Codex refuses to start with this file: {cause}");
            let diagnostic = file_ignored(
                clause!("codex.rule-files"),
                text,
                settings::SAVE_AS_UTF8,
                place,
            );
            config.faults.push(diagnostic);
            config.refuses_to_start = true;
            return;
        }
    };
    if scope == Scope::User {
        text = saved::without_broad_approvals(file, text, disk);
    }
    let mut declared = declare::Declared::default();
    let ended = tokens::lines(&text).and_then(|lines| evaluate::run(&lines, &mut declared));
    for (line, behavior, prefix) in declared.rules {
        config.rules.push(Rule {
            behavior,
            text: prefix.text(),
            scope,
            detail: json!(prefix),
            place: Place::line(file, line),
            ..Rule::default()
        });
    }
    for (name, paths) in declared.host_executables {
        let known = config.other.entry(HOST_EXECUTABLES).or_insert(Value::Null);
        known[name] = json!(paths);
    }
    if let Err(stop) = ended {
        note_stop(file, stop, config);
    }
}

fn note_stop(file: &Path, stop: Stop, config: &mut Config) {
    let diagnostic = match stop.cause {
        StopCause::Error(cause) => {
            config.other.insert(BROKEN.into(), true.into());
            let text = format!("every rule of every file is ignored: {cause}");
            let help = r#"Write prefix_rule(pattern=["git", "push"], decision="forbidden")."#;
            Diagnostic::new(clause!("codex.rule-files"), text, help)
                .of_kind(RuleId::FileIgnored)
                .with_severity(Severity::Error)
        }
        StopCause::NotSimulated(what) => {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            config.other.insert(UNSIMULATED.into(), name.into());
            let text = format!("{what} is not simulated, so the rest of this file is not read");
            let help = "Write the rules out one by one, or play the cases with --live.";
            Diagnostic::new(clause!("codex.not-simulated"), text, help)
                .of_kind(RuleId::IneffectiveRule)
                .with_severity(Severity::Note)
        }
    };
    config
        .faults
        .push(diagnostic.at(Place::line(file, stop.line)));
}

/// Drops all rules if any file is broken, as Codex does. Call it once every file is read.
pub fn drop_all_if_broken(config: &mut Config) {
    if config.other.contains_key(BROKEN) {
        config.rules.clear();
        config.other.remove(UNSIMULATED);
    }
}

/// The name of a file whose rules are known only in part.
pub fn unsimulated_file(config: &Config) -> Option<&str> {
    config.other.get(UNSIMULATED)?.as_str()
}

/// The rules that match a command, as indexes into `Config::rules`.
pub fn matching(words: &[String], directory: &Path, state: &SessionState) -> Vec<usize> {
    let as_written = matching_exactly(words, state.config);
    let Some(program) = words.first().filter(|program| program.contains('/')) else {
        return as_written;
    };
    if !as_written.is_empty() {
        return as_written;
    }
    // A program's path matches by its base name, unless `host_executable` lists the paths that do.
    let name = program_name(program);
    let path = json!(normalize(&directory.join(program)).to_string_lossy());
    let listed = setting(state.config, &[HOST_EXECUTABLES, name]).as_array();
    if listed.is_some_and(|paths| !paths.contains(&path)) {
        return Vec::new();
    }
    let by_name = [&[name.to_owned()], &words[1..]].concat();
    matching_exactly(&by_name, state.config)
}

fn matching_exactly(words: &[String], config: &Config) -> Vec<usize> {
    let rules = config.rules.iter().enumerate();
    let matching = rules.filter(|(_, rule)| Prefix::of(rule).matches(words));
    matching.map(|(index, _)| index).collect()
}

/// The decision of the strictest matched rule. Among equally strict rules, the longest and then the
/// last gives the reason.
pub fn decide(matched: &[usize], state: &SessionState) -> Option<Decision> {
    let rules = &state.config.rules;
    let rule = matched
        .iter()
        .map(|index| &rules[*index])
        .max_by_key(|rule| (rule.behavior, Prefix::of(rule).pattern.len()))?;
    let text = match (rule.behavior, Prefix::of(rule).justification) {
        (Behavior::Deny, Some(reason)) => format!("a rule forbids `{}`: {reason}", rule.text),
        (Behavior::Deny, None) => format!("a rule forbids `{}`", rule.text),
        (Behavior::Ask, _) => format!("a rule asks about `{}`", rule.text),
        (Behavior::Allow, _) => format!("a rule allows `{}`", rule.text),
    };
    let mut deciding = matched.to_vec();
    deciding.retain(|index| rules[*index].behavior == rule.behavior);
    Some(Decision {
        rules: deciding,
        ..Decision::new(rule.behavior, Why::new(clause!("codex.rules"), text))
    })
}
