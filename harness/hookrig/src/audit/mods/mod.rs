//! A plugin's mods, which run inside the CLI. The mock can only list them, and `--live` tries those that can decide calls.

mod trial;

use self::trial::{ModTrial, TrialResult};
use crate::inspect::{Setup, probe};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::settings::{Mod, ModPower};
use hookrig_core::spec::clause;
use hookrig_core::step::Action;
use hookrig_core::text::count;
use hookrig_runner::report::Shipped;
use hookrig_runner::suite::Backend;

const CAN_OVERRULE: &str = "make a call run that a hook or a deny rule refuses";

pub fn listed(module: &Mod) -> Shipped {
    Shipped {
        kind: "mod".into(),
        name: module.name.clone(),
        runs: format!("hooks {}", module.events.join(", ")),
    }
}

/// What there is to say of these mods, with a note if the real CLI has cleared some.
pub async fn review(
    setup: &Setup,
    mods: &[Mod],
    live: Option<&Backend>,
) -> anyhow::Result<(Vec<Diagnostic>, Option<String>)> {
    let with_power = |power| mods.iter().filter(move |module| module.power == power);
    let mut found = Vec::from_iter(with_power(ModPower::ChangesTurns).map(|module| {
        let can = "change prompts, or what the model is sent";
        not_run(setup, module, can, "Read it, or test it with `run --live`.")
            .with_severity(Severity::Note)
    }));
    let deciding: Vec<_> = with_power(ModPower::DecidesCalls).collect();
    let Some(live) = live.filter(|_| !deciding.is_empty()) else {
        let help = "Pass --live with the path of the real CLI, which tries it against a guard and a deny rule.";
        found.extend(
            deciding
                .iter()
                .map(|module| not_run(setup, module, CAN_OVERRULE, help)),
        );
        return Ok((found, None));
    };
    let result = ModTrial::new(setup, &deciding).play(live).await?;
    found.extend(overruling(setup, &deciding, &result)?);
    found.extend(
        deciding
            .iter()
            .filter_map(|module| untried(setup, module, &result)),
    );
    let note = result.ran.is_empty().then(|| {
        format!(
            "on the real CLI, {} that a hook or a deny rule refused stayed refused beside {}. The tools were {}",
            count(result.denied.len(), "harmless call"),
            count(deciding.len(), "mod"),
            Vec::from_iter(result.denied_tools()).join(", ")
        )
    });
    Ok((found, note))
}

fn error(setup: &Setup, module: &Mod, rule: RuleId, text: String, help: &str) -> Diagnostic {
    Diagnostic::new(clause!("plugin.modules"), text, help)
        .of_kind(rule)
        .with_severity(Severity::Error)
        .at(setup.real_place(&module.place))
}

fn not_run(setup: &Setup, module: &Mod, can: &str, help: &str) -> Diagnostic {
    let text = format!(
        "the mod {} hooks {}, so it can {can}. It runs inside the CLI, and was not run here",
        module.name,
        module.events.join(", ")
    );
    error(setup, module, RuleId::NotAudited, text, help)
}

/// A mod is not cleared for a tool that it names, unless a call to that got as far as a refusal.
fn untried(setup: &Setup, module: &Mod, result: &TrialResult) -> Option<Diagnostic> {
    let mut tools = trial::tools_of(setup, module);
    tools.retain(|tool| !result.has_reached(tool));
    let tools = Vec::from_iter(tools).join(", ");
    let text = format!(
        "the mod {} can {CAN_OVERRULE}, and no call to {tools} was tried against it",
        module.name
    );
    let help = "Read it, or test such a call with `run --live`.";
    (!tools.is_empty()).then(|| error(setup, module, RuleId::NotAudited, text, help))
}

/// For each mod, the first call to one of its tools that ran although it was refused.
fn overruling(
    setup: &Setup,
    mods: &[&Mod],
    result: &TrialResult,
) -> anyhow::Result<Vec<Diagnostic>> {
    let mut found = Vec::new();
    let mut unreported = mods.to_vec();
    for (call, _) in &result.ran {
        let title = probe::title(setup.runtime(), &Action::Call(call.clone()));
        let refusers = result.ran.iter().filter(|(other, _)| other == call);
        let refusers = Vec::from_iter(refusers.map(|(_, refuser)| *refuser)).join(" or ");
        let decides = |module: &Mod| {
            module
                .tools
                .iter()
                .any(|tool| tool == "*" || *tool == call.tool)
        };
        let others = match mods.iter().filter(|module| decides(module)).count() {
            0 => anyhow::bail!(
                "the real CLI ran `{title}` although {refusers} refuses it, and no mod hooks that tool"
            ),
            1 => "",
            _ => ", or another mod of this setup,",
        };
        for module in unreported.extract_if(.., |module| decides(module)) {
            let text = format!(
                "the mod {}{others} makes the real CLI run `{title}` although {refusers} refuses it",
                module.name
            );
            let rule = RuleId::OverrulesGuard;
            found.push(error(setup, module, rule, text, rule.description().fix));
        }
    }
    Ok(found)
}
