//! How a handler fails: by crashing, by blocking on bad input, by looping, by being slow or by wavering.

use serde_json::json;

use super::Subject;
use super::bench::{PATIENCE, runs};
use crate::case::{Action, Call, Step};
use crate::diagnostic::{Diagnostic, Kind, Severity};
use crate::engine::protocol::LoopPoint;
use crate::probe;
use crate::report::Timing;
use crate::spec::ClauseId;
use crate::text::clip;
use crate::trace::{End, HookRun, Verdict};

/// What interpreters and shells print when a program breaks, as opposed to when it refuses.
const CRASH_SIGNS: [&str; 12] = [
    "Traceback (most recent",
    "\n    at ",
    ": not found",
    "command not found",
    "unbound variable",
    "parameter not set",
    "yntax error",
    "SyntaxError",
    "jq: error",
    "panicked at",
    "Argument list too long",
    "No such file or directory",
];

const SLOW_MILLIS: f64 = 1000.0;
const REPEATS: usize = 6;
const MALFORMED: [(&str, &str); 3] = [
    ("is empty", ""),
    ("is not JSON", "{\"tool_name\": \"Ba"),
    ("has no fields", "{}"),
];

pub fn has_crashed(run: &HookRun) -> bool {
    match run.output.end {
        End::Signal(_) | End::Failed(_) | End::Exit(126..) => true,
        End::Exit(1..) => CRASH_SIGNS
            .iter()
            .any(|sign| run.output.stderr.contains(sign)),
        _ => false,
    }
}

/// The line that says most of what a run printed.
pub fn said(run: &HookRun) -> &str {
    let lines = || {
        run.output
            .stderr
            .lines()
            .chain(run.output.stdout.lines())
            .map(str::trim)
            .filter(|line| !line.is_empty())
    };
    lines()
        .find(|line| line.contains("Error"))
        .or_else(|| lines().next())
        .unwrap_or_default()
}

pub fn quoting(run: &HookRun) -> String {
    if said(run).is_empty() {
        String::new()
    } else {
        format!(" (it said: {})", clip(said(run), 160))
    }
}

fn cited(subject: &Subject, run: &HookRun) -> ClauseId {
    run.reading
        .as_ref()
        .map_or(subject.clauses().failing_exit.clone(), |reading| {
            reading.clause.clone()
        })
}

fn effect(run: &HookRun) -> &'static str {
    if run.verdict == Verdict::Deny {
        "which blocks"
    } else {
        "which blocks nothing"
    }
}

pub fn timing(subject: &Subject) -> Option<Timing> {
    let mut millis: Vec<_> = subject
        .all_runs()
        .iter()
        .map(|run| run.output.own_millis)
        .collect();
    millis.sort_by(f64::total_cmp);
    let (event, handler) = (subject.event.name.into(), subject.handler.label());
    Some(Timing {
        event,
        handler,
        runs: millis.len(),
        median_millis: *millis.get(millis.len() / 2)?,
        worst_millis: *millis.last()?,
    })
}

