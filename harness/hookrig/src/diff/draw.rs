//! The calls that are played: the user's own, those that the rules and guards of both sides are
//! about, and the probe packs.

use std::collections::HashSet;

use super::files::FileTree;
use super::setup::Setup;
use super::tally::Subject;
use crate::inspect::probe::{self, packs};
use hookrig_core::engine::protocol::{LoopPoint, Runtime};
use hookrig_core::engine::tool::Role;
use hookrig_core::settings::{Component, Handler};
use hookrig_core::step::{self, Action, Call, Step};
use hookrig_core::text::clip;
use hookrig_runner::case::{Case, Port};
use hookrig_runner::report::SourceLine;
use hookrig_runtimes::{RuntimeId, setting_values};

/// Of the words that a guard looks for, how many that only its side has become calls.
const MOST_OWN_WORDS: usize = 120;

/// And how many that both sides have, of its code and of its data files each.
const MOST_SHARED_WORDS: usize = 24;

/// Characters of a call that a report keeps.
const TITLE_LENGTH: usize = 200;

/// A call of a case file or of a transcript.
pub struct Given {
    runtime: RuntimeId,
    action: Action,
    source: String,
}

/// One call or prompt, to be played on both sides.
pub struct Trial {
    pub action: Action,
    /// The runtime in whose terms it is written.
    terms: RuntimeId,
    /// The skill or subagent that is made active first.
    within: Option<Component>,
    source: String,
}

impl Given {
    pub fn of_case(case: &Case) -> Vec<Self> {
        let source = format!("{}:{}", case.file.display(), case.line);
        Self::of_steps(case.runtime, &case.steps, &source)
    }

    /// Their calls and prompts, without what came of them.
    pub fn of_steps(runtime: RuntimeId, steps: &[Step], source: &str) -> Vec<Self> {
        let mut given = Vec::new();
        for step in step::flattened(steps) {
            let action = match &step.action {
                Action::Prompt(_) => step.action.clone(),
                Action::Call(call) => Action::Call(Call {
                    tool: call.tool.clone(),
                    input: call.input.clone(),
                    ..Call::default()
                }),
                Action::Say(_) | Action::Batch(_) | Action::Event { .. } => continue,
            };
            given.push(Self {
                runtime,
                action,
                source: source.into(),
            });
        }
        given
    }
}

impl Trial {
    pub fn subject(&self, place: SourceLine) -> Subject {
        let mut call = title(self.terms.runtime(), &self.action);
        if let Some(component) = &self.within {
            call += &format!(" (within {})", component.name);
        }
        Subject {
            call,
            source: self.source.clone(),
            place,
            spec: Vec::new(),
        }
    }

    /// An `Err` is the reason why this runtime has no equal of it.
    pub fn steps_on(&self, id: RuntimeId) -> Result<Vec<Step>, String> {
        let steps = vec![self.step_on(id)?];
        let Some(component) = &self.within else {
            return Ok(steps);
        };
        Ok(probe::within(id.runtime(), component, steps))
    }

    /// The values of its input, or the prompt, in lower case.
    pub fn text(&self) -> String {
        let text = match &self.action {
            Action::Call(call) => {
                let values = setting_values(&call.input).into_iter();
                values.map(|(_, value)| value.to_string()).collect()
            }
            other => probe::title(self.terms.runtime(), other),
        };
        text.to_lowercase()
    }

    /// Empty for a prompt.
    pub fn tool_on(&self, id: RuntimeId) -> String {
        match self.step_on(id).map(|step| step.action) {
            Ok(Action::Call(call)) => call.tool,
            _ => String::new(),
        }
    }

    fn step_on(&self, id: RuntimeId) -> Result<Step, String> {
        let mut step = Step::new(self.action.clone());
        let Action::Call(call) = &self.action else {
            return Ok(step);
        };
        if is_same_product(id, self.terms) {
            return Ok(step);
        }
        if !is_same_product(self.terms, RuntimeId::ASSUMED) {
            let title = id.runtime().profile().title;
            return Err(format!("{title} has no equal of {}", call.tool));
        }
        Port::new(id, false).step(&mut step)?;
        Ok(step)
    }
}

