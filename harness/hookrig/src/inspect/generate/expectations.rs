//! From the plays of a case to its expectations: what a handler did in all of them, and nothing else did.

use serde_json::Value;

use super::stable;
use hookrig_core::expect::{
    self, Exit, Expect, FileExpect, HandlerExpect, HandlerRun, Key, Observed, Presence, Suite,
};
use hookrig_core::step::{Action, Step, flattened};
use hookrig_core::syntax::either::Either;
use hookrig_core::text::{names, script_name, shell_quoted};
use hookrig_core::trace::{StepTrace, Trace, Verdict};
use hookrig_runner::case::{Case, CaseEnd};

/// A handler that writes more than this many is building something.
const MOST_FILES: usize = 4;

/// Characters of a text that is expected exactly.
const LONGEST_EXACT: usize = 200;

/// The traces of one case, as they bear on one handler.
pub struct Plays<'a> {
    /// With that handler alone. There is at least one.
    pub alone: &'a [Trace],
    /// With every handler of the event, as `run` plays it.
    pub together: &'a Trace,
    /// With no handler.
    pub without: &'a Trace,
}

/// Finds the effects of one handler that can be expected.
struct SideEffects<'a> {
    plays: &'a Plays<'a>,
    label: &'a str,
    /// The texts of the case's steps that the handler might repeat.
    topics: Vec<String>,
}

/// Expects which handlers start at each step, and `with_decisions` also what becomes of the step.
pub fn of_steps(case: &mut Case, trace: &Trace, with_decisions: bool) {
    let suite = Suite::new(&case.suite, &case.runtime);
    let traces = all_steps(&trace.steps);
    for_each_step(&mut case.steps, &mut 0, &mut |step, position| {
        let seen = &traces[position].observed;
        let mut expect = expect::blessed(None, seen, suite).unwrap_or_default();
        if seen.verdict > Some(Verdict::None) && seen.is_known(Key::Verdict) {
            expect.verdict = seen.verdict;
        }
        if !with_decisions {
            keep_only_fired(&mut expect);
        }
        step.expect = Some(expect).filter(|expect| !expect.is_empty());
    });
}

/// Adds what one handler does. Returns whether the case would then fail if the handler did nothing.
pub fn of_handler(case: &mut Case, handler: usize, source: &str, plays: &Plays) -> bool {
    let effects = SideEffects {
        plays,
        label: &plays.together.wiring.handlers[handler].label,
        topics: topics(case),
    };
    let (has_decided, is_heard) = effects.expect_of_steps(&mut case.steps);
    let end = end_of(case);
    let has_calls = effects.expect_calls(end);
    let has_left_a_mark = effects.expect_files(end, source) || has_calls;
    // Another handler may give the same answer, so only the handler's own output tells them apart.
    let mut runs = plays.together.end.hooks.iter();
    let has_company = runs.any(|run| run.command != effects.label);
    // Output that reaches nobody is often a tool's chatter, so it is the evidence of last resort.
    let has_evidence = has_left_a_mark || (!has_company && (has_decided || is_heard));
    let is_caught = has_evidence || effects.expect_output(end) || is_heard;
    case.end.take_if(|end| end.expect.is_empty());
    is_caught
}

/// The outcome of a step, and who decided it.
pub fn decision(seen: &Observed) -> Expect {
    let usual = expect::blessed(None, seen, Suite::default()).unwrap_or_default();
    Expect {
        outcome: usual.outcome,
        by: usual.by,
        ..Expect::default()
    }
}

/// The case's own `expect`, which is added if it has none.
pub fn end_of(case: &mut Case) -> &mut Expect {
    let end = case.end.get_or_insert_with(|| CaseEnd {
        line: 0,
        expect: Box::default(),
    });
    &mut end.expect
}

/// Each step's trace, followed by those inside it.
pub fn all_steps(steps: &[StepTrace]) -> Vec<&StepTrace> {
    let mut all = Vec::new();
    for step in steps {
        all.push(step);
        all.extend(all_steps(&step.inner));
    }
    all
}

