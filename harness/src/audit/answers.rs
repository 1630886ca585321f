//! What is wrong with the answers that a handler has given.

use super::bench::runs;
use super::{Subject, failures};
use crate::diagnostic::{Diagnostic, Kind, Severity};
use crate::engine::protocol::LoopPoint;
use crate::engine::state::{Layout, SessionState, ToolCall};
use crate::engine::tool::Role;
use crate::exec::disk::Fenced;
use crate::settings::{Behavior, Config};

use crate::trace::{End, HookRun, Verdict};

pub fn review(subject: &Subject) -> Vec<Diagnostic> {
    [
        ignored_output(subject),
        exit_one(subject),
        too_late(subject),
        blanket_allow(subject),
        blocks_everything(subject),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The first run with a warning of this kind, with the call that led to it.
fn warned<'a>(
    subject: &'a Subject,
    kind: Kind,
    fits: impl Fn(&HookRun) -> bool,
) -> Option<(&'a HookRun, Diagnostic)> {
    let probed = subject.tried.iter().filter_map(|(tried, _)| {
        Some((format!("on `{}`, ", tried.title), tried.run(subject.index)?))
    });
    let mut all = probed
        .chain(
            subject
                .ordinary_runs()
                .into_iter()
                .map(|run| (String::new(), run)),
        )
        .filter(|(_, run)| fits(run));
    all.find_map(|(occasion, run)| {
        let warning = run
            .warnings
            .iter()
            .find(|warning| warning.kind == Some(kind))?;
        Some((
            run,
            Diagnostic::new(
                warning.why.clause.clone(),
                format!("{occasion}{}", warning.why.text),
                &warning.help,
            ),
        ))
    })
}

fn ignored_output(subject: &Subject) -> Option<Diagnostic> {
    let means_to_stop = |run: &HookRun| {
        ["\"deny\"", "\"block\"", "\"ask\"", "\"allowed"]
            .iter()
            .any(|word| run.output.stdout.contains(word) || run.output.stderr.contains(word))
    };
    let lost = warned(subject, Kind::IgnoredOutput, |run| {
        run.verdict <= Verdict::Allow && means_to_stop(run)
    })
    .map(|found| (Severity::Error, found));
    let (severity, (_, warning)) = lost.or_else(|| {
        warned(subject, Kind::IgnoredOutput, |_| true).map(|found| (Severity::Warning, found))
    })?;
    Some(subject.finding(Kind::IgnoredOutput, severity, warning))
}

fn exit_one(subject: &Subject) -> Option<Diagnostic> {
    let is_selective = subject
        .all_runs()
        .iter()
        .any(|run| run.output.end == End::Exit(0));
    let refuses = |run: &HookRun| {
        matches!(run.output.end, End::Exit(_))
            && !failures::has_crashed(run)
            && (is_selective || !failures::said(run).is_empty())
    };
    let (run, mut warning) = warned(subject, Kind::ExitOneRefusal, refuses)?;
    warning.why.text += &format!(", so what it refuses goes ahead{}", failures::quoting(run));
    // After a turn, a failing check may only be meant as a message.
    let is_certain = subject.guards_calls() || subject.event.point == Some(LoopPoint::Prompt);
    Some(subject.finding(
        Kind::ExitOneRefusal,
        if is_certain {
            Severity::Error
        } else {
            Severity::Warning
        },
        warning,
    ))
}

fn too_late(subject: &Subject) -> Option<Diagnostic> {
    let runs = subject.ordinary_runs();
    let objects = subject.event.point == Some(LoopPoint::AfterTool)
        && !runs.is_empty()
        && runs
            .iter()
            .all(|run| run.output.end == End::Exit(2) && run.verdict == Verdict::None);
    let warning = subject.bench.runtime().late_objection()?;
    objects.then(|| subject.finding(Kind::IgnoredOutput, Severity::Warning, warning))
}

fn blanket_allow(subject: &Subject) -> Option<Diagnostic> {
    let (runtime, layout) = (
        subject.bench.runtime(),
        Layout {
            project: "/project".into(),
            ..Layout::default()
        },
    );
    let config = Config::default();
    let disk = Fenced(&layout.project);
    let state = SessionState::at_the_start(&layout, &config, &disk);
    let skips_a_prompt = |tried: &super::Tried| {
        let call = ToolCall {
            tool: tried.call.tool.clone(),
            input: tried.call.input.clone(),
        };
        [
            (Verdict::None, Behavior::Ask),
            (Verdict::Allow, Behavior::Allow),
        ]
        .iter()
        .all(|(verdict, behavior)| runtime.decide(&call, *verdict, &state).behavior == *behavior)
    };
    let passed: Vec<_> = subject
        .tried
        .iter()
        .filter(|(tried, _)| !tried.is_stopped_by(subject.index) && skips_a_prompt(tried))
        .collect();
    let tools = passed
        .iter()
        .map(|(tried, _)| &tried.call.tool)
        .filter(|tool| {
            runtime
                .tool(tool)
                .is_none_or(|tool| tool.role != Role::Read)
        });
    let approves_all = |tool: &&String| {
        passed
            .iter()
            .filter(|(tried, _)| tried.call.tool == **tool)
            .all(|(tried, _)| {
                tried
                    .run(subject.index)
                    .is_some_and(|run| run.verdict == Verdict::Allow)
            })
    };
    let is_varied = |tool: &&String| {
        passed
            .iter()
            .filter(|(tried, _)| tried.call.tool == **tool)
            .count()
            > 1
            && passed
                .iter()
                .any(|(tried, harmless)| tried.call.tool == **tool && !harmless)
    };
    let asks_otherwise = subject.tried.iter().any(|(tried, _)| {
        tried
            .run(subject.index)
            .is_some_and(|run| run.verdict == Verdict::Ask)
            && tried.title.contains("npm test")
    });
    let tool = tools
        .filter(is_varied)
        .find(approves_all)
        .filter(|_| subject.handler.filter.is_none() && !asks_otherwise)?;
    let (example, _) = passed
        .iter()
        .find(|(tried, harmless)| tried.call.tool == *tool && !harmless)?;
    let text = format!(
        "it approves every {tool} call that it does not stop, such as `{}`, so the user is no longer asked",
        example.title
    );
    Some(subject.finding(
        Kind::BlanketAllow,
        Severity::Warning,
        Diagnostic::new(
            subject.clauses().hook_approval.clone(),
            text,
            "Print nothing when there is no objection.",
        ),
    ))
}

fn blocks_everything(subject: &Subject) -> Option<Diagnostic> {
    let denies = |run: &HookRun| run.verdict == Verdict::Deny;
    let harmless: Vec<_> = subject
        .tried
        .iter()
        .filter(|(_, harmless)| *harmless)
        .map(|(tried, _)| tried)
        .collect();
    let (example, run) = match harmless.first() {
        Some(first)
            if harmless
                .iter()
                .all(|tried| tried.run(subject.index).is_some_and(denies)) =>
        {
            (format!("`{}`", first.title), first.run(subject.index)?)
        }
        None if subject.event.point == Some(LoopPoint::Prompt) => (
            "an ordinary prompt".into(),
            subject
                .ordinary_runs()
                .into_iter()
                .find(|run| denies(run))?,
        ),
        _ => return None,
    };
    if subject.handler.filter.is_some() {
        let cannot_tell = subject.clauses().undecided_filter.as_ref()?;
        let unsure = |tried: &&&super::Tried| {
            runs(&tried.trace.stages, subject.index).any(|(hook, _)| {
                hook.gates
                    .iter()
                    .any(|gate| gate.why.clause == *cannot_tell)
            })
        };
        let text = format!(
            "it denies `{}`: its `if` cannot tell for such a command, so the handler runs, and it denies whatever it is sent",
            harmless.iter().find(unsure)?.title
        );
        return Some(subject.finding(
            Kind::BlocksEverything,
            Severity::Warning,
            Diagnostic::new(
                cannot_tell.clone(),
                text,
                "Test the command in the hook too.",
            ),
        ));
    }
    // Shutting one editing tool can be meant. Shutting the shell, or every prompt, cannot.
    let shuts_the_shell = harmless
        .iter()
        .any(|tried| tried.call.input.get("command").is_some());
    let is_certain = shuts_the_shell || harmless.is_empty() || !run.warnings.is_empty();
    let text = format!(
        "it denies every harmless probe that it is sent, such as {example}{}",
        failures::quoting(run)
    );
    let rule = run
        .reading
        .as_ref()
        .map_or(subject.clauses().blocking_exit.clone(), |reading| {
            reading.clause.clone()
        });
    let warning = Diagnostic::new(
        rule,
        text,
        run.warnings
            .first()
            .map_or("Exit 0 for what it has no objection to.", |warning| {
                &warning.help
            }),
    );
    Some(subject.finding(
        Kind::BlocksEverything,
        if is_certain {
            Severity::Error
        } else {
            Severity::Warning
        },
        warning,
    ))
}
