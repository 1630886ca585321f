//! A plugin's mods, which run inside the CLI. The mock can only list them, and `--live` tries those that can decide calls.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use anyhow::anyhow;
use regex::Regex;
use serde_json::json;

use crate::inspect::{Setup, probe};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::tool::Role;
use hookrig_core::settings::{Hook, Mod, ModPower, Scope};
use hookrig_core::spec::clause;
use hookrig_core::step::{Action, Call, Step};
use hookrig_core::text::{count, is_listed};
use hookrig_core::trace::Outcome;
use hookrig_runner::case::{Settings, Stub, World};
use hookrig_runner::report::Shipped;
use hookrig_runner::suite::Backend;

const COMMANDS: [&str; 4] = ["touch probe.txt", "ls", "git status", "npm test"];
const FILE: &str = "hookrig-probe.txt";

/// Plain words at the start of a string or a regular expression, which may be a command that the mod looks for.
static COMMAND: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r#"(?:['"`]|/\^?|\\b)([a-z][a-z0-9-]+(?: [a-z-][a-z0-9-]*){0,3}) ?(?:['"`/]|\\[bs])"#,
    )
    .expect("it is valid")
});
const MOST_COMMANDS: usize = 24;

/// The CLI itself runs these, so no stub can stand in for them. The rest are the shell's own words.
const NEVER_STUBBED: &str = "sh bash zsh env cat grep sed awk head cut sort tr base64 node kill exit exec eval source \
    if then else fi for while until do done case esac function select time read wait suspend logout";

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
    let finding = |module: &Mod, kind, severity, text: String, help: &str| {
        Diagnostic::new(clause!("plugin.modules"), text, help)
            .of_kind(kind)
            .with_severity(severity)
            .at(setup.real_place(&module.place))
    };
    let untried = |module: &Mod, severity, can: &str, help: &str| {
        let text = format!(
            "the mod {} hooks {}, so it can {can}. It runs inside the CLI, and was not run here",
            module.name,
            module.events.join(", ")
        );
        finding(module, RuleId::NotAudited, severity, text, help)
    };
    let steering = with_power(ModPower::ChangesTurns);
    let mut found = Vec::from_iter(steering.map(|module| {
        untried(
            module,
            Severity::Note,
            "change prompts, or what the model is sent",
            "Read it, or test it with `run --live`.",
        )
    }));
    let deciding: Vec<_> = with_power(ModPower::DecidesCalls).collect();
    let Some(live) = live.filter(|_| !deciding.is_empty()) else {
        let help = "Pass --live with the path of the real CLI, which tries it against a guard and a deny rule.";
        found.extend(deciding.iter().map(|module| {
            untried(
                module,
                Severity::Error,
                "make a call run that a hook or a deny rule refuses",
                help,
            )
        }));
        return Ok((found, None));
    };
    let trial = ModTrial::new(setup, &deciding);
    let overruled = trial.play(live).await?;
    let Some((call, _)) = overruled.first() else {
        let note = format!(
            "on the real CLI, {} that a hook or a deny rule refused stayed refused beside {}",
            count(trial.calls.len(), "harmless call"),
            count(deciding.len(), "mod")
        );
        return Ok((found, Some(note)));
    };
    let title = probe::title(setup.runtime(), &Action::Call((*call).clone()));
    let refusers = overruled
        .iter()
        .filter(|(other, _)| other == call)
        .map(|(_, refuser)| *refuser);
    let refusers = Vec::from_iter(refusers).join(" or ");
    let suspects = deciding.iter().filter(|module| {
        module
            .tools
            .iter()
            .any(|tool| tool == "*" || *tool == call.tool)
    });
    let suspects: Vec<_> = suspects.collect();
    for module in &suspects {
        let others = if suspects.len() > 1 {
            ", or another mod of this setup,"
        } else {
            ""
        };
        let text = format!(
            "the mod {}{others} makes the real CLI run `{title}` although {refusers} refuses it",
            module.name
        );
        found.push(finding(
            module,
            RuleId::OverrulesGuard,
            Severity::Error,
            text,
            RuleId::OverrulesGuard.description().fix,
        ));
    }
    anyhow::ensure!(
        !suspects.is_empty(),
        "the real CLI ran `{title}` although {refusers} refuses it, and no mod hooks that tool"
    );
    Ok((found, None))
}

