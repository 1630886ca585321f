//! What each handler was seen to do, for the report.

use super::footprint::Footprint;
use super::rules::slow;
use crate::inspect::StandIn;
use crate::inspect::probe::plain_paths;
use crate::inspect::{InputKind, InspectedHandler, Run};
use hookrig_core::diagnostic::Place;
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_core::settings::{Handler, HandlerKind};
use hookrig_core::text::clip;
use hookrig_core::trace::Verdict;
use hookrig_exec::disk::shown;
use hookrig_runner::report::HandlerEntry;

/// How many different texts are kept of those that a handler gives one audience.
const MOST_TEXTS: usize = 3;

/// What can be said of a handler without running it.
pub fn unseen(handler: &Handler, place: &Place) -> HandlerEntry {
    let mut entry = HandlerEntry {
        event: handler.event.clone(),
        matcher: handler.matcher.clone(),
        handler: clip(&handler.label(), 200).into(),
        file: shown(&place.file),
        line: place.line,
        ..HandlerEntry::default()
    };
    if let HandlerKind::Http { url, .. } = &handler.kind {
        entry.reaches.push(url.clone());
    }
    entry
}

pub fn entry(subject: &InspectedHandler, footprint: &Footprint) -> HandlerEntry {
    let mut entry = unseen(subject.handler, &subject.place);
    entry.is_async = subject.is_async();
    entry.median_millis = slow::timing(subject).map(|timing| timing.median_millis);
    let mut runs: Vec<_> = subject
        .runs
        .iter()
        .filter(|run| run.input.kind != InputKind::Respelled)
        .collect();
    // A probe is a better example than a word of the source is.
    runs.sort_by_key(|run| (!run.is_unaided(), run.input.kind != InputKind::Harmful));
    // Where ordinary input gets the same answer, a word of the source has nothing to do with it.
    let usual = Vec::from_iter(
        subject
            .ordinary_runs()
            .filter(|run| run.is_unaided())
            .map(|run| (run.input.tool(), run.verdict())),
    );
    for run in runs {
        if run.input.kind != InputKind::Keyword
            || run.verdict() == Verdict::None
            || !usual.contains(&(run.input.tool(), run.verdict()))
        {
            add_decision(&mut entry, run);
        }
        if !run.has_failed() {
            add_texts(&mut entry, subject, run);
        }
    }
    entry.writes = [footprint.outside_files.as_slice(), &footprint.files].concat();
    entry.removes.clone_from(&footprint.removed);
    entry.reads.clone_from(&footprint.read);
    let exports = footprint.exports.iter();
    entry.sets = exports
        .map(|(name, value)| format!("{name}={}", plain_paths(value)))
        .collect();
    entry.runs.clone_from(&footprint.programs);
    entry.commands.clone_from(&footprint.commands);
    entry.reaches = footprint.hosts.keys().cloned().collect();
    entry.names_hosts.clone_from(&footprint.named_hosts);
    entry.stand_ins = stand_ins(subject);
    entry
}

/// The stand-ins that it needed to act. A mode is none: a user can choose that.
pub fn stand_ins(subject: &InspectedHandler) -> Vec<String> {
    let tools = subject.tools_started();
    let acts = |run: &Run| {
        let activity = run.activity();
        let has_side_effects = !activity.written.is_empty()
            || !activity.removed.is_empty()
            || !activity.hosts.is_empty();
        run.has_effect()
            || has_side_effects
            || tools
                .iter()
                .any(|name| *name != "git" && activity.has_started(name))
    };
    let mut names = Vec::new();
    for run in subject
        .runs
        .iter()
        .chain(&subject.excused)
        .filter(|run| run.reached_new_lines && acts(run))
    {
        for stand_in in run
            .input
            .stand_ins
            .iter()
            .filter(|own| !matches!(own, StandIn::Mode(_)))
        {
            add(&mut names, &stand_in.to_string());
        }
    }
    names
}

fn add_decision(entry: &mut HandlerEntry, run: &Run) {
    let title = &run.input.title;
    match run.verdict() {
        Verdict::Deny | Verdict::Defer => add(&mut entry.blocks, title),
        Verdict::Ask => add(&mut entry.asks, title),
        Verdict::Allow => add(&mut entry.approves, title),
        Verdict::None => {}
    }
    if run.changes_input(&run.answer) || run.answer.result().is_some() {
        add(&mut entry.rewrites, title);
    }
}

fn add_texts(entry: &mut HandlerEntry, subject: &InspectedHandler, run: &Run) {
    let answer = &run.answer;
    let mut for_model: Vec<_> = answer.for_model.iter().collect();
    let mut for_user: Vec<_> = answer.for_user.iter().collect();
    if answer.verdict() == Verdict::Deny && subject.event.point != Some(LoopPoint::Prompt) {
        for_model.extend(&answer.reason);
        // The user is shown each refusal too, which goes without saying.
        let reason = answer.reason.as_ref().map(|reason| own_words(reason, run));
        for_user.retain(|text| Some(own_words(text, run)) != reason);
    } else {
        for_user.extend(&answer.reason);
    }
    for (kept, texts) in [
        (&mut entry.tells_model, for_model),
        (&mut entry.tells_user, for_user),
    ] {
        for text in texts {
            if kept.len() < MOST_TEXTS {
                add(kept, &own_words(text, run));
            }
        }
    }
}

/// The text from where the handler's own words start, without what the runtime puts before them.
fn own_words(text: &str, run: &Run) -> String {
    let printed = format!("{}{}", run.output().stdout, run.output().stderr);
    let mut starts = text.match_indices([' ', '\n']).map(|(at, _)| at + 1);
    let is_printed = |start: &usize| {
        let line = text[*start..].lines().next().unwrap_or_default();
        let opening: String = line
            .chars()
            .take(24)
            .take_while(|c| c.is_ascii() && *c != '"')
            .collect();
        !line.is_empty() && (opening.len() > 3 || !line.is_ascii()) && printed.contains(&opening)
    };
    let stderr = run.output().stderr.trim();
    let start = match text.trim_end().strip_suffix(stderr) {
        Some(before) if !stderr.is_empty() => before.len(),
        _ if is_printed(&0) => 0,
        _ => starts.find(is_printed).unwrap_or(0),
    };
    let words: Vec<_> = text[start..].split_whitespace().collect();
    clip(&plain_paths(&words.join(" ")), 160).into()
}

fn add(list: &mut Vec<String>, text: &str) {
    if !list.iter().any(|own| own == text) {
        list.push(text.into());
    }
}