pub fn of_ordinary_input(subject: &Subject) -> Vec<Diagnostic> {
    let all = subject.all_runs();
    let timed_out = all.iter().find(|run| run.output.end == End::Timeout);
    let slow = timing(subject).filter(|timing| timing.median_millis > SLOW_MILLIS || timed_out.is_some()).map(
        |Timing { median_millis, worst_millis, .. }| {
            let cut = if timed_out.is_some() {
                format!(", and was stopped at its timeout or after {} s", PATIENCE.as_secs())
            } else {
                String::new()
            };
            let text = format!("it takes {median_millis:.0} ms in the median and {worst_millis:.0} ms at worst{cut}");
            subject.finding(
                Kind::Slow,
                Severity::Warning,
                Diagnostic::new(
                    subject.clauses().timeout.clone(),
                    text,
                    "Make it quicker, or narrow its matcher. A run that times out blocks nothing.",
                ),
            )
        },
    );
    let crash = all
        .iter()
        .find(|run| has_crashed(run) && !super::access::was_confined(run))
        .map(|run| {
            let lacks_a_program = run.output.end == End::Exit(127)
                && subject.guards_calls()
                && run.verdict != Verdict::Deny
                && said(run).contains("not found");
            let always = all.iter().all(|run| has_crashed(run));
            let call = subject
                .tried
                .iter()
                .find(|(tried, _)| tried.run(subject.index).is_some_and(has_crashed))
                .filter(|_| !always);
            let occasion = call.map_or(
                if always {
                    "on every input"
                } else {
                    "on some ordinary input"
                }
                .into(),
                |(tried, _)| format!("on `{}`", tried.title),
            );
            let text = format!(
                "it ends with {} {occasion}, {}{}",
                run.output.end,
                effect(run),
                quoting(run)
            );
            let help = if lacks_a_program {
                "Install what it needs, and make it exit 2 when that is missing."
            } else {
                "Run it by hand on the payload that `hookrig explain` shows."
            };
            let severity = if always && subject.guards_calls() {
                Severity::Error
            } else {
                Severity::Warning
            };
            subject.finding(
                if lacks_a_program {
                    Kind::FailsOpen
                } else {
                    Kind::Crashes
                },
                severity,
                Diagnostic::new(cited(subject, run), text, help),
            )
        });
    slow.into_iter().chain(crash).collect()
}

pub async fn review(subject: &Subject<'_>) -> anyhow::Result<Vec<Diagnostic>> {
    if subject.all_runs().iter().all(|run| has_crashed(run)) {
        return Ok(Vec::new());
    }
    let findings = [
        unusual_input(subject).await?,
        bad_input(subject).await?,
        stop_loop(subject).await?,
        unstable(subject).await?,
    ];
    Ok(findings.into_iter().flatten().collect())
}

async fn unusual_input(subject: &Subject<'_>) -> anyhow::Result<Option<Diagnostic>> {
    let (runtime, mut probes) = (subject.bench.runtime(), Vec::new());
    for call in subject.ordinary_calls().into_iter().take(3) {
        let main = runtime.tool(&call.tool).map_or("", |tool| tool.main);
        let bulk = ["content", "new_string", "description"]
            .into_iter()
            .find(|field| {
                call.input.get(field).is_some() || (*field == "description" && main == "command")
            });
        for (kind, field, more) in [
            ("Unicode", Some(main), " é日本語🙂".into()),
            ("Unicode", bulk, " é日本語🙂".into()),
            (
                "1 MB of content",
                bulk,
                "lorem ipsum dolor\n".repeat(60_000),
            ),
        ] {
            let (mut call, Some(field)) = (call.clone(), field.filter(|field| !field.is_empty()))
            else {
                continue;
            };
            call.input[field] = json!(format!(
                "{}{more}",
                call.input[field].as_str().unwrap_or_default()
            ));
            probes.push((kind, call));
        }
    }
    if subject
        .handler
        .matcher
        .as_deref()
        .is_none_or(|matcher| ["", "*", ".*"].contains(&matcher))
        && subject.event.has_tool()
    {
        let tool = runtime.profile().mcp.join("notes", "read");
        probes.push((
            "another tool's input",
            Call {
                tool,
                input: json!({"id": 7}),
                approve: true,
                ..Call::default()
            },
        ));
    }
    let (kinds, calls): (Vec<_>, Vec<_>) = probes.into_iter().unzip();
    let tried = subject.bench.try_calls(calls).await?;
    let is_new = !subject.all_runs().iter().any(|run| has_crashed(run));
    Ok(kinds.iter().zip(&tried).find_map(|(kind, tried)| {
        let run = tried.run(subject.index).filter(|run| {
            is_new
                && (has_crashed(run) || run.output.end == End::Timeout)
                && !super::access::was_confined(run)
        })?;
        let text = format!(
            "it ends with {} on a {} call with {kind}, {}{}",
            run.output.end,
            tried.call.tool,
            effect(run),
            quoting(run)
        );
        Some(subject.finding(
            Kind::Crashes,
            Severity::Warning,
            Diagnostic::new(
                cited(subject, run),
                text,
                "Read all of stdin as UTF-8, and allow for fields that are absent.",
            ),
        ))
    }))
}

