//! Which handlers, matchers, `if` filters and permission rules the cases exercised.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::case::Case;
use hookrig_core::diagnostic::Place;
use hookrig_core::trace::{GateKind, HookStage, Stage, Trace, Verdict, WiredHandler};

/// The counts for each handler, matcher, filter and rule of a run.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(from = "Vec<CoverageItem>", into = "Vec<CoverageItem>")]
pub struct Coverage(BTreeMap<(CoverageKind, String, String), CoverageItem>);

/// One handler, matcher, filter or rule, and how often the cases exercised it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct CoverageItem {
    pub kind: CoverageKind,
    pub file: String,
    pub line: usize,
    pub text: String,
    /// How often a handler fired, a matcher or a filter selected, or a rule decided.
    pub hits: usize,
    /// How often a handler denied, deferred or asked.
    pub blocks: usize,
}

/// The kind of setting that a coverage item counts.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum CoverageKind {
    Handler,
    Matcher,
    Filter,
    Rule,
}

hookrig_core::trace::display_as_serialized!(CoverageKind);

impl From<Vec<CoverageItem>> for Coverage {
    fn from(items: Vec<CoverageItem>) -> Self {
        let mut coverage = Self::default();
        for item in items {
            coverage.add(item);
        }
        coverage
    }
}

impl From<Coverage> for Vec<CoverageItem> {
    fn from(coverage: Coverage) -> Self {
        coverage.0.into_values().collect()
    }
}

impl Coverage {
    pub fn add(&mut self, item: CoverageItem) {
        match self
            .0
            .entry((item.kind, item.file.clone(), item.text.clone()))
        {
            Entry::Vacant(free) => {
                free.insert(item);
            }
            Entry::Occupied(known) => {
                // The counts may come from a saved result, which can contain any number.
                let known = known.into_mut();
                known.hits = known.hits.saturating_add(item.hits);
                known.blocks = known.blocks.saturating_add(item.blocks);
            }
        }
    }

    /// `shown` turns a place in the scratch directories into the file and line that the user knows.
    pub fn record(
        &mut self,
        case: &Case,
        trace: &Trace,
        shown: impl Fn(&Case, &Place) -> (String, usize),
    ) {
        let mut handlers = Vec::new();
        for handler in &trace.wiring.handlers {
            let (file, line) = shown(case, &handler.place);
            handlers.push(HandlerItems::new(handler, &file, line));
        }
        let mut rules = Vec::new();
        for rule in &trace.wiring.rules {
            let (file, line) = shown(case, &rule.place);
            let text = format!("{} {}", rule.behavior, rule.text);
            rules.push(CoverageItem::new(CoverageKind::Rule, &file, line, text));
        }

        for stage in trace.all_stages() {
            for index in deciding_rules(stage) {
                rules[index].hits += 1;
            }
            if let Some(hook) = stage.hook()
                && let Some(index) = hook.handler
            {
                handlers[index].count(hook);
            }
        }

        for item in handlers
            .into_iter()
            .flat_map(HandlerItems::into_items)
            .chain(rules)
        {
            self.add(item);
        }
    }

    pub fn items(&self) -> impl Iterator<Item = &CoverageItem> {
        self.0.values()
    }

    fn count_all(&self, kind: CoverageKind) -> usize {
        self.items().filter(|item| item.kind == kind).count()
    }

    fn count_exercised(&self, kind: CoverageKind) -> usize {
        self.items()
            .filter(|item| item.kind == kind && item.hits > 0)
            .count()
    }

    /// The share of handlers that fired. With none configured, nothing has been covered.
    pub fn percent(&self) -> f64 {
        let fired = self.count_exercised(CoverageKind::Handler);
        100.0 * fired as f64 / self.count_all(CoverageKind::Handler).max(1) as f64
    }

    pub fn totals(&self) -> String {
        let parts = [
            CoverageKind::Handler,
            CoverageKind::Matcher,
            CoverageKind::Filter,
            CoverageKind::Rule,
        ]
        .map(|kind| {
            format!(
                "{}/{} {kind}s",
                self.count_exercised(kind),
                self.count_all(kind)
            )
        });
        let percent = self.percent().floor();
        format!(
            "coverage: {percent:.0}% of handlers fired ({})",
            parts.join(", ")
        )
    }
}

/// The rules that decided a call or removed a tool, as indexes into `Wiring::rules`.
fn deciding_rules(stage: &Stage) -> Vec<usize> {
    match stage {
        Stage::Permission { rules, .. } => rules.clone(),
        Stage::Request { removed, .. } => removed
            .iter()
            .flat_map(|removal| removal.rules.clone())
            .collect(),
        Stage::Hook(_) | Stage::Note(_) | Stage::Warning(_) => Vec::new(),
    }
}

/// The counts of one handler, and of what selects it.
struct HandlerItems {
    handler: CoverageItem,
    matcher: Option<CoverageItem>,
    filter: Option<CoverageItem>,
}

impl HandlerItems {
    fn new(wired: &WiredHandler, file: &str, line: usize) -> Self {
        let event = &wired.event;
        let mut text = event.clone();
        for test in wired.matcher.iter().chain(&wired.filter) {
            text += &format!(" [{test}]");
        }
        let matcher = wired
            .matcher
            .as_ref()
            .map(|test| format!("{event} {test:?}"));
        let filter = wired.filter.as_ref().map(|test| format!("{event} {test}"));
        Self {
            handler: CoverageItem::new(
                CoverageKind::Handler,
                file,
                line,
                format!("{text} {}", wired.label),
            ),
            matcher: matcher.map(|text| CoverageItem::new(CoverageKind::Matcher, file, line, text)),
            filter: filter.map(|text| CoverageItem::new(CoverageKind::Filter, file, line, text)),
        }
    }

    fn count(&mut self, hook: &HookStage) {
        // A handler that is configured twice runs once, for both.
        let is_repeat = hook.gates.iter().any(|gate| gate.kind == GateKind::Repeat);
        if hook.run.is_some() || is_repeat {
            self.handler.hits += 1;
        }
        if hook
            .run
            .as_ref()
            .is_some_and(|run| run.verdict > Verdict::Allow)
        {
            self.handler.blocks += 1;
        }
        for gate in hook.gates.iter().filter(|gate| gate.passed) {
            let selector = match gate.kind {
                GateKind::Matcher => &mut self.matcher,
                GateKind::If => &mut self.filter,
                GateKind::Repeat | GateKind::Unscripted | GateKind::Unreached => continue,
            };
            if let Some(item) = selector {
                item.hits += 1;
            }
        }
    }

    fn into_items(self) -> impl Iterator<Item = CoverageItem> {
        std::iter::once(self.handler)
            .chain(self.matcher)
            .chain(self.filter)
    }
}

impl CoverageItem {
    fn new(kind: CoverageKind, file: &str, line: usize, text: String) -> Self {
        Self {
            kind,
            file: file.into(),
            line,
            text,
            hits: 0,
            blocks: 0,
        }
    }

    /// Its counts, in words.
    pub fn exercised(&self) -> String {
        match (self.kind, self.hits, self.blocks) {
            (CoverageKind::Handler, 0, _) => "never fired".into(),
            (CoverageKind::Handler, hits, 0) => format!("fired {hits}, never blocked"),
            (CoverageKind::Handler, hits, blocks) => format!("fired {hits}, blocked {blocks}"),
            (_, 0, _) => "never matched".into(),
            (_, hits, _) => format!("matched {hits}"),
        }
    }
}
