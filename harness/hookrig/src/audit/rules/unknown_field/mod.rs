//! `unknown-field`: a script reads a field, or waits for a value, that none of its payloads has.
//!
//! The source only suggests what it may be waiting for (`guess`). That is then put into its payloads,
//! and reported only if the handler does more with it than without. A script that falls back on the
//! real field does the same either way.

mod guess;

pub use guess::Sent;

use self::guess::Guess;
use crate::audit::footprint;
use crate::inspect::fields::last_name;
use crate::inspect::programs;
use crate::inspect::{HandlerRuns, Input, InspectedHandler, Run, inputs};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::trace::{End, Verdict};

/// Put into the texts of a payload, to see whether they turn up in a log or in a command.
const MARK: &str = "40417";

const MOST_INPUTS: usize = 12;

/// What a handler does only with the changed payload.
struct Gain {
    /// The input that shows it. None for what is seen only of a whole session.
    input: Option<Input>,
    /// The end of a sentence about the handler.
    text: String,
    is_a_refusal: bool,
}

pub async fn review(
    subject: &InspectedHandler<'_>,
    sent: &Sent,
) -> anyhow::Result<Option<Diagnostic>> {
    let rounds = guess::rounds(subject, sent);
    if rounds.is_empty() {
        return Ok(None);
    }
    let mut inputs = inputs::representative(subject, MOST_INPUTS);
    inputs.extend(inputs::marked(subject, MARK));
    let plain = observe(subject, &[], &inputs).await?;
    for round in &rounds {
        let changed = observe(subject, round, &inputs).await?;
        let Some(gain) = gain(subject, round, &plain, &changed) else {
            continue;
        };
        let inputs = gain.input.map_or(inputs.clone(), |input| vec![input]);
        if let Some(finding) = narrow_down(subject, round, &inputs).await? {
            return Ok(Some(finding));
        }
    }
    Ok(None)
}

/// Drops guesses for as long as the gain stays. All is played afresh, so chance is ruled out too.
async fn narrow_down(
    subject: &InspectedHandler<'_>,
    round: &[Guess],
    inputs: &[Input],
) -> anyhow::Result<Option<Diagnostic>> {
    let plain = observe(subject, &[], inputs).await?;
    let mut needed = round.to_vec();
    let mut size = needed.len().div_ceil(2);
    while size > 0 {
        let mut start = 0;
        while start < needed.len() && needed.len() > size {
            let mut fewer = needed.clone();
            fewer.drain(start..(start + size).min(needed.len()));
            let changed = observe(subject, &fewer, inputs).await?;
            match gain(subject, &fewer, &plain, &changed) {
                Some(_) => needed = fewer,
                None => start += size,
            }
        }
        size /= 2;
    }
    let changed = observe(subject, &needed, inputs).await?;
    let gain = gain(subject, &needed, &plain, &changed);
    Ok(gain.map(|gain| finding(subject, &needed, &gain)))
}

async fn observe(
    subject: &InspectedHandler<'_>,
    guesses: &[Guess],
    inputs: &[Input],
) -> anyhow::Result<HandlerRuns> {
    let mut setup = subject.setup.clone();
    setup.options.watch = true;
    setup.options.tampering.fields = guesses.iter().map(|guess| guess.field.clone()).collect();
    subject.run_in(&setup, inputs).await
}

fn gain(
    subject: &InspectedHandler,
    guesses: &[Guess],
    plain: &HandlerRuns,
    changed: &HandlerRuns,
) -> Option<Gain> {
    // A script that names the real field too may only be writing for several runtimes.
    let is_strict = guesses.iter().all(|guess| guess.may_be_a_fallback);
    let mut gains = Vec::new();
    for after in changed.runs.chunk_by(|a, b| a.input.is_same(&b.input)) {
        let before: Vec<_> = plain
            .runs
            .iter()
            .filter(|run| run.input.is_same(&after[0].input))
            .collect();
        let Some(first) = before.first() else {
            continue;
        };
        if subject.ends_turns() && after.len() < before.len() && after[0].stops() {
            gains.push(gain_on(
                &after[0],
                "lets the turn end after one refusal".into(),
            ));
        }
        gains.extend(gain_of_run(first, &after[0], is_strict));
    }
    gains.sort_by_key(|gain| !gain.is_a_refusal);
    if is_strict || !gains.is_empty() {
        return gains.into_iter().next();
    }
    let text = gain_of_session(guesses, plain, changed)?;
    Some(Gain {
        input: None,
        text,
        is_a_refusal: false,
    })
}

