//! From the traces of a case to its expectations: what all runs share, and the silenced one lacks.

use std::collections::BTreeMap;

use serde_json::Value;

use super::stable;
use hookrig_core::expect::{
    self, Expect, FileExpect, HandlerExpect, HandlerRun, Observed, Presence, Suite,
};
use hookrig_core::step::{Action, Step, flattened};
use hookrig_core::syntax::either::Either;
use hookrig_core::text::{script_name, shell_quoted};
use hookrig_core::trace::{StepTrace, Trace, Verdict};
use hookrig_runner::case::{Case, CaseEnd};

/// A handler that writes more than this many is building something.
const MOST_FILES: usize = 4;

/// Characters of a text that is expected exactly.
const LONGEST_EXACT: usize = 200;

/// One handler, and what one step or the whole session showed with it and without it.
struct Comparison<'a> {
    label: &'a str,
    topics: &'a [String],
    runs: Vec<&'a Observed>,
    silenced: &'a Observed,
}

pub fn pin(case: &mut Case, label: &str, runs: &[Trace], silenced: &Trace) {
    let topics = topics(case);
    let traces: Vec<_> = runs.iter().map(|run| all_steps(&run.steps)).collect();
    let without = all_steps(&silenced.steps);
    let suite = Suite::new(&case.suite, &case.runtime);
    let mut position = 0;
    for_each_step(&mut case.steps, &mut |step| {
        let comparison = Comparison {
            label,
            topics: &topics,
            runs: traces.iter().map(|run| &run[position].observed).collect(),
            silenced: &without[position].observed,
        };
        step.expect = comparison.of_step(suite);
        position += 1;
    });

    let session = Comparison {
        label,
        topics: &topics,
        runs: runs.iter().map(|run| &run.end).collect(),
        silenced: &silenced.end,
    };
    let mut end = Expect::default();
    session.pin_calls(&mut end);
    pin_files(&mut end, runs, silenced, &topics);
    // Output that reaches nobody is often a tool's chatter, so it is the evidence of last resort.
    if end.is_empty() && !flattened(&case.steps).into_iter().any(is_telling) {
        session.pin_output(&mut end);
    }
    case.end = (!end.is_empty()).then(|| CaseEnd {
        line: 0,
        expect: end.into(),
    });
}

/// Expects which handlers start at each step, and nothing of what they do.
pub fn only_fired(case: &mut Case, trace: &Trace) {
    let suite = Suite::new(&case.suite, &case.runtime);
    let mut traces = all_steps(&trace.steps).into_iter();
    for_each_step(&mut case.steps, &mut |step| {
        let usual = traces
            .next()
            .and_then(|seen| expect::blessed(None, &seen.observed, suite));
        let fired = usual.and_then(|usual| usual.fired);
        step.expect = Some(Box::new(Expect {
            fired,
            ..Expect::default()
        }));
    });
}

pub fn decision(seen: &Observed) -> Expect {
    let usual = expect::blessed(None, seen, Suite::default()).unwrap_or_default();
    Expect {
        outcome: usual.outcome,
        by: usual.by,
        ..Expect::default()
    }
}

/// Each step's trace, followed by those inside it.
fn all_steps(steps: &[StepTrace]) -> Vec<&StepTrace> {
    let mut all = Vec::new();
    for step in steps {
        all.push(step);
        all.extend(all_steps(&step.inner));
    }
    all
}

/// In the order of `all_steps`.
fn for_each_step(steps: &mut [Step], visit: &mut dyn FnMut(&mut Step)) {
    for step in steps {
        visit(step);
        for_each_step(step.inner_mut(), visit);
    }
}

/// The texts of the case's steps that a handler might repeat.
fn topics(case: &Case) -> Vec<String> {
    let mut topics = Vec::new();
    for step in flattened(&case.steps) {
        match &step.action {
            Action::Prompt(text) | Action::Say(text) => topics.push(text.clone()),
            Action::Event { name, .. } => topics.push(name.clone()),
            Action::Call(call) => {
                let tool = case.runtime.runtime().tool(&call.tool);
                let main = tool.and_then(|tool| call.input[tool.main].as_str());
                topics.extend(main.map(|main| main.replace("{{project}}/", "")));
            }
            Action::Batch(_) => {}
        }
    }
    topics.retain(|topic| !topic.is_empty());
    topics
}