/// Visits each step with its position in `all_steps`.
fn for_each_step(steps: &mut [Step], next: &mut usize, visit: &mut dyn FnMut(&mut Step, usize)) {
    for step in steps {
        visit(step, *next);
        *next += 1;
        for_each_step(step.inner_mut(), next, visit);
    }
}

fn keep_only_fired(expect: &mut Expect) {
    *expect = Expect {
        fired: expect.fired.take(),
        ..Expect::default()
    };
}

fn topics(case: &Case) -> Vec<String> {
    let mut topics = Vec::new();
    for step in flattened(&case.steps) {
        match &step.action {
            Action::Prompt(text) | Action::Say(text) => topics.push(text.clone()),
            Action::Event { name, .. } => topics.push(name.clone()),
            Action::Call(call) => {
                let tool = case.runtime.runtime().tool(&call.tool);
                let main = tool.and_then(|tool| tool.subject(&call.input));
                topics.extend(main.map(|main| main.replace("{{project}}/", "")));
            }
            Action::Batch(_) => {}
        }
    }
    topics.retain(|topic| !topic.is_empty());
    topics
}

/// Adds the parts that a list lacks.
fn add_new(list: &mut Vec<String>, parts: Vec<String>) {
    for part in parts {
        if !list.contains(&part) {
            list.push(part);
        }
    }
}