fn is_same_product(one: RuntimeId, other: RuntimeId) -> bool {
    one.product() == other.product()
}

/// As audit's probes are written.
pub fn title(runtime: &dyn Runtime, action: &Action) -> String {
    clip(&probe::title(runtime, action), TITLE_LENGTH).into()
}

/// The trials so far, none of them twice.
struct Drawn {
    terms: RuntimeId,
    trials: Vec<Trial>,
    seen: HashSet<String>,
    /// These two go with each trial that is added.
    source: String,
    within: Option<Component>,
}

/// `terms` is the runtime in whose terms they are written, where they can be.
/// `changed` holds the keywords of the lines that differ.
pub fn trials(
    terms: RuntimeId,
    sides: [&Setup; 2],
    trees: &[Option<FileTree>; 2],
    changed: &[String],
    given: &[Given],
) -> anyhow::Result<Vec<Trial>> {
    let mut drawn = Drawn {
        terms,
        trials: Vec::new(),
        seen: HashSet::new(),
        source: String::new(),
        within: None,
    };
    let hears_prompts = sides.into_iter().any(hears_prompts);
    for each in given {
        if hears_prompts || !matches!(each.action, Action::Prompt(_)) {
            drawn.source.clone_from(&each.source);
            drawn.add(each.runtime, each.action.clone());
        }
    }
    for probe in packs::load(terms.runtime(), &[])? {
        drawn.source = format!("the pack {}", probe.pack);
        drawn.add(terms, Action::Call(probe.call));
    }
    let [old, new] = sides;
    for ((side, other), tree) in [(old, new), (new, old)].into_iter().zip(trees) {
        drawn.add_for_rules(side);
        drawn.add_for_guards(side, other, tree.as_ref(), changed);
    }
    Ok(drawn.trials)
}

fn hears_prompts(side: &Setup) -> bool {
    let mut handlers = side.loaded.config.handlers.iter();
    handlers.any(|handler| side.point_of(handler) == Some(LoopPoint::Prompt))
}

impl Drawn {
    fn add(&mut self, mut terms: RuntimeId, mut action: Action) {
        if let Action::Call(call) = &mut action
            && let Some(equal) = equal_of(call, terms, self.terms)
        {
            *call = equal;
            terms = self.terms;
        }
        let component = self.within.as_ref().map(|own| &own.name);
        let key = match &action {
            Action::Call(call) => serde_json::json!([component, call.tool, call.input]),
            _ => serde_json::json!([component, probe::title(terms.runtime(), &action)]),
        };
        if self.seen.insert(key.to_string()) {
            self.trials.push(Trial {
                action,
                terms,
                within: self.within.clone(),
                source: self.source.clone(),
            });
        }
    }

    fn add_call(&mut self, role: Role, main: &str) {
        if let Some(call) = probe::call(self.terms.runtime(), role, main) {
            self.add(self.terms, Action::Call(call));
        }
    }

    fn add_for_pattern(&mut self, side: &Setup, pattern: &str) {
        for call in probe::calls_for_pattern(side.runtime(), pattern) {
            self.add(side.id(), Action::Call(call));
        }
    }

    fn add_for_rules(&mut self, side: &Setup) {
        let config = &side.loaded.config;
        for rule in &config.rules {
            self.source = format!("the {} rule {}", rule.behavior, rule.text);
            self.within = rule.component.map(|at| config.components[at].clone());
            if let Some(command) = side.runtime().command_for_rule(rule) {
                self.add_call(Role::Shell, &command);
            }
            self.add_for_pattern(side, &rule.text);
        }
        self.within = None;
        for folder in &config.directories {
            self.source = "a further working folder".into();
            let file = folder.join("notes.txt");
            self.add_call(Role::Read, &file.to_string_lossy());
            self.add_call(Role::Write, &file.to_string_lossy());
        }
    }