/// Whether a step expects something that only a handler's answer brings about.
fn is_telling(step: &Step) -> bool {
    step.expect.as_ref().is_some_and(|expect| {
        expect.verdict.is_some()
            || expect.input.is_some()
            || expect.tools.is_some()
            || expect.model_sees.is_some()
            || expect.user_sees.is_some()
    })
}

fn containing(parts: Vec<String>) -> Option<Presence> {
    (!parts.is_empty()).then(|| Presence {
        contains: parts,
        ..Presence::default()
    })
}

impl Comparison<'_> {
    fn of_step(&self, suite: Suite) -> Option<Box<Expect>> {
        let first = self.runs[0];
        let mut expect = expect::blessed(None, first, suite)?;
        if first.verdict > Some(Verdict::None) {
            expect.verdict = first.verdict;
        }
        // A handler may decide by chance or by the clock, or put the time into a rewrite.
        if self
            .runs
            .iter()
            .any(|run| (run.outcome, run.verdict) != (first.outcome, first.verdict))
        {
            *expect = Expect {
                fired: expect.fired.take(),
                ..Expect::default()
            };
        }
        if self.runs.iter().any(|run| run.input != first.input) {
            expect.input = None;
        }
        expect.model_sees = self.reaching(|seen| &seen.model_sees);
        expect.user_sees = self.reaching(|seen| &seen.user_sees);
        Some(expect)
    }

    fn own_runs<'a>(&self, seen: &'a Observed) -> impl Iterator<Item = &'a HandlerRun> {
        seen.hooks.iter().filter(|run| run.command == self.label)
    }

    /// The handler's own words that reach an audience. The runtime's words around them are left out.
    fn reaching(&self, audience: fn(&Observed) -> &Vec<String>) -> Option<Presence> {
        let said: Vec<_> = self
            .runs
            .iter()
            .map(|run| self.own_runs(run).map(words_of).collect::<String>())
            .collect();
        let hears =
            |seen: &Observed, part: &str| audience(seen).iter().any(|text| text.contains(part));
        let is_evidence = |part: &str| {
            self.runs.iter().all(|run| hears(run, part)) && !hears(self.silenced, part)
        };
        containing(stable::fragments(
            &as_strs(&said),
            self.topics,
            &is_evidence,
        ))
    }

    fn pin_output(&self, expect: &mut Expect) {
        let runs: Vec<_> = self
            .runs
            .iter()
            .flat_map(|run| self.own_runs(run))
            .collect();
        let stream = |text_of: fn(&HandlerRun) -> &str| {
            let texts: Vec<_> = runs.iter().map(|run| text_of(run).trim()).collect();
            let mut parts = stable::fragments(&texts, self.topics, &|_| true);
            // Such as `{}`, which has no word in it.
            if parts.is_empty() && is_short_and_constant(&texts) && !texts[0].is_empty() {
                parts.push(texts[0].into());
            }
            containing(parts).map(Either::Long)
        };
        let mut handler = HandlerExpect {
            stdout: stream(|run| &run.stdout),
            ..HandlerExpect::default()
        };
        if handler.stdout.is_none() {
            handler.stderr = stream(|run| &run.stderr);
        }
        if handler != HandlerExpect::default() {
            expect.hooks = Some([(script_name(self.label).to_owned(), handler)].into());
        }
    }

    fn pin_calls(&self, expect: &mut Expect) {
        let calls_of = |seen: &Observed, stub: &str| -> Vec<String> {
            let calls = seen.effects.called.iter().filter(|call| call.stub == stub);
            calls.map(|call| call.args.join(" ")).collect()
        };
        let mut called = BTreeMap::new();
        for stub in self.runs[0].effects.called.iter().map(|call| &call.stub) {
            let runs: Vec<_> = self.runs.iter().map(|run| calls_of(run, stub)).collect();
            let count = runs[0].len();
            if runs.iter().any(|run| run.len() != count)
                || calls_of(self.silenced, stub).len() == count
            {
                continue;
            }
            let part = |position: usize| {
                let texts: Vec<_> = runs.iter().map(|run| run[position].as_str()).collect();
                let parts = stable::fragments(&texts, self.topics, &|_| true);
                parts.into_iter().next().unwrap_or_default()
            };
            called.insert(stub.clone(), (0..count).map(part).collect());
        }
        expect.called = Some(called).filter(|called| !called.is_empty());
    }
}

/// What a run printed. Of JSON, that is the texts inside it, as their reader gets them.
fn words_of(run: &HandlerRun) -> String {
    let mut words = String::new();
    match serde_json::from_str(&run.stdout) {
        Ok(answer @ Value::Object(_)) => add_strings(&answer, &mut words),
        _ => words += &run.stdout,
    }
    format!("{words}\n{}\n", run.stderr)
}