impl SideEffects<'_> {
    /// Every play in which the handler ran. The one with all handlers is last.
    fn traces(&self) -> impl Iterator<Item = &Trace> {
        self.plays.alone.iter().chain([self.plays.together])
    }

    /// Returns whether the handler's answer decides a step, and whether its words reach somebody.
    fn expect_of_steps(&self, steps: &mut [Step]) -> (bool, bool) {
        let traces: Vec<_> = self.traces().map(|own| all_steps(&own.steps)).collect();
        let without = all_steps(&self.plays.without.steps);
        let (mut has_decided, mut is_heard) = (false, false);
        for_each_step(steps, &mut 0, &mut |step, position| {
            let Some(expect) = &mut step.expect else {
                return;
            };
            let seen: Vec<_> = traces.iter().map(|own| &own[position].observed).collect();
            let (first, alone) = (seen[0], &seen[..seen.len() - 1]);
            // A handler may decide by chance or by the clock, or put the time into a rewrite.
            let decision = |seen: &Observed| (seen.outcome, seen.verdict);
            if alone.iter().any(|run| decision(run) != decision(first)) {
                keep_only_fired(expect);
            }
            if alone.iter().any(|run| run.input != first.input) {
                expect.input = None;
            }
            let without = &without[position].observed;
            has_decided |= expect.verdict.is_some()
                || expect.input.is_some()
                || expect.tools.is_some()
                || (expect.outcome.is_some() && first.outcome != without.outcome);
            let for_model = self.words_heard(&seen, without, |seen| &seen.model_sees);
            let for_user = self.words_heard(&seen, without, |seen| &seen.user_sees);
            for (key, expected, parts) in [
                (Key::ModelSees, &mut expect.model_sees, for_model),
                (Key::UserSees, &mut expect.user_sees, for_user),
            ] {
                if !parts.is_empty() && seen.iter().all(|seen| seen.is_known(key)) {
                    is_heard = true;
                    add_new(&mut expected.get_or_insert_default().contains, parts);
                }
            }
        });
        (has_decided, is_heard)
    }

    /// The handler's own words that reach an audience. The runtime's words around them are left out.
    fn words_heard(
        &self,
        seen: &[&Observed],
        without: &Observed,
        audience: fn(&Observed) -> &Vec<String>,
    ) -> Vec<String> {
        let own_words = |seen: &&Observed| {
            let own = seen.hooks.iter().filter(|run| run.command == self.label);
            own.map(words_of).collect::<String>()
        };
        let said: Vec<_> = seen.iter().map(own_words).collect();
        let said: Vec<_> = said.iter().map(String::as_str).collect();
        let hears =
            |seen: &Observed, part: &str| audience(seen).iter().any(|text| text.contains(part));
        let is_evidence =
            |part: &str| seen.iter().all(|run| hears(run, part)) && !hears(without, part);
        stable::fragments(&said, &self.topics, &is_evidence)
    }

    /// Expects what the handler prints, and an exit code other than 0.
    fn expect_output(&self, end: &mut Expect) -> bool {
        let short = script_name(self.label);
        let mut started = self.plays.together.end.hooks.iter();
        let is_ambiguous =
            started.any(|run| run.command != self.label && run.command.contains(short));
        let name = if is_ambiguous { self.label } else { short };
        let runs = self.traces().flat_map(|trace| &trace.end.hooks);
        let runs: Vec<_> = runs.filter(|run| run.command.contains(name)).collect();
        // An earlier handler may have kept it from running.
        if !self
            .plays
            .together
            .end
            .hooks
            .iter()
            .any(|run| run.command == self.label)
        {
            return false;
        }
        let stream = |text_of: fn(&HandlerRun) -> &str| {
            let texts: Vec<_> = runs.iter().map(|run| text_of(run).trim()).collect();
            let mut contains = stable::fragments(&texts, &self.topics, &|_| true);
            // Such as `{}`, which has no word in it.
            if contains.is_empty() && is_short_and_constant(&texts) && !texts[0].is_empty() {
                contains.push(texts[0].into());
            }
            (!contains.is_empty()).then(|| {
                Either::Long(Presence {
                    contains,
                    ..Presence::default()
                })
            })
        };
        let is_own_doing = |exit: &Exit| {
            matches!(exit, Exit::Code(1..128)) && runs.iter().all(|run| run.exit == Some(*exit))
        };
        let stdout = stream(|run| &run.stdout);
        let expected = HandlerExpect {
            exit: runs[0].exit.filter(is_own_doing),
            stderr: stream(|run| &run.stderr).filter(|_| stdout.is_none()),
            stdout,
        };
        if expected == HandlerExpect::default() {
            return false;
        }
        end.hooks
            .get_or_insert_default()
            .insert(name.into(), expected);
        true
    }

    fn expect_calls(&self, end: &mut Expect) -> bool {
        let mut has_calls = false;
        for stub in self.plays.alone[0]
            .end
            .effects
            .called
            .iter()
            .map(|call| &call.stub)
        {
            let calls_in = |trace: &Trace| -> Vec<String> {
                let calls = trace
                    .end
                    .effects
                    .called
                    .iter()
                    .filter(|call| call.stub == *stub);
                calls.map(|call| call.args.join(" ")).collect()
            };
            let plays: Vec<_> = self.traces().map(calls_in).collect();
            let (count, total) = (plays[0].len(), plays[plays.len() - 1].len());
            if total < count
                || plays[..plays.len() - 1]
                    .iter()
                    .any(|own| own.len() != count)
            {
                continue;
            }
            // The calls of several handlers come in no fixed order, so only their number is expected.
            let part = |position: usize| {
                let texts = plays.iter().filter(|_| total == count);
                let texts: Vec<_> = texts.map(|calls| calls[position].as_str()).collect();
                let parts = stable::fragments(&texts, &self.topics, &|_| true);
                parts.into_iter().next().unwrap_or_default()
            };
            let called = end.called.get_or_insert_default();
            called.insert(stub.clone(), (0..total).map(part).collect());
            has_calls = true;
        }
        has_calls
    }

    fn expect_files(&self, end: &mut Expect, source: &str) -> bool {
        let mut files: Vec<_> = self.plays.alone[0].changes.keys().collect();
        // git's own files say less than any other.
        files.sort_by_key(|name| name.starts_with(".git/"));
        let mut count = 0;
        for name in files {
            // A file that a step or the source spells out has that name, whatever digits are in it.
            let pattern = match self.topics.contains(name) || names(source, name) {
                true => name.clone(),
                false => stable::name_pattern(name),
            };
            if count < MOST_FILES && self.expect_file(end, &pattern) {
                count += 1;
            }
        }
        count > 0
    }

    /// Returns false if the file is much the same without the handler.
    fn expect_file(&self, end: &mut Expect, pattern: &str) -> bool {
        let states = self.traces().map(|trace| changed(trace, pattern));
        let Some(states) = states.collect::<Option<Vec<_>>>() else {
            return false;
        };
        let without = changed(self.plays.without, pattern);
        if without == Some(states[0]) {
            return false;
        }
        let existing = |exists| {
            Either::Long(FileExpect {
                exists: Some(exists),
                ..FileExpect::default()
            })
        };
        let Some(texts) = states.iter().copied().collect::<Option<Vec<_>>>() else {
            return states.iter().all(Option::is_none) && add_file(end, pattern, existing(false));
        };
        if is_short_and_constant(&texts) {
            return add_file(end, pattern, Either::Short(texts[0].into()));
        }
        let (own, shared) = (texts[0], texts[texts.len() - 1]);
        let without = without.flatten();
        // A part that another handler writes too would be there without this one.
        let is_evidence = |part: &str| {
            !part.contains(['\0', '\u{fffd}'])
                && without.is_none_or(|text| !text.contains(part))
                && shared.matches(part).count() == own.matches(part).count()
        };
        let contains = stable::fragments(&texts, &self.topics, &is_evidence);
        if !contains.is_empty() {
            let expected = FileExpect {
                contains,
                ..FileExpect::default()
            };
            return add_file(end, pattern, Either::Long(expected));
        }
        let lines = |text: &str| text.matches('\n').count();
        if lines(own) > 0 && lines(shared) > lines(own) {
            let (glob, total) = (shell_glob(pattern), lines(shared));
            add_check(end, format!("test $(cat {glob} | wc -l) -eq {total}"));
            return true;
        }
        without.is_none() && add_file(end, pattern, existing(true))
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

fn is_short_and_constant(texts: &[&str]) -> bool {
    !texts.is_empty() && texts[0].len() <= LONGEST_EXACT && stable::is_constant(texts)
}

/// What a trace has for the first changed file whose name fits: its text, or None if it was removed.
fn changed<'a>(trace: &'a Trace, pattern: &str) -> Option<Option<&'a str>> {
    let mut changes = trace.changes.iter();
    let found = changes.find(|(name, _)| *name == pattern || stable::name_pattern(name) == pattern);
    found.map(|(_, text)| text.as_deref())
}