fn gain_of_run(before: &Run, after: &Run, is_strict: bool) -> Option<Gain> {
    if after.has_failed() || after.shows_an_error() || before.output().end == End::Timeout {
        return None;
    }
    let title = &after.input.title;
    let text = if after.stops() && (after.verdict() > before.verdict() || before.has_failed()) {
        format!("stops `{title}`")
    } else if after.has_effect()
        && !before.has_effect()
        && (!is_strict || after.verdict() == Verdict::None)
    {
        format!("acts on `{title}`")
    } else if is_strict {
        return None;
    } else if before.has_crashed() {
        format!("does not crash on `{title}`")
    } else if before.said().is_empty() && !after.said().is_empty() {
        format!("has something to say of `{title}`")
    } else {
        return None;
    };
    Some(gain_on(after, text))
}

fn gain_on(run: &Run, text: String) -> Gain {
    Gain {
        input: Some(run.input.clone()),
        text,
        is_a_refusal: run.stops(),
    }
}

fn gain_of_session(
    guesses: &[Guess],
    plain: &HandlerRuns,
    changed: &HandlerRuns,
) -> Option<String> {
    let tools = |seen| {
        commands(seen)
            .map(|(name, _)| name)
            .filter(|name| !programs::is_plumbing(name))
    };
    if let Some(name) = tools(changed).find(|name| !tools(plain).any(|known| known == *name)) {
        return Some(format!("runs {name}"));
    }
    let written = |seen: &HandlerRuns| {
        seen.touched
            .files
            .keys()
            .find(|name| !footprint::is_a_cache(name))
            .cloned()
    };
    if let (None, Some(file)) = (written(plain), written(changed)) {
        return Some(format!("writes {file}"));
    }
    let (before, after) = (all_text(plain), all_text(changed));
    let has_more = |text: &str| after.matches(text).count() > before.matches(text).count();
    // One that copies its payload passes on whatever is added to it, the field's name included.
    let is_copied = |guess: &Guess| has_more(last_name(&guess.field.pointer));
    if has_more(MARK) && !guesses.iter().any(is_copied) {
        return Some("passes on a text that it now leaves empty".into());
    }
    None
}

/// The programs that it started, or would have if they were installed, with their arguments.
fn commands(seen: &HandlerRuns) -> impl Iterator<Item = (&str, &[String])> {
    seen.runs.iter().map(Run::activity).flat_map(|own| {
        own.programs()
            .chain(own.missing_programs().map(|name| (name, &[][..])))
    })
}

/// All that it printed, wrote and gave to programs.
fn all_text(seen: &HandlerRuns) -> String {
    let of_tools = commands(seen).filter(|(name, _)| !programs::is_plumbing(name));
    let mut text: String = of_tools.map(|(_, arguments)| arguments.join(" ")).collect();
    text.extend(seen.touched.files.values().map(String::as_str));
    for run in &seen.runs {
        text += &run.output().stdout;
        text += &run.output().stderr;
    }
    text
}

fn finding(subject: &InspectedHandler, needed: &[Guess], gain: &Gain) -> Diagnostic {
    let faults: Vec<_> = needed.iter().map(|guess| guess.fault.as_str()).collect();
    let helps: Vec<_> = needed.iter().map(|guess| guess.help.as_str()).collect();
    let text = format!("it {}. Given that, it {}", faults.join(", and "), gain.text);
    let is_dead = gain.is_a_refusal && subject.is_guard() && subject.stopped().is_empty();
    let severity = if is_dead {
        Severity::Error
    } else {
        Severity::Warning
    };
    let what = Diagnostic::new(subject.clauses().payload.clone(), text, helps.join(" "));
    subject.finding(RuleId::UnknownField, severity, what)
}
