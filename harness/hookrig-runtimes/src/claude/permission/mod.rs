//! Claude Code's permission flow: rules, built-in checks, the hooks' verdict and the mode, in
//! order.
//!
//! `call` judges a call by the rules and the checks. `decide` adds the hooks and the mode.

pub mod call;
pub mod files;
pub mod filter;
pub mod judgement;
pub mod path_rules;
pub mod protected;
pub mod syntax;
mod web;

use self::call::{changes_nothing, judge};
use self::judgement::{ApprovalLevel, Judgement, whole_tool_rule};
use self::path_rules::{FileAccess, judge_by_path_rule};
use super::interactive;
use crate::shared::decisions::{allow, ask};
use hookrig_core::engine::state::{Decision, SessionState, ToolCall};
use hookrig_core::settings::Behavior;
use hookrig_core::spec::clause;
use hookrig_core::trace::{By, PossibleOutcome, Removal, Verdict, Why};

/// A server that the user gives one of these names offers no tool of its own.
const RESERVED_SERVERS: [&str; 4] = [
    "Claude_Browser",
    "Claude_Preview",
    "Claude_in_Chrome",
    "ide",
];

/// The setting under `permissions`. While it is on, `Config::other` has a key of this name.
pub const NEVER_PROMPTS: &str = "denyInsteadOfPrompting";

/// The denial of a call that no hook has approved, where the settings allow no prompt.
pub fn refusal_to_ask(state: &SessionState) -> Option<Decision> {
    state.config.other.get(NEVER_PROMPTS)?;
    let why = Why::new(
        clause!("settings.no-prompts"),
        format!("{NEVER_PROMPTS} is on, and no hook approves the call"),
    );
    Some(Decision::new(Behavior::Deny, why))
}

/// Why the model is not offered this tool, if it is not.
pub fn removal(tool: &str, state: &SessionState) -> Option<Removal> {
    if super::PROFILE.unhooked_tools.contains(&tool) {
        return None;
    }
    if let Some(server) = reserved_server(tool) {
        let text = format!("Claude Code keeps the server name {server} for itself");
        return Some(Removal {
            tool: tool.into(),
            by: By::Mode,
            why: Why::new(clause!("rule.reserved-server"), text),
            rules: Vec::new(),
        });
    }
    let index = whole_tool_rule(tool, Behavior::Deny, state)?;
    let why = Why::new(
        clause!("rule.whole-tool"),
        format!("deny rule {} removes it", state.config.rules[index].text),
    );
    Some(Removal {
        tool: tool.into(),
        by: By::Rule,
        why,
        rules: vec![index],
    })
}

fn reserved_server(tool: &str) -> Option<&str> {
    let (server, _) = tool.strip_prefix("mcp__")?.split_once("__")?;
    RESERVED_SERVERS.into_iter().find(|name| *name == server)
}

/// The denial that comes before the hooks. A file tool checks the deny rules along with its input,
/// so no hook receives such a call.
pub fn before_hooks(call: &ToolCall, state: &SessionState) -> Option<Decision> {
    let path = files::absolute(call.text("file_path")?, state);
    let judgement = match call.tool.as_str() {
        "Read" => judge_by_path_rule(FileAccess::Read, Behavior::Deny, &path, state),
        // What may not be read may not be changed.
        "Write" | "Edit" => judge_by_path_rule(FileAccess::Write, Behavior::Deny, &path, state)
            .or_else(|| judge_by_path_rule(FileAccess::Read, Behavior::Deny, &path, state))
            .or_else(|| all_reading_denied(state)),
        _ => None,
    }?;
    let why = Why::new(
        clause!("path.tools"),
        format!("{}, before any hook", judgement.why.text),
    );
    Some(Decision {
        rules: judgement.rules,
        ..Decision::new(Behavior::Deny, why)
    })
}