/// Returns false if that cannot be expected, or if another handler has the very same effect.
fn add_file(end: &mut Expect, pattern: &str, expected: Either<String, FileExpect>) -> bool {
    // `files` takes exact names, so a name that varies is looked for by the shell.
    if pattern.contains('*') || pattern.starts_with("$TMPDIR/") {
        let part = match &expected {
            Either::Long(file) if file.exists == Some(false) => return false,
            Either::Long(file) => file.contains.first().map(String::as_str),
            Either::Short(text) => text.lines().find(|line| !line.is_empty()),
        };
        let glob = shell_glob(pattern);
        let check = match part {
            Some(part) => format!("grep -qF -e {} {glob}", shell_quoted(part)),
            None => format!("ls {glob}"),
        };
        return add_check(end, check);
    }
    let files = end.files.get_or_insert_default();
    match (files.get_mut(pattern), expected) {
        (None, expected) => files.insert(pattern.into(), expected).is_none(),
        (Some(Either::Long(known)), Either::Long(more)) if !more.contains.is_empty() => {
            add_new(&mut known.contains, more.contains);
            true
        }
        _ => false,
    }
}

/// Returns whether the command is new.
pub fn add_check(end: &mut Expect, command: String) -> bool {
    match &mut end.check {
        Some(known) if known.split(" && ").any(|own| own == command) => return false,
        Some(known) => *known += &format!(" && {command}"),
        None => end.check = Some(command),
    }
    true
}

fn shell_glob(pattern: &str) -> String {
    let (root, rest) = match pattern.split_once('/') {
        Some(("~", rest)) => ("~/", rest),
        Some(("$TMPDIR", rest)) => ("\"$TMPDIR\"/", rest),
        _ => ("./", pattern),
    };
    let quoted = |part: &str| match part {
        "" => String::new(),
        _ => shell_quoted(part),
    };
    root.to_owned() + &Vec::from_iter(rest.split('*').map(quoted)).join("*")
}
