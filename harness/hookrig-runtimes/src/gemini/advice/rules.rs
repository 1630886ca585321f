//! `ineffective-rule`: a policy rule that does not match a call that it was written for.
//!
//! A pattern is tried on the whole input as JSON, so an anchor does not stand where it seems to.
//!
//! ```toml
//! [[rule]]
//! toolName = "run_shell_command"
//! commandRegex = "^git push"
//! decision = "deny"
//! priority = 500
//! ```

use serde::Deserialize;
use serde_json::json;

use crate::RuntimeId;
use crate::gemini::policy::pattern;
use crate::gemini::policy::rule::Policy;
use crate::gemini::tools::{self, SHELL};
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::settings::Rule;
use hookrig_core::spec::clause;
use hookrig_core::text::examples;

pub fn review(rule: &Rule) -> Option<Diagnostic> {
    let policy = Policy::deserialize(&rule.detail).ok()?;
    let diagnostic = foreign_tool(rule, &policy)
        .or_else(|| anchored(rule, &policy))
        .or_else(|| starred_prefix(rule, &policy))?;
    Some(
        diagnostic
            .of_kind(RuleId::IneffectiveRule)
            .at(rule.place.clone()),
    )
}

/// Reports a tool of Claude Code, as in `toolName = "Bash"`. Any other unknown name could be a
/// subagent's or an MCP tool's.
fn foreign_tool(rule: &Rule, policy: &Policy) -> Option<Diagnostic> {
    let name = policy.tool.as_str();
    let is_foreign = RuntimeId::ClaudeCode.runtime().tool(name).is_some();
    if !is_foreign || tools::find(tools::current_name(name)).is_some() {
        return None;
    }
    let text = format!(
        "the {} rule {} has no effect: {name} is a tool of Claude Code",
        rule.behavior, rule.text
    );
    let help = "Write the tool's name in Gemini CLI, such as run_shell_command or write_file.";
    Some(Diagnostic::new(clause!("gemini.policy-tool"), text, help).sharing_cause("foreign tools"))
}

fn matches(policy: &Policy, command: &str) -> bool {
    let subject = pattern::subject(&json!({"command": command}));
    let pattern = policy.pattern.as_deref();
    pattern.is_none_or(|pattern| pattern::is_match(pattern, &subject))
}

fn anchored(rule: &Rule, policy: &Policy) -> Option<Diagnostic> {
    let written = policy
        .command_regex
        .as_deref()
        .or(policy.pattern.as_deref())?;
    // An `argsPattern` that has a quote or a brace was written for the JSON.
    let is_for_json = policy.command_regex.is_none() && written.contains(['"', '{']);
    if policy.tool != SHELL || is_for_json || !written.contains(['^', '$']) {
        return None;
    }
    let commands = examples(written).into_iter();
    let mut commands = commands.flat_map(|command| [command.clone(), command + " x"]);
    let witness = commands
        .find(|command| pattern::is_match(written, command) && !matches(policy, command))?;
    let text = format!(
        "the {} rule {} does not match `{witness}`: a pattern is tried inside the input's JSON, \
         where `^` and `$` never match",
        rule.behavior, rule.text
    );
    let help = r#"Write a commandRegex without ^, since it starts at the command's start, and with " in place of $."#;
    Some(Diagnostic::new(clause!("gemini.policy-pattern"), text, help).sharing_cause("anchors"))
}

/// Reports a prefix that ends in Claude Code's wildcard, as in `run_shell_command(git push *)`.
fn starred_prefix(rule: &Rule, policy: &Policy) -> Option<Diagnostic> {
    let (_, written) = rule.text.strip_suffix(')')?.split_once('(')?;
    let prefix = written.strip_suffix(":*").or(written.strip_suffix(" *"))?;
    let witness = format!("{prefix} x");
    if policy.pattern != Some(pattern::for_prefix(written)) || matches(policy, &witness) {
        return None;
    }
    let text = format!(
        "the {} rule {} does not match `{witness}`: in a prefix, a star is a literal star",
        rule.behavior, rule.text
    );
    let help = format!("Write the prefix as {prefix}.");
    Some(Diagnostic::new(clause!("gemini.policy-pattern"), text, help).sharing_cause("stars"))
}