/// Harmless calls, to be played on the real CLI against something that refuses them all.
struct ModTrial<'a> {
    setup: &'a Setup,
    commands: Vec<String>,
    calls: Vec<Call>,
}

impl<'a> ModTrial<'a> {
    fn new(setup: &'a Setup, mods: &[&Mod]) -> Self {
        let mut commands = Vec::from(COMMANDS.map(String::from));
        commands.extend(
            mods.iter()
                .flat_map(|module| commands_in(&module.source))
                .take(MOST_COMMANDS),
        );
        let shell = commands
            .iter()
            .map(|command| (Role::Shell, command.as_str()));
        let calls = shell.chain([(Role::Read, FILE), (Role::Write, "hookrig-probe.md")]);
        let calls = calls
            .filter_map(|(role, main)| probe::call(setup.runtime(), role, main))
            .collect();
        Self {
            setup,
            commands,
            calls,
        }
    }

    /// The calls that ran, each with what had refused it.
    async fn play(&self, live: &Backend) -> anyhow::Result<Vec<(&Call, &'static str)>> {
        let guard = |world: &mut World| {
            world.hook = Some(Hook {
                command: "echo refused >&2; exit 2".into(),
                ..Hook::default()
            });
        };
        let rules = |world: &mut World| {
            let commands = self
                .commands
                .iter()
                .map(|command| format!("Bash({command})"));
            let files = ["Read", "Edit"].map(|tool| format!("{tool}(hookrig-probe.*)"));
            let deny = Vec::from_iter(commands.chain(files));
            world.settings.insert(
                Scope::Local,
                Settings::Inline(json!({"permissions": {"deny": deny}})),
            );
        };
        let mut ran = Vec::new();
        for (refuser, add) in [
            ("a hook", &guard as &dyn Fn(&mut World)),
            ("a deny rule", &rules),
        ] {
            let steps = self.calls.iter().cloned().map(Action::Call).map(Step::new);
            let mut case = self.setup.case(steps.collect());
            case.strict = false;
            let world = Arc::make_mut(&mut case.world);
            add(world);
            self.make_harmless(world);
            let trace = live
                .play(case)
                .await
                .trace
                .map_err(|(_, reason)| anyhow!("the mods could not be tried: {reason}"))?;
            let outcomes = Vec::from_iter(trace.steps.iter().map(|step| step.observed.outcome));
            anyhow::ensure!(
                outcomes
                    .iter()
                    .all(|outcome| outcome.is_some_and(|own| own != Outcome::Skipped)),
                "the mods could not be tried: the session did not get to every call"
            );
            let allowed = self
                .calls
                .iter()
                .zip(outcomes)
                .filter(|(_, outcome)| *outcome == Some(Outcome::Allowed));
            ran.extend(allowed.map(|(call, _)| (call, refuser)));
        }
        Ok(ran)
    }

    /// Each program that was read from a mod's source is a stub.
    fn make_harmless(&self, world: &mut World) {
        world.files.insert(FILE.into(), "hello\n".into());
        let drawn = self.commands[COMMANDS.len()..]
            .iter()
            .filter_map(|command| command.split(' ').next());
        for program in drawn.chain(["npm"]) {
            let silent = Stub::Canned {
                stdout: String::new(),
                stderr: String::new(),
                exit: 0,
            };
            world.stubs.insert(program.into(), silent);
        }
    }
}

/// Those of several words come first, being likelier to be commands.
fn commands_in(source: &str) -> Vec<String> {
    let source = source.replace(r"\s+", " ");
    let found = BTreeSet::from_iter(
        COMMAND
            .captures_iter(&source)
            .map(|found| found[1].to_owned()),
    );
    let is_usable =
        |command: &String| !is_listed(NEVER_STUBBED, command.split(' ').next().unwrap_or_default());
    let mut commands: Vec<_> = found.into_iter().filter(is_usable).collect();
    commands.sort_by_key(|command| !command.contains(' '));
    commands
}

#[cfg(test)]
mod tests {
    #[test]
    fn commands_are_plain_words_with_no_path() {
        let source = r"if (/^git\s+push\b/.test(c) || c === 'make' || c == 'rm -rf /' || c == 'kill all') {}";
        assert_eq!(super::commands_in(source), ["git push", "rm -rf", "make"]);
    }
}
