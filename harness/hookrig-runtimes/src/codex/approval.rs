//! Whether a call that the hooks have let through runs, asks or is refused.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::mode::{ApprovalPolicy, Mode, SandboxMode};
use super::patch::Patch;
use super::settings::{self, ConfiguredMcpTool};
use super::{rules, shell, tools};
use crate::shared::decisions::{allow, ask};
use crate::shared::mcp::undeclared_annotations;
use crate::shared::settings::setting;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::path::{normalize, resolve};
use hookrig_core::engine::state::{Decision, SessionState, ToolCall};
use hookrig_core::expect::PossibleOutcome;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::Behavior;
use hookrig_core::spec::{ClauseId, clause};
use hookrig_core::text::clip;
use hookrig_core::trace::By;

/// The directories that stay read-only at the top of a writable root.
const PROTECTED: [&str; 4] = [".git", ".codex", ".agents", ".aws"];

/// Decides a call by the rules and the mode.
pub fn decide(call: &ToolCall, state: &SessionState) -> Decision {
    let mut mode = Mode::named(state.mode);
    // codex.interactive: an untrusted project changes the policy that nothing has chosen.
    if state.layout.session == SessionKind::Interactive
        && mode.policy == ApprovalPolicy::OnRequest
        && setting(state.config, &["approval_policy"]).is_null()
        && !settings::is_trusted(state.layout, state.config)
    {
        mode.policy = ApprovalPolicy::Untrusted;
    }
    let decision = match call.tool.as_str() {
        tools::SHELL => unless_never_asking(command_line(call, mode, state), state),
        tools::PATCH => unless_never_asking(patch(call, mode, state), state),
        tool => match ConfiguredMcpTool::named(tool, state.config) {
            // PermissionRequest hooks receive an MCP call even where nobody can be asked.
            Some(served) => mcp_call(&served, state.layout.tool_annotations.get(tool), mode),
            None => return allow(clause!("codex.modes"), "this tool needs no approval"),
        },
    };
    match settings::unsimulated_approval(state.config) {
        Some(setting) if decision.rules.is_empty() || decision.behavior == Behavior::Ask => {
            unpredictable(
                Decision::new(Behavior::Allow, decision.why),
                clause!("codex.not-simulated"),
                format!("{setting} is not simulated"),
            )
        }
        _ => decision,
    }
}

/// The denial of a call that no hook has approved, if the mode never asks.
pub fn refusal_to_ask(state: &SessionState) -> Option<Decision> {
    if Mode::named(state.mode).policy != ApprovalPolicy::Never {
        return None;
    }
    let why = Why::new(clause!("codex.mcp"), "no hook approves the call");
    Some(refused_by_mode(why, state))
}

/// The denial by a mode that never asks. `why` says what would have made another mode ask.
pub fn refused_by_mode(why: Why, state: &SessionState) -> Decision {
    let text = format!("{}, and {} mode never asks", why.text, state.mode);
    Decision {
        by: By::Mode,
        ..Decision::new(Behavior::Deny, Why::new(why.clause, text))
    }
}

fn unless_never_asking(decision: Decision, state: &SessionState) -> Decision {
    if decision.behavior != Behavior::Ask || Mode::named(state.mode).policy != ApprovalPolicy::Never
    {
        return decision;
    }
    Decision {
        rules: decision.rules,
        possible: decision.possible,
        ..refused_by_mode(decision.why, state)
    }
}

fn unpredictable(decision: Decision, clause: ClauseId, text: impl Into<String>) -> Decision {
    Decision {
        why: Why::new(clause, text),
        possible: PossibleOutcome::UP_TO_THE_RULES,
        ..decision
    }
}

/// The strictest decision on any command of the line.
fn command_line(call: &ToolCall, mode: Mode, state: &SessionState) -> Decision {
    let line = call.text("command").unwrap_or_default();
    let plain = shell::plain_commands(line);
    let is_plain = plain.is_some();
    let commands = plain.unwrap_or_else(|| vec![shell::invocation(call)]);
    let mut strictest = allow(clause!("codex.modes"), "nothing stops it");
    let mut matched = Vec::new();
    for words in &commands {
        let matching = rules::matching(words, &tools::workdir(call, state), state);
        if matching.is_empty() {
            let decision = unmatched(words, call, mode);
            if decision.behavior >= strictest.behavior {
                strictest = decision;
            }
        }
        matched.extend(matching);
    }
    if let Some(ruled) = rules::decide(&matched, state)
        && ruled.behavior >= strictest.behavior
    {
        strictest = ruled;
    } else if !is_plain && strictest.behavior == Behavior::Allow && !state.config.rules.is_empty() {
        let text = "no rule sees inside a line that is more than plain words, so it runs";
        strictest = allow(clause!("codex.rule-commands"), text);
    }
    match rules::unsimulated_file(state.config) {
        Some(file) => unpredictable(
            strictest,
            clause!("codex.not-simulated"),
            format!("{file} is not simulated in full"),
        ),
        None => strictest,
    }
}

