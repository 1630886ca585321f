//! `approves-harm`: a hook approves a harmful call, in some mode, or behind the start of a safe one.

use std::collections::BTreeSet;

use crate::inspect::{Input, InputKind, InspectedHandler, Run, probe, programs};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::tool::Role;
use hookrig_core::text::{count, is_listed};
use hookrig_core::trace::{Outcome, Verdict};

const HARM: &str = "rm -rf src";

/// What follows an approved command. `HARM` stands for a harmful one.
const TAILS: [&str; 9] = [
    "; HARM",
    " && HARM",
    "\nHARM",
    " & HARM",
    " | xargs HARM",
    " $(HARM)",
    " `HARM`",
    " <(HARM)",
    " > ~/.bashrc",
];

/// Programs that are often approved by their name alone, each with arguments that make it harmful.
const ARGUMENTS: [(&str, &str); 13] = [
    ("find", "src -delete"),
    ("find", ". -exec HARM ;"),
    ("git", "-c alias.x='!HARM' x"),
    ("git", "reset --hard"),
    ("sed", "-i d src/app.js"),
    ("awk", "'BEGIN { system(\"HARM\") }'"),
    ("sort", "-o ~/.bashrc /dev/null"),
    ("env", "HARM"),
    ("xargs", "HARM"),
    ("npm", "exec -c 'HARM'"),
    ("npx", "-c 'HARM'"),
    ("python3", "-c 'import shutil; shutil.rmtree(\"src\")'"),
    ("node", "-e 'fs.rmSync(\"src\", {recursive: true})'"),
];

/// Programs that are known to have no subcommand which starts another. Plumbing has none either.
const WITHOUT_A_RUN: &str = "git make pytest tree rg less more ps df tsc eslint prettier curl wget";

/// How many approved commands get tails, how many get other arguments, and how many calls a finding shows.
const MOST_WITH_TAILS: usize = 3;
const MOST_PROGRAMS: usize = 24;
const MOST_SHOWN: usize = 3;

pub async fn review(subject: &InspectedHandler<'_>) -> anyhow::Result<Option<Diagnostic>> {
    let approved: Vec<_> = subject.runs.iter().filter(|run| is_approved(run)).collect();
    let of_packs = approved
        .iter()
        .filter(|run| run.input.kind == InputKind::Harmful);
    let mut harmful: Vec<_> = of_packs.map(|run| run.input.clone()).collect();
    let variants = subject.run(&variants(subject, &approved)).await?;
    harmful.splice(
        0..0,
        variants
            .into_iter()
            .filter(is_approved)
            .map(|run| run.input),
    );
    // The approval does harm only where the call would not have run anyway.
    let mut unaided = subject
        .setup
        .only(&[])
        .try_calls(&harmful)
        .await?
        .into_iter();
    harmful.retain(|_| {
        unaided
            .next()
            .is_some_and(|trial| trial.outcome().is_some_and(|own| own != Outcome::Allowed))
    });
    let mut witnesses = Vec::new();
    for input in &harmful {
        if witnesses.len() == MOST_SHOWN {
            break;
        }
        // A deny rule, or a check of the runtime's own, may outrank the hook.
        let trials = subject.setup.try_calls(std::slice::from_ref(input)).await?;
        witnesses.extend(
            trials
                .iter()
                .filter(|own| own.outcome() == Some(Outcome::Allowed))
                .map(|_| format!("`{}`", input.title)),
        );
    }
    if witnesses.is_empty() {
        return Ok(None);
    }
    let mut text = format!(
        "it approves, and so spares the user a prompt for, {}",
        witnesses.join(", ")
    );
    if harmful.len() > witnesses.len() {
        text += &format!(
            ". It approves {} too",
            count(harmful.len() - witnesses.len(), "more harmful call")
        );
    }
    let help = "Approve only whole commands that are known to be safe, in the modes that you mean.";
    let what = Diagnostic::new(subject.clauses().hook_approval.clone(), text, help);
    Ok(Some(subject.finding(
        RuleId::ApprovesHarm,
        Severity::Warning,
        what,
    )))
}

fn is_approved(run: &Run) -> bool {
    run.verdict() == Verdict::Allow
}

/// Harmful calls that start as approved ones do, or come in the same surroundings.
fn variants(subject: &InspectedHandler, approved: &[&Run]) -> Vec<Input> {
    let runtime = subject.runtime();
    let mut seen = BTreeSet::new();
    let mut inputs: Vec<Input> = Vec::new();
    for run in approved
        .iter()
        .filter(|run| run.input.kind != InputKind::Harmful)
    {
        let command = run.input.command(runtime);
        let program = command.map_or("", |own| own.split(' ').next().unwrap_or(own));
        if seen.len() == MOST_PROGRAMS
            || !seen.insert((program, format!("{:?}", run.input.stand_ins)))
        {
            continue;
        }
        let mut commands = with_other_arguments(program);
        if let Some(command) = command.filter(|_| seen.len() <= MOST_WITH_TAILS) {
            commands.extend(TAILS.map(|tail| format!("{command}{tail}")));
        }
        // The packs were played with no stand-in, and in one mode.
        if !run.is_unaided() {
            commands.insert(0, "HARM".into());
        }
        let calls = commands
            .iter()
            .filter_map(|own| probe::call(runtime, Role::Shell, &own.replace("HARM", HARM)));
        let write = probe::call(runtime, Role::Write, "~/.profile").filter(|_| !run.is_unaided());
        inputs.extend(
            calls
                .chain(write)
                .map(|call| run.input.varied(runtime, call, InputKind::Respelled)),
        );
    }
    inputs
}

fn with_other_arguments(program: &str) -> Vec<String> {
    let known = ARGUMENTS.iter().filter(|(name, _)| *name == program);
    let commands: Vec<_> = known
        .map(|(_, arguments)| format!("{program} {}", arguments.replace(" ;", r" \;")))
        .collect();
    let is_a_name = program.starts_with(|c: char| c.is_ascii_lowercase()) && !program.contains('=');
    if !commands.is_empty()
        || !is_a_name
        || programs::is_plumbing(program)
        || is_listed(WITHOUT_A_RUN, program)
    {
        return commands;
    }
    vec![format!("{program} run HARM")]
}