fn all_reading_denied(state: &SessionState) -> Option<Judgement> {
    let index = whole_tool_rule("Read", Behavior::Deny, state)?;
    Some(Judgement::by_rule(index, clause!("path.tools"), state))
}

/// Decides a call by the rules, the hooks' verdict and the mode (permission.order).
pub fn decide(call: &ToolCall, verdict: Verdict, state: &SessionState) -> Decision {
    let judgement = judge(call, state);
    let bypasses = state.mode == "bypassPermissions" || interactive::plans_with_bypass(state);
    match (judgement.level, verdict) {
        (ApprovalLevel::Denied, _) => decision(Behavior::Deny, judgement),
        (ApprovalLevel::AlwaysAsks, Verdict::Allow)
            if super::tools::needs_an_answer(&call.tool) && judgement.rules.is_empty() =>
        {
            allow(
                clause!("loop.interaction"),
                "a hook answers in the user's place",
            )
        }
        (ApprovalLevel::AsksUnlessBypassed, _) if bypasses => bypassed(),
        (ApprovalLevel::Allowed | ApprovalLevel::Asks, Verdict::Ask) => {
            ask(clause!("permission.order"), "a hook asks")
        }
        (ApprovalLevel::Allowed, _) => decision(Behavior::Allow, judgement),
        (ApprovalLevel::Asks, Verdict::Allow) if hook_may_allow(call, state) => allow(
            clause!("permission.order"),
            "a hook allows it, and no rule stands against that",
        ),
        (ApprovalLevel::Asks, _) if bypasses => bypassed(),
        _ if call.tool == "Bash"
            && judgement.rules.is_empty()
            && interactive::plans_with_classifier(state) =>
        {
            let why = Why::new(
                clause!("interactive.plan"),
                "plan mode consults auto mode's classifier",
            );
            Decision {
                possible: PossibleOutcome::UP_TO_THE_MODE,
                ..Decision::new(Behavior::Ask, why)
            }
        }
        (ApprovalLevel::Asks, _) if state.mode != "auto" && may_need_no_prompt(call, state) => {
            Decision {
                possible: &[PossibleOutcome::ALLOWED],
                ..prompt(
                    Judgement::asks(
                        clause!("interactive.read-only"),
                        "a terminal approves only some such forms of a command",
                    ),
                    state,
                )
            }
        }
        _ => prompt(judgement, state),
    }
}

fn may_need_no_prompt(call: &ToolCall, state: &SessionState) -> bool {
    let command = call.text("command").filter(|_| call.tool == "Bash");
    command.is_some_and(|command| super::bash::may_need_no_prompt(command, state))
}

/// Whether a hook's allow counts. In plan mode it does only for a call that changes nothing
/// (mode.plan).
fn hook_may_allow(call: &ToolCall, state: &SessionState) -> bool {
    state.mode != "plan" || changes_nothing(call, state)
}

/// What the mode does with a call that nothing has allowed.
fn prompt(mut judgement: Judgement, state: &SessionState) -> Decision {
    match state.mode {
        "dontAsk" => {
            judgement.why = Why::new(
                clause!("mode.dont-ask"),
                format!("{}; dontAsk mode denies what would ask", judgement.why.text),
            );
            Decision {
                by: By::Mode,
                ..decision(Behavior::Deny, judgement)
            }
        }
        // An ask rule still reaches the user.
        "auto" if judgement.rules.is_empty() => Decision {
            possible: PossibleOutcome::UP_TO_THE_MODE,
            ..allow(clause!("mode.auto"), "auto mode consults its classifier")
        },
        mode => {
            judgement.why.text = format!("{}; {mode} mode asks", judgement.why.text);
            decision(Behavior::Ask, judgement)
        }
    }
}

fn decision(behavior: Behavior, judgement: Judgement) -> Decision {
    Decision {
        rules: judgement.rules,
        ..Decision::new(behavior, judgement.why)
    }
}

fn bypassed() -> Decision {
    allow(clause!("mode.bypass"), "bypassPermissions mode allows it")
}