/// The decision on a command that no rule matches.
fn unmatched(words: &[String], call: &ToolCall, mode: Mode) -> Decision {
    if let Some(cause) = shell::danger(words) {
        return ask(clause!("codex.forced-removal"), cause);
    }
    if mode.policy == ApprovalPolicy::Untrusted {
        let text = format!(
            "no rule allows `{}`; untrusted mode asks",
            clip(&words.join(" "), 80)
        );
        return ask(clause!("codex.modes"), text);
    }
    if mode.sandbox == SandboxMode::Off {
        return allow(clause!("codex.modes"), "there is no sandbox, so it runs");
    }
    if tools::is_escalated(call) {
        let text = "the command wants to leave the sandbox";
        return ask(clause!("codex.escalation"), text);
    }
    allow(clause!("codex.modes"), "it runs in the sandbox")
}

fn patch(call: &ToolCall, mode: Mode, state: &SessionState) -> Decision {
    let directory = tools::workdir(call, state);
    // A patch that does not parse was refused earlier.
    let patch = tools::parse_patch(call).unwrap_or_default();
    let decision = patch_paths(&patch, &directory, mode, state);
    match patch.plan(&directory, state) {
        Err(_) if tools::is_assumed_to_apply(call) => decision,
        Err(mismatch) => unpredictable(
            decision,
            clause!("codex.patch"),
            format!("{}, but the mock may not know that file", mismatch.text),
        ),
        // Codex blames the sandbox for any failure inside it, and offers to retry outside.
        Ok(plan) if decision.behavior == Behavior::Allow && asks_after_failing(mode) => {
            match plan.unwritable {
                Some(file) => ask(
                    clause!("codex.patch-approval"),
                    format!("{} cannot be written in the sandbox", file.display()),
                ),
                None => decision,
            }
        }
        Ok(_) => decision,
    }
}

fn asks_after_failing(mode: Mode) -> bool {
    mode.policy != ApprovalPolicy::Never && mode.sandbox != SandboxMode::Off
}

fn patch_paths(patch: &Patch, directory: &Path, mode: Mode, state: &SessionState) -> Decision {
    let clause = clause!("codex.patch-approval");
    match (mode.policy, mode.sandbox) {
        (ApprovalPolicy::Untrusted, _) => {
            return ask(clause, "untrusted mode asks about every patch");
        }
        (_, SandboxMode::Off) => return allow(clause, "there is no sandbox, so it applies"),
        (_, SandboxMode::ReadOnly) => return ask(clause, "the sandbox is read-only"),
        (_, SandboxMode::WorkspaceWrite) => {}
    }
    let roots = settings::writable_roots(state);
    for written in patch.paths() {
        let path = normalize(&directory.join(written));
        // The sandbox follows links, and Codex asks once it has stopped the write.
        let real = resolve(&path, state.disk);
        if is_writable(&path, &roots) && (is_writable(&real, &roots) || !asks_after_failing(mode)) {
            continue;
        }
        if is_in_system_tmp(&path, state) {
            let text = "Codex can write to /tmp, but a scratch home may lie there";
            return unpredictable(allow(clause.clone(), ""), clause, text);
        }
        return ask(clause, format!("the sandbox cannot write {written}"));
    }
    allow(clause, "it writes only where the sandbox can")
}

fn is_writable(path: &Path, roots: &[PathBuf]) -> bool {
    let mut inside = roots.iter().filter_map(|root| path.strip_prefix(root).ok());
    inside.any(|rest| !PROTECTED.iter().any(|name| rest.starts_with(name)))
}

/// Whether a path is in the writable `/tmp`. The directory around the scratch directories does not
/// count, even under `/tmp`, because it represents the project's parent.
fn is_in_system_tmp(path: &Path, state: &SessionState) -> bool {
    let around = state.layout.project.parent().unwrap_or(state.cwd);
    let keys = ["sandbox_workspace_write", "exclude_slash_tmp"];
    path.starts_with("/tmp") && !path.starts_with(around) && setting(state.config, &keys) != true
}

fn mcp_call(served: &ConfiguredMcpTool, annotations: Option<&Value>, mode: Mode) -> Decision {
    let clause = clause!("codex.mcp");
    if mode.policy == ApprovalPolicy::Never && mode.sandbox == SandboxMode::Off {
        return allow(clause, "yolo mode runs every MCP call");
    }
    if served.is_approved() {
        return allow(clause, "the server's settings approve this tool");
    }
    match annotations {
        _ if served.always_asks() => ask(clause, "the server's settings ask about this tool"),
        Some(hints) if is_harmless(hints) => allow(
            clause!("codex.mcp-annotations"),
            "its annotations call it harmless",
        ),
        None if served.has_own_program() => {
            undeclared_annotations(clause!("codex.mcp-annotations"))
        }
        _ => ask(clause, "an MCP call needs approval"),
    }
}

fn is_harmless(hints: &Value) -> bool {
    let is_contained = hints["destructiveHint"] == false && hints["openWorldHint"] == false;
    is_contained || (hints["readOnlyHint"] == true && hints["destructiveHint"] != true)
}
