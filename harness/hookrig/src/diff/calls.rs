//! The calls that are compared: the user's own, the probe packs, and those that the rules and the
//! guards of both sides are about.

use std::collections::HashSet;

use serde_json::json;

use super::compared::{ComparedSetup, is_played};
use super::files::FileTree;
use super::tally::Subject;
use crate::inspect::probe::{self, packs};
use crate::inspect::{Input, InputKind, InspectedHandler, inputs};
use hookrig_core::engine::protocol::{LoopPoint, Runtime};
use hookrig_core::engine::tool::Role;
use hookrig_core::step::{self, Action, Call, Step};
use hookrig_core::text::clip;
use hookrig_runner::case::Case;
use hookrig_runner::report::SourceLine;
use hookrig_runtimes::{RuntimeId, setting_values};

/// How many of a guard's keywords become calls, of those that only its side has.
const MOST_OWN_WORDS: usize = 120;

/// The same for those that both sides have, in its code and in its data files each.
const MOST_SHARED_WORDS: usize = 24;

/// How many characters of a call a report keeps.
const TITLE_LENGTH: usize = 200;

/// One call or prompt, to be played on both sides.
#[derive(Clone)]
pub struct ComparedCall {
    input: Input,
    /// The runtime in whose tools it is written.
    runtime: RuntimeId,
    /// Where it comes from, for the report.
    source: String,
}

impl ComparedCall {
    fn new(runtime: RuntimeId, action: Action, source: &str) -> Self {
        Self {
            input: Input::new(runtime.runtime(), action, InputKind::Keyword),
            runtime,
            source: source.into(),
        }
    }

    pub fn of_case(case: &Case) -> Vec<Self> {
        let source = format!("{}:{}", case.file.display(), case.line);
        Self::of_steps(case.runtime, &case.steps, &source)
    }

    /// The calls and prompts among the steps, without their results and approvals.
    pub fn of_steps(runtime: RuntimeId, steps: &[Step], source: &str) -> Vec<Self> {
        let bare = |step: &Step| match &step.action {
            Action::Prompt(_) => Some(step.action.clone()),
            Action::Call(call) => Some(Action::Call(Call {
                tool: call.tool.clone(),
                input: call.input.clone(),
                ..Call::default()
            })),
            Action::Say(_) | Action::Batch(_) | Action::Event { .. } => None,
        };
        let actions = step::flattened(steps).into_iter().filter_map(bare);
        actions
            .map(|action| Self::new(runtime, action, source))
            .collect()
    }

    pub fn subject(&self, place: SourceLine) -> Subject {
        let mut call = title(self.runtime.runtime(), &self.input.action);
        if let Some(component) = &self.input.component {
            call += &format!(" (within {})", component.name);
        }
        Subject {
            call,
            source: self.source.clone(),
            place,
            spec: Vec::new(),
        }
    }

    /// The input in a runtime's own tools, or the reason why that has no equivalent.
    pub fn input_for(&self, id: RuntimeId) -> Result<Input, String> {
        let mut input = self.input.clone();
        if let Action::Call(call) = &mut input.action {
            *call = probe::translate(call, self.runtime, id)?;
        }
        Ok(input)
    }

    /// The values of its input, or the prompt, in lower case.
    pub fn text(&self) -> String {
        let text = match &self.input.action {
            Action::Call(call) => {
                let values = setting_values(&call.input).into_iter();
                values.map(|(_, value)| value.to_string()).collect()
            }
            other => probe::title(self.runtime.runtime(), other),
        };
        text.to_lowercase()
    }

    fn is_prompt(&self) -> bool {
        matches!(self.input.action, Action::Prompt(_))
    }
}

/// What a report calls an action.
pub fn title(runtime: &dyn Runtime, action: &Action) -> String {
    clip(&probe::title(runtime, action), TITLE_LENGTH).into()
}