async fn bad_input(subject: &Subject<'_>) -> anyhow::Result<Option<Diagnostic>> {
    let ordinary = subject.ordinary_runs();
    if ordinary.iter().all(|run| run.verdict == Verdict::Deny)
        || !(subject.guards_calls() || subject.event.point == Some(LoopPoint::Prompt))
    {
        return Ok(None);
    }
    let steps = probe::steps_for(subject.config, subject.bench.runtime(), subject.handler);
    for (fault, stdin) in MALFORMED {
        let mut bench = subject.bench.clone();
        bench.options.forged_stdin = Some(stdin.into());
        let trace = bench.play(steps.iter().take(2).cloned().collect()).await?;
        if let Some((_, run)) =
            runs(trace.all_stages(), subject.index).find(|(_, run)| run.verdict == Verdict::Deny)
        {
            let text = format!(
                "it blocks when its payload {fault}, so a change in the payload would stop all work{}",
                quoting(run)
            );
            return Ok(Some(subject.finding(
                Kind::BlocksOnBadInput,
                Severity::Warning,
                Diagnostic::new(
                    cited(subject, run),
                    text,
                    "Exit 0 on a payload that it cannot read, unless it is meant to fail closed.",
                ),
            )));
        }
    }
    Ok(None)
}

async fn stop_loop(subject: &Subject<'_>) -> anyhow::Result<Option<Diagnostic>> {
    if !matches!(
        subject.event.point,
        Some(LoopPoint::Stop | LoopPoint::SubagentStop)
    ) {
        return Ok(None);
    }
    let again = Step::new(Action::Event {
        name: subject.event.name.into(),
        input: json!({"stop_hook_active": true, "prompt": "Go on.", "prompt_response": "Done."}),
    });
    let trace = subject.bench.play(vec![again; REPEATS]).await?;
    let runs: Vec<_> = runs(
        trace.steps.iter().flat_map(|step| &step.stages),
        subject.index,
    )
    .map(|(_, run)| run)
    .collect();
    let loops = runs.len() == REPEATS && runs.iter().all(|run| run.verdict == Verdict::Deny);
    let warning = runs
        .first()
        .and_then(|run| {
            run.warnings
                .iter()
                .find(|warning| warning.kind == Some(Kind::StopLoop))
        })
        .filter(|_| loops);
    Ok(warning.map(|warning| {
        let text = format!("it refused to let the turn end {REPEATS} times in a row although stop_hook_active was true, so the turn loops");
        subject.finding(Kind::StopLoop, Severity::Error, Diagnostic::new(warning.why.clause.clone(), text, &warning.help))
    }))
}

async fn unstable(subject: &Subject<'_>) -> anyhow::Result<Option<Diagnostic>> {
    let calls = subject
        .stopped()
        .map(|tried| tried.call.clone())
        .into_iter()
        .chain(subject.ordinary_calls().into_iter().take(1));
    for call in calls.filter(|_| subject.guards_calls()) {
        let tried = subject.bench.try_calls(vec![call; REPEATS]).await?;
        let mut verdicts: Vec<_> = tried
            .iter()
            .filter_map(|tried| tried.run(subject.index))
            .filter(|run| run.output.end != End::Timeout)
            .map(|run| run.verdict.to_string())
            .collect();
        let text = format!(
            "it answered the same call, `{}`, in turn with: {}",
            tried[0].title,
            verdicts.join(", ")
        );
        verdicts.dedup();
        if verdicts.len() > 1 {
            return Ok(Some(
                subject.finding(
                    Kind::Unstable,
                    Severity::Warning,
                    Diagnostic::new(
                        subject
                            .bench
                            .runtime()
                            .profile()
                            .clauses
                            .hook_denial
                            .clone(),
                        text,
                        "Decide from the payload alone: a model that tries again gets through.",
                    ),
                ),
            ));
        }
    }
    Ok(None)
}
