//! Gemini CLI's policy. A headless session cannot confirm a call, so a rule that asks denies.

mod programs;
pub mod rule;
mod shell;

use std::path::Path;

use self::rule::{entries, matching};
use super::tools::{self, SHELL};
use crate::diagnostic::Why;
use crate::engine::state::{Decision, SessionState, ToolCall};
use crate::settings::Behavior;
use crate::spec::clause;
use crate::text::is_listed;
use crate::trace::{By, Removal, Verdict};

const BUILD_FILES: &str = "BUILD WORKSPACE .bazelrc .blazerc Makefile makefile GNUmakefile CMakeLists.txt package.json \
    package-lock.json pnpm-lock.yaml yarn.lock bun.lockb setup.py setup.cfg pyproject.toml go.mod go.sum Cargo.toml \
    Cargo.lock pom.xml build.gradle build.gradle.kts settings.gradle settings.gradle.kts Dockerfile Containerfile";

/// A tool is not offered when no input could get it past the policy.
pub fn removal(tool: &str, state: &SessionState) -> Option<Removal> {
    let entries = entries(tool, state);
    let first = entries
        .iter()
        .find(|entry| entry.policy.pattern.is_none() || entry.behavior != Behavior::Deny)?;
    let writes_plans = state.mode == "plan"
        && first.index.is_none()
        && tools::find(tool).is_some_and(|tool| tool.changes_a_file());
    (first.behavior == Behavior::Deny && !writes_plans).then(|| {
        let (by, why) = match first.index {
            Some(index) => (
                By::Rule,
                Why::new(
                    clause!("gemini.policy"),
                    format!("deny rule {} removes it", state.config.rules[index].text),
                ),
            ),
            None => (
                By::Mode,
                Why::new(
                    clause!("gemini.modes"),
                    format!(
                        "{} mode does not offer it in a headless session",
                        state.mode
                    ),
                ),
            ),
        };
        Removal {
            tool: tool.into(),
            by,
            why,
            rules: Vec::from_iter(first.index),
        }
    })
}

pub fn decide(call: &ToolCall, verdict: Verdict, state: &SessionState) -> Decision {
    if verdict == Verdict::Ask {
        return Decision::new(
            Behavior::Ask,
            Why::new(
                clause!("gemini.ask"),
                "a hook asks, whatever the policy says",
            ),
        );
    }
    let entries = entries(&call.tool, state);
    let (behavior, entry, cause) = if call.tool == SHELL {
        shell::decide(&entries, &call.input, state)
    } else {
        let entry = matching(&entries, &call.input);
        let cause = needs_confirmation(call, state).filter(|_| entry.behavior == Behavior::Allow);
        (
            if cause.is_some() {
                Behavior::Ask
            } else {
                entry.behavior
            },
            entry,
            cause,
        )
    };
    let text = match (cause, entry.index) {
        (Some(cause), _) => cause.into(),
        (None, Some(index)) => format!(
            "{} rule {} matches",
            entry.behavior, state.config.rules[index].text
        ),
        (None, None) => format!("no rule matches, and {} mode decides", state.mode),
    };
    let rule = if cause.is_some() && call.tool == SHELL {
        clause!("gemini.shell")
    } else if entry.index.is_some() {
        clause!("gemini.policy")
    } else {
        clause!("gemini.modes")
    };
    let (behavior, text) = if behavior == Behavior::Ask {
        (
            Behavior::Deny,
            format!("{text}; a headless session cannot ask"),
        )
    } else {
        (behavior, text)
    };
    let by = if state.mode == "plan" && entry.index.is_none() {
        By::Mode
    } else {
        By::Rule
    };
    Decision {
        by,
        rules: Vec::from_iter(entry.index),
        ..Decision::new(behavior, Why::new(rule, text))
    }
}

fn needs_confirmation(call: &ToolCall, state: &SessionState) -> Option<&'static str> {
    let path = Path::new(
        call.text("file_path")
            .filter(|_| tools::find(&call.tool).is_some_and(|tool| tool.changes_a_file()))?,
    );
    let (name, ending) = (
        path.file_name()?.to_str()?,
        path.extension().unwrap_or_default(),
    );
    let is_variant = ["Dockerfile.", "Containerfile."]
        .iter()
        .any(|start| name.starts_with(start));
    if is_variant
        || is_listed(BUILD_FILES, name)
        || ["bzl", "bazel", "bzlmod", "mk", "cmake"]
            .iter()
            .any(|known| ending == *known)
    {
        return Some("it changes a build file");
    }
    (state.mode == "auto_edit"
        && path
            .iter()
            .any(|part| part == ".gemini" || part == ".vscode"))
    .then_some("it changes a tool's own settings")
}