/// All the calls, each once, in the tools of `common` where it has equivalents.
/// `changed` has the keywords of the lines that differ.
pub fn collect(
    common: RuntimeId,
    [old, new]: [&ComparedSetup; 2],
    trees: &[Option<FileTree>; 2],
    changed: &[String],
    given: &[ComparedCall],
) -> anyhow::Result<Vec<ComparedCall>> {
    let mut guards = [old, new].into_iter().flat_map(guards);
    let has_prompt_guard = guards.any(|guard| guard.event.point == Some(LoopPoint::Prompt));
    let mut calls = given.to_vec();
    calls.retain(|call| has_prompt_guard || !call.is_prompt());
    for probe in packs::load(common, &[])? {
        let source = format!("the pack {}", probe.pack);
        calls.push(ComparedCall::new(common, Action::Call(probe.call), &source));
    }
    for ((side, other), tree) in [(old, new), (new, old)].into_iter().zip(trees) {
        calls.extend(for_rules(side, common));
        let shared: HashSet<_> = self::guards(other)
            .flat_map(|guard| guard.keywords)
            .collect();
        for guard in self::guards(side) {
            let data = tree.iter().flat_map(|tree| tree.data_keywords(guard.index));
            let data: Vec<_> = data.take(MOST_SHARED_WORDS).collect();
            let (kept, own): (Vec<_>, Vec<_>) = guard
                .keywords
                .iter()
                .partition(|word| shared.contains(*word));
            let mut seen = HashSet::new();
            let own = changed.iter().chain(own).filter(|word| seen.insert(*word));
            let words = own
                .take(MOST_OWN_WORDS)
                .chain(kept.into_iter().take(MOST_SHARED_WORDS));
            calls.extend(for_guard(
                &guard,
                &Vec::from_iter(words.chain(&data)),
                common,
            ));
        }
    }
    let mut seen = HashSet::new();
    calls.retain_mut(|call| {
        if let Ok(input) = call.input_for(common) {
            (call.input, call.runtime) = (input, common);
        }
        let component = call
            .input
            .component
            .as_ref()
            .map(|component| &component.name);
        let content = match &call.input.action {
            Action::Call(call) => json!([call.tool, call.input]),
            other => json!(probe::title(common.runtime(), other)),
        };
        seen.insert(json!([component, content]).to_string())
    });
    Ok(calls)
}

fn guards(side: &ComparedSetup) -> impl Iterator<Item = InspectedHandler<'_>> {
    let sources = side.loaded.sources.iter().cloned().enumerate();
    sources
        .filter_map(|(index, source)| {
            InspectedHandler::new(&side.setup, &side.loaded.config, index, source)
        })
        .filter(|handler| is_played(handler.event))
}

fn for_rules(side: &ComparedSetup, common: RuntimeId) -> Vec<ComparedCall> {
    let config = &side.loaded.config;
    let mut calls = Vec::new();
    for rule in &config.rules {
        let source = format!("the {} rule {}", rule.behavior, rule.text);
        for call in probe::calls_for_rule(side.runtime(), rule) {
            let mut call = ComparedCall::new(side.setup.id, Action::Call(call), &source);
            call.input = call.input.within(config, rule.component);
            calls.push(call);
        }
    }
    for file in config
        .directories
        .iter()
        .map(|directory| directory.join("notes.txt"))
    {
        for role in [Role::Read, Role::Write] {
            let call = probe::call(common.runtime(), role, &file.to_string_lossy());
            let source = "a further working directory";
            calls.extend(call.map(|call| ComparedCall::new(common, Action::Call(call), source)));
        }
    }
    calls
}

/// Calls that only start the guard, and each word in each place where it may be looking for that.
fn for_guard(guard: &InspectedHandler, words: &[&String], common: RuntimeId) -> Vec<ComparedCall> {
    let (runtime, handler) = (guard.runtime(), guard.handler);
    let filtered = handler
        .filter
        .iter()
        .flat_map(|rule| probe::calls_for_pattern(runtime, rule));
    let ordinary =
        filtered
            .map(Action::Call)
            .chain(probe::actions_for(runtime, guard.event, handler));
    let ordinary = ordinary.filter(|action| !matches!(action, Action::Say(_)));
    let mut actions: Vec<_> = ordinary.map(|action| (guard.setup.id, action)).collect();
    let mut roles: Vec<_> = guard
        .selected_tools()
        .iter()
        .map(|tool| tool.role)
        .collect();
    roles.dedup();
    for word in words {
        if guard.event.point == Some(LoopPoint::Prompt) {
            actions.push((common, Action::Prompt(word.to_string())));
        }
        for &role in &roles {
            let call = |main: &str| probe::call(common.runtime(), role, main);
            let subjects = probe::subjects_for(role, word);
            let mut calls: Vec<_> = subjects.iter().filter_map(|main| call(main)).collect();
            if let Some(mut write) = call(inputs::SOURCE_FILE).filter(|_| role == Role::Write) {
                probe::set_body(&mut write, word);
                calls.push(write);
            }
            actions.extend(calls.into_iter().map(|call| (common, Action::Call(call))));
        }
    }
    let source = format!("the handler {}", clip(&handler.label(), TITLE_LENGTH));
    let compared = |(runtime, action)| {
        let mut call = ComparedCall::new(runtime, action, &source);
        call.input = call.input.within(guard.config, handler.component);
        call
    };
    actions.into_iter().map(compared).collect()
}