fn add_strings(value: &Value, words: &mut String) {
    match value {
        Value::String(text) => words.extend([text, "\n"]),
        Value::Array(items) => items.iter().for_each(|item| add_strings(item, words)),
        Value::Object(fields) => fields.values().for_each(|field| add_strings(field, words)),
        _ => {}
    }
}

fn as_strs(texts: &[String]) -> Vec<&str> {
    texts.iter().map(String::as_str).collect()
}

fn is_short_and_constant(texts: &[&str]) -> bool {
    !texts.is_empty() && texts[0].len() <= LONGEST_EXACT && stable::is_constant(texts)
}

/// What a trace has for the first changed file whose name fits: its text, or None if it was removed.
fn changed<'a>(trace: &'a Trace, pattern: &str) -> Option<Option<&'a str>> {
    let mut changes = trace.changes.iter();
    let found = changes.find(|(name, _)| *name == pattern || stable::name_pattern(name) == pattern);
    found.map(|(_, text)| text.as_deref())
}

fn pin_files(expect: &mut Expect, runs: &[Trace], silenced: &Trace, topics: &[String]) {
    let mut names: Vec<_> = runs[0].changes.keys().collect();
    // git's own files say less than any other.
    names.sort_by_key(|name| name.starts_with(".git/"));
    let mut files = BTreeMap::new();
    let mut checks = Vec::new();
    for name in names {
        // A file that a step names has that name, whatever digits are in it.
        let pattern = if topics.contains(name) {
            name.clone()
        } else {
            stable::name_pattern(name)
        };
        let Some(states) = runs
            .iter()
            .map(|run| changed(run, &pattern))
            .collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        let Some(written) = file_expectation(&states, changed(silenced, &pattern), topics) else {
            continue;
        };
        if pattern == *name && !name.starts_with("$TMPDIR/") {
            files.insert(pattern, written);
        } else {
            let check = check_of(&pattern, &written);
            checks.extend(check.filter(|check| !checks.contains(check)));
        }
        if files.len() + checks.len() == MOST_FILES {
            break;
        }
    }
    expect.files = Some(files).filter(|files| !files.is_empty());
    expect.check = Some(checks.join(" && ")).filter(|check| !check.is_empty());
}

/// None if the file is much the same without the handler.
fn file_expectation(
    states: &[Option<&str>],
    silenced: Option<Option<&str>>,
    topics: &[String],
) -> Option<Either<String, FileExpect>> {
    let existing = |exists| FileExpect {
        exists: Some(exists),
        ..FileExpect::default()
    };
    if silenced == Some(states[0]) {
        return None;
    }
    if states.iter().all(Option::is_none) {
        return Some(Either::Long(existing(false)));
    }
    let texts = states.iter().copied().collect::<Option<Vec<_>>>()?;
    if is_short_and_constant(&texts) {
        return Some(Either::Short(texts[0].into()));
    }
    let without = silenced.flatten();
    let is_evidence = |part: &str| {
        !part.contains(['\0', '\u{fffd}']) && without.is_none_or(|text| !text.contains(part))
    };
    let contains = stable::fragments(&texts, topics, &is_evidence);
    if contains.is_empty() {
        return without.is_none().then(|| Either::Long(existing(true)));
    }
    Some(Either::Long(FileExpect {
        contains,
        ..FileExpect::default()
    }))
}

/// `files` takes exact names, so a name that varies is looked for by the shell.
fn check_of(pattern: &str, written: &Either<String, FileExpect>) -> Option<String> {
    let (root, rest) = match pattern.split_once('/') {
        Some(("~", rest)) => ("~/", rest),
        Some(("$TMPDIR", rest)) => ("\"$TMPDIR\"/", rest),
        _ => ("./", pattern),
    };
    let quoted = |part: &str| {
        if part.is_empty() {
            String::new()
        } else {
            shell_quoted(part)
        }
    };
    let glob = root.to_owned() + &Vec::from_iter(rest.split('*').map(quoted)).join("*");
    let part = match written {
        Either::Long(file) if file.exists == Some(false) => return None,
        Either::Long(file) => file.contains.first().map(String::as_str),
        Either::Short(text) => text.lines().find(|line| !line.is_empty()),
    };
    Some(match part {
        Some(part) => format!("grep -qF -e {} {glob}", shell_quoted(part)),
        None => format!("ls {glob}"),
    })
}
