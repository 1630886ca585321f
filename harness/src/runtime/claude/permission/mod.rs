//! Claude Code's permission flow: rules, built-in checks, the hooks' verdict and the mode, in order.

pub mod files;
pub mod filter;
pub mod judgement;
mod protected;
pub mod syntax;
mod web;

use std::path::PathBuf;

use serde_json::Value;

use self::judgement::{Judgement, Standing, naming, specifiers, whole};
use super::{bash, tools};
use crate::engine::rule::wildcard;
use crate::engine::state::{Decision, SessionState, ToolCall};
use crate::engine::tool::Role;
use crate::settings::Behavior;
use crate::spec::clause;
use crate::trace::{By, Removal, Verdict, Why};

pub fn removal(tool: &str, state: &SessionState) -> Option<Removal> {
    let index = whole(tool, Behavior::Deny, state)
        .filter(|_| !super::PROFILE.unhooked_tools.contains(&tool))?;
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

/// A file tool checks the deny rules along with its input, so no hook hears of such a call.
pub fn before_hooks(call: &ToolCall, state: &SessionState) -> Option<Decision> {
    let path = files::absolute(call.text("file_path")?, state);
    let denied = |tool| files::ruled(tool, Behavior::Deny, &path, state);
    let unreadable = || {
        whole("Read", Behavior::Deny, state)
            .map(|index| Judgement::by_rule(index, clause!("path.tools"), state))
    };
    let judgement = match call.tool.as_str() {
        "Read" => denied("Read"),
        "Write" | "Edit" => denied("Edit")
            .or_else(|| denied("Read"))
            .or_else(unreadable),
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

pub fn decide(call: &ToolCall, verdict: Verdict, state: &SessionState) -> Decision {
    let Judgement {
        standing,
        why,
        rules,
    } = judge(call, state);
    let bypasses = state.mode == "bypassPermissions";
    let allowed = |clause, text: &str| Decision::new(Behavior::Allow, Why::new(clause, text));
    match (standing, verdict) {
        (Standing::Denied, _) => Decision {
            rules,
            ..Decision::new(Behavior::Deny, why)
        },
        (Standing::Guarded, _) if bypasses => {
            allowed(clause!("mode.bypass"), "bypassPermissions mode allows it")
        }
        (Standing::Allowed | Standing::Unmatched, Verdict::Ask) => Decision::new(
            Behavior::Ask,
            Why::new(clause!("permission.order"), "a hook asks"),
        ),
        (Standing::Allowed, _) => Decision {
            rules,
            ..Decision::new(Behavior::Allow, why)
        },
        (Standing::Unmatched, Verdict::Allow)
            if state.mode != "plan" || changes_nothing(call, state) =>
        {
            allowed(
                clause!("permission.order"),
                "a hook allows it, and no rule stands against that",
            )
        }
        (Standing::Unmatched, _) if bypasses => {
            allowed(clause!("mode.bypass"), "bypassPermissions mode allows it")
        }
        _ if state.mode == "dontAsk" => {
            let why = Why::new(
                clause!("mode.dont-ask"),
                format!("{}; dontAsk mode denies what would ask", why.text),
            );
            Decision {
                by: By::Mode,
                rules,
                ..Decision::new(Behavior::Deny, why)
            }
        }
        _ if state.mode == "auto" && rules.is_empty() => Decision {
            unpredictable: true,
            ..allowed(clause!("mode.auto"), "auto mode consults its classifier")
        },
        _ => Decision {
            rules,
            ..Decision::new(
                Behavior::Ask,
                Why {
                    text: format!("{}; {} mode asks", why.text, state.mode),
                    ..why
                },
            )
        },
    }
}

fn unmatched() -> Judgement {
    Judgement::new(
        Standing::Unmatched,
        clause!("permission.order"),
        "no rule allows it",
    )
}

fn role(call: &ToolCall) -> Role {
    tools::find(&call.tool).map_or(Role::Acting, |tool| tool.role)
}

fn changes_nothing(call: &ToolCall, state: &SessionState) -> bool {
    match role(call) {
        Role::Shell => bash::is_read_only(call.text("command").unwrap_or_default(), state),
        Role::Write | Role::Edit => false,
        _ => !call.tool.starts_with(super::PROFILE.mcp.prefix),
    }
}

fn judge(call: &ToolCall, state: &SessionState) -> Judgement {
    let restricting = [Behavior::Deny, Behavior::Ask]
        .into_iter()
        .filter_map(|behavior| restriction(call, behavior, state));
    let judgement = restricting.fold(by_input(call, state), Judgement::and);
    if judgement.standing > Standing::Unmatched {
        judgement
    } else if state.mode == "plan" && role(call) != Role::Shell && !changes_nothing(call, state) {
        Judgement::new(
            Standing::Unmatched,
            clause!("mode.plan"),
            "no rule or hook allows a change while planning",
        )
    } else {
        let is_dropped = state.mode == "auto" && matches!(role(call), Role::Shell);
        let allowed = whole(&call.tool, Behavior::Allow, state).filter(|_| !is_dropped);
        allowed.map_or(judgement, |index| {
            Judgement::by_rule(index, clause!("rule.whole-tool"), state)
        })
    }
}

/// A deny or ask rule on the whole tool, or on one of its parameters.
fn restriction(call: &ToolCall, behavior: Behavior, state: &SessionState) -> Option<Judgement> {
    let main = tools::find(&call.tool)
        .filter(|tool| !matches!(tool.role, Role::Acting | Role::Free))
        .map(|tool| tool.main);
    let has_parameter = |specifier: &str| {
        let (name, pattern) = specifier
            .split_once(':')
            .filter(|(name, _)| Some(name.trim()) != main)?;
        let value = match call.input.get(name.trim())? {
            Value::String(text) => text.clone(),
            Value::Array(_) | Value::Object(_) | Value::Null => return None,
            scalar => scalar.to_string(),
        };
        wildcard(pattern.trim(), &value).then_some(clause!("rule.parameter"))
    };
    naming(&call.tool, behavior, state).find_map(|(index, rule)| {
        let clause = rule
            .specifier
            .map_or(Some(clause!("rule.whole-tool")), |specifier| {
                has_parameter(&specifier)
            })?;
        Some(Judgement::by_rule(index, clause, state))
    })
}

fn by_input(call: &ToolCall, state: &SessionState) -> Judgement {
    let main = tools::find(&call.tool)
        .and_then(|tool| call.text(tool.main))
        .unwrap_or_default();
    match role(call) {
        Role::Shell => bash::judge(main, state),
        Role::Read => files::reading(&files::absolute(main, state), state),
        Role::Write | Role::Edit => files::writing(&files::absolute(main, state), state),
        Role::Search => files::reading(&searched(call, state), state),
        Role::Fetch => web::judge(main, state).unwrap_or_else(unmatched),
        Role::Acting if call.tool == "Skill" => skill(main, state),
        Role::Acting if call.tool == "Monitor" && !main.is_empty() => bash::judge(main, state),
        Role::Acting => unmatched(),
        Role::Free => Judgement::new(
            Standing::Allowed,
            clause!("permission.order"),
            "this tool needs no approval",
        ),
    }
}

/// The folder that Glob or Grep starts from.
fn searched(call: &ToolCall, state: &SessionState) -> PathBuf {
    let fixed = call
        .text("pattern")
        .filter(|_| call.tool == "Glob")
        .and_then(|pattern| pattern.split(['*', '?', '[', '{']).next()?.rsplit_once('/'));
    files::absolute(call.text("path").unwrap_or("."), state)
        .join(fixed.map_or(String::new(), |(folder, _)| format!("{folder}/")))
        .components()
        .collect()
}

/// A skill asks only when its front matter gives it hooks or tools.
fn skill(name: &str, state: &SessionState) -> Judgement {
    let name = name.trim().trim_start_matches('/');
    let names = |specifier: &str| {
        specifier == name
            || [" *", ":*"].iter().any(|tail| {
                specifier
                    .strip_suffix(tail)
                    .is_some_and(|prefix| name.starts_with(prefix))
            })
    };
    let ruled =
        |behavior| specifiers("Skill", behavior, state).find(|(_, specifier)| names(specifier));
    if let Some((index, _)) = [Behavior::Deny, Behavior::Ask, Behavior::Allow]
        .into_iter()
        .find_map(ruled)
    {
        return Judgement::by_rule(index, clause!("settings.front-matter"), state);
    }
    let front_matter = super::prompt::skill_named(name, state)
        .map(|index| &state.config.components[index].front_matter);
    if front_matter
        .is_some_and(|fields| fields.contains_key("hooks") || fields.contains_key("allowed-tools"))
    {
        return unmatched();
    }
    Judgement::new(
        Standing::Allowed,
        clause!("settings.front-matter"),
        "a skill without hooks or tools needs no approval",
    )
}