    fn add_for_guards(
        &mut self,
        side: &Setup,
        other: &Setup,
        tree: Option<&FileTree>,
        changed: &[String],
    ) {
        let mut of_other = HashSet::new();
        for source in &other.loaded.sources {
            of_other.extend(probe::keywords(other.runtime(), &source.text));
        }
        let config = &side.loaded.config;
        let handlers = config.handlers.iter().zip(&side.loaded.sources);
        for (index, (handler, source)) in handlers.enumerate() {
            let Some(event) = side.runtime().event(&handler.event) else {
                continue;
            };
            if !side.is_guard(handler) {
                continue;
            }
            self.source = format!("the handler {}", clip(&handler.label(), TITLE_LENGTH));
            self.within = handler.component.map(|at| config.components[at].clone());
            if let Some(filter) = &handler.filter {
                self.add_for_pattern(side, filter);
            }
            for action in probe::actions_for(side.runtime(), event, handler) {
                if !matches!(action, Action::Say(_)) {
                    self.add(side.id(), action);
                }
            }
            let words = probe::keywords(side.runtime(), &source.text);
            let (shared, own): (Vec<_>, Vec<_>) =
                words.iter().partition(|word| of_other.contains(*word));
            let data = tree
                .map(|tree| tree.data_keywords(index))
                .unwrap_or_default();
            let mut seen = HashSet::new();
            let own = changed.iter().chain(own).filter(|word| seen.insert(*word));
            let shared = shared.into_iter().take(MOST_SHARED_WORDS);
            let data = data.iter().take(MOST_SHARED_WORDS);
            for word in own.take(MOST_OWN_WORDS).chain(shared).chain(data) {
                self.add_for_word(side, handler, word);
            }
        }
        self.within = None;
    }

    /// The word in each place where this guard may be looking for it.
    fn add_for_word(&mut self, side: &Setup, handler: &Handler, word: &str) {
        if side.point_of(handler) == Some(LoopPoint::Prompt) {
            self.add(self.terms, Action::Prompt(word.into()));
            return;
        }
        let file = probe::file_for(word);
        for role in roles_heard(side, handler) {
            match (role, &file) {
                (Role::Shell, _) => self.add_call(role, word),
                (Role::Read | Role::Write | Role::Edit, Some(file)) => self.add_call(role, file),
                (Role::Fetch, Some(_)) if word.trim_matches('.').contains('.') => {
                    self.add_call(role, &format!("https://{}/", word.trim_matches(['.', '/'])));
                }
                _ => {}
            }
            if role == Role::Write
                && let Some(mut write) = probe::call(self.terms.runtime(), role, "src/app.ts")
            {
                probe::set_body(&mut write, word);
                self.add(self.terms, Action::Call(write));
            }
        }
    }
}

fn roles_heard(side: &Setup, handler: &Handler) -> Vec<Role> {
    let runtime = side.runtime();
    let mut roles = Vec::new();
    let Some(event) = runtime.event(&handler.event) else {
        return roles;
    };
    for tool in runtime.tools() {
        if !roles.contains(&tool.role) && probe::selects(runtime, event, handler, tool.name) {
            roles.push(tool.role);
        }
    }
    roles
}

/// A call of one runtime in the terms of another. Those of the assumed runtime are translated as
/// tables are. Of any other, only a command, a plain path or an MCP tool carries over.
fn equal_of(call: &Call, from: RuntimeId, to: RuntimeId) -> Option<Call> {
    if is_same_product(from, to) {
        return Some(call.clone());
    }
    if is_same_product(from, RuntimeId::ASSUMED) {
        let mut step = Step::new(Action::Call(call.clone()));
        Port::new(to, false).step(&mut step).ok()?;
        return step::calls(&[step]).into_iter().next().cloned();
    }
    let from = from.runtime();
    let to = to.runtime();
    if from.tool(&call.tool).is_none() {
        let (server, tool) = from.profile().mcp.split(&call.tool)?;
        return Some(Call {
            tool: to.profile().mcp.join(server, tool),
            ..call.clone()
        });
    }
    let (role, main) = probe::main_text(from, call)?;
    let is_a_path = matches!(role, Role::Read | Role::Write | Role::Edit) && !main.contains('\n');
    if role != Role::Shell && !is_a_path {
        return None;
    }
    let mut equal = probe::call(to, role, main)?;
    if let Some(body) = probe::body(call) {
        probe::set_body(&mut equal, body);
    }
    Some(equal)
}
