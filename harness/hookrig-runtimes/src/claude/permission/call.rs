//! Judging a call to any tool: by the rules about the whole tool, and by what its input names.

use std::path::PathBuf;

use serde_json::Value;

use super::super::effect::worktree;
use super::super::{PROFILE, bash, skills, tools};
use super::judgement::{ApprovalLevel, Judgement, deciding_rule, rules_naming, whole_tool_rule};
use super::{files, web};
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::engine::tool::Role;
use hookrig_core::settings::Behavior;
use hookrig_core::spec::clause;
use hookrig_core::syntax::wildcard::wildcard;

pub fn judge(call: &ToolCall, state: &SessionState) -> Judgement {
    let restrictions = [Behavior::Deny, Behavior::Ask]
        .into_iter()
        .filter_map(|behavior| restriction(call, behavior, state));
    let judgement = restrictions.fold(by_input(call, state), Judgement::and);
    if judgement.level > ApprovalLevel::Asks {
        return judgement;
    }
    let is_shell = role(call) == Role::Shell;
    if state.mode == "plan" && !is_shell && !changes_nothing(call, state) {
        return Judgement::asks(
            clause!("mode.plan"),
            "no rule or hook allows a change while planning",
        );
    }
    // mode.auto drops a rule that allows every command.
    if state.mode == "auto" && is_shell {
        return judgement;
    }
    match whole_tool_rule(&call.tool, Behavior::Allow, state) {
        Some(index) => Judgement::by_rule(index, clause!("rule.whole-tool"), state),
        None => judgement,
    }
}

/// Whether plan mode takes the call for harmless.
pub fn changes_nothing(call: &ToolCall, state: &SessionState) -> bool {
    match role(call) {
        Role::Shell => bash::is_read_only(call.text("command").unwrap_or_default(), state),
        Role::Write | Role::Edit => false,
        _ => !call.tool.starts_with(PROFILE.mcp.prefix),
    }
}

fn role(call: &ToolCall) -> Role {
    tools::find(&call.tool).map_or(Role::Acting, |tool| tool.role)
}

/// Finds a deny or ask rule on the whole tool, or on one of its parameters.
fn restriction(call: &ToolCall, behavior: Behavior, state: &SessionState) -> Option<Judgement> {
    for (index, rule) in rules_naming(&call.tool, behavior, state) {
        let clause = match rule.specifier {
            None => clause!("rule.whole-tool"),
            Some(specifier) if has_parameter(call, &specifier) => clause!("rule.parameter"),
            Some(_) => continue,
        };
        return Some(Judgement::by_rule(index, clause, state));
    }
    None
}

/// Whether the specifier is a `field:value` that the call's input fits.
fn has_parameter(call: &ToolCall, specifier: &str) -> bool {
    let Some((field, pattern)) = specifier.split_once(':') else {
        return false;
    };
    let field = field.trim();
    if field_with_its_own_rules(call) == Some(field) {
        return false;
    }
    match call.input.get(field) {
        Some(Value::String(text)) => wildcard(pattern.trim(), text),
        Some(scalar @ (Value::Bool(_) | Value::Number(_))) => {
            wildcard(pattern.trim(), &scalar.to_string())
        }
        _ => false,
    }
}

/// The field with the tool's command, path or URL, which `field:value` cannot test.
fn field_with_its_own_rules(call: &ToolCall) -> Option<&'static str> {
    let tool = tools::find(&call.tool)?;
    match tool.role {
        Role::Acting | Role::Free => None,
        Role::Search => Some("path"),
        _ => Some(tool.main),
    }
}

fn by_input(call: &ToolCall, state: &SessionState) -> Judgement {
    let main = tools::find(&call.tool)
        .and_then(|tool| call.text(tool.main))
        .unwrap_or_default();
    match role(call) {
        Role::Shell => command(main, state),
        Role::Read => files::reading(&files::absolute(main, state), state),
        Role::Write | Role::Edit => files::writing(&files::absolute(main, state), state),
        Role::Search => files::reading(&searched(call, state), state),
        Role::Fetch => web::judge(main, state),
        Role::Acting if call.tool == "Skill" => skill(main, state),
        // Monitor runs its command through the shell, under the `Bash(…)` rules.
        Role::Acting if call.tool == "Monitor" && !main.is_empty() => bash::judge(main, state),
        Role::Acting if tools::needs_an_answer(&call.tool) => Judgement::new(
            ApprovalLevel::AlwaysAsks,
            clause!("loop.interaction"),
            "it needs the user's answer",
        ),
        Role::Acting => Judgement::no_rule(),
        Role::Free if worktree::needs_approval(call, state) => Judgement::asks(
            clause!("loop.worktree"),
            "it leaves the usual worktrees, or discards changes",
        ),
        Role::Free => {
            Judgement::allowed(clause!("permission.order"), "this tool needs no approval")
        }
    }
}

fn command(command: &str, state: &SessionState) -> Judgement {
    let mut judgement = bash::judge(command, state);
    // Observed: under this setting not even bypassPermissions lets a command read outside.
    if files::blocks_outside_reads(state)
        && judgement.level == ApprovalLevel::Asks
        && (judgement.why.clause == clause!("path.outside") || bash::is_read_only(command, state))
    {
        judgement.level = ApprovalLevel::AlwaysAsks;
    }
    judgement
}

/// Why the outcome of a command is unknown, if only bypassPermissions lets it through while outside
/// reads are blocked.
pub fn may_read_outside(call: &ToolCall, state: &SessionState) -> Option<Why> {
    let is_in_doubt = files::blocks_outside_reads(state)
        && state.mode == "bypassPermissions"
        && role(call) == Role::Shell
        && judge(call, state).level == ApprovalLevel::Asks;
    let text = format!(
        "whether {} asks about this command is not simulated",
        files::BLOCKS_OUTSIDE_READS
    );
    is_in_doubt.then(|| Why::new(clause!("settings.not-simulated"), text))
}

/// The directory that Glob or Grep starts from.
fn searched(call: &ToolCall, state: &SessionState) -> PathBuf {
    let mut directory = files::absolute(call.text("path").unwrap_or("."), state);
    if call.tool == "Glob" {
        directory.push(leading_directories(
            call.text("pattern").unwrap_or_default(),
        ));
    }
    directory.components().collect()
}

/// A glob up to the last slash before its first wildcard.
fn leading_directories(pattern: &str) -> &str {
    let wildcard_at = pattern.find(['*', '?', '[', '{']).unwrap_or(pattern.len());
    match pattern[..wildcard_at].rfind('/') {
        Some(slash) => &pattern[..=slash],
        None => "",
    }
}

/// Judges a call to a skill. Without a rule, it asks only when its front matter gives it hooks or
/// tools.
fn skill(name: &str, state: &SessionState) -> Judgement {
    let name = name.trim().trim_start_matches('/');
    if let Some(index) = deciding_rule("Skill", |specifier| names_skill(specifier, name), state) {
        return Judgement::by_rule(index, clause!("settings.front-matter"), state);
    }
    if skills::find(name, state).is_some_and(skills::Skill::needs_approval) {
        return Judgement::no_rule();
    }
    Judgement::allowed(
        clause!("settings.front-matter"),
        "a skill without hooks or tools needs no approval",
    )
}

fn names_skill(specifier: &str, name: &str) -> bool {
    let prefix = specifier
        .strip_suffix(" *")
        .or_else(|| specifier.strip_suffix(":*"));
    specifier == name || prefix.is_some_and(|prefix| name.starts_with(prefix))
}
