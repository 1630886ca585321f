//! Which handlers, matchers, `if` filters and permission rules the cases exercised.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::case::Case;
use crate::settings::Place;
use crate::trace::{GateKind, Stage, Trace, Verdict};

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(from = "Vec<Item>", into = "Vec<Item>")]
pub struct Coverage(BTreeMap<(Kind, String, String), Item>);

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Item {
    pub kind: Kind,
    pub file: String,
    pub line: usize,
    pub text: String,
    /// How often a handler fired, a matcher or a filter selected, or a rule decided.
    pub hits: usize,
    /// How often a handler denied, deferred or asked.
    pub blocks: usize,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Handler,
    Matcher,
    Filter,
    Rule,
}

crate::trace::spelt_as_serialized!(Kind);

impl From<Vec<Item>> for Coverage {
    fn from(items: Vec<Item>) -> Self {
        let mut coverage = Self::default();
        items.into_iter().for_each(|item| coverage.add(item));
        coverage
    }
}

impl From<Coverage> for Vec<Item> {
    fn from(coverage: Coverage) -> Self {
        coverage.0.into_values().collect()
    }
}

impl Coverage {
    pub fn add(&mut self, item: Item) {
        let (hits, blocks) = (item.hits, item.blocks);
        let key = (item.kind, item.file.clone(), item.text.clone());
        let known = self.0.entry(key).or_insert(Item {
            hits: 0,
            blocks: 0,
            ..item
        });
        (known.hits, known.blocks) = (
            known.hits.saturating_add(hits),
            known.blocks.saturating_add(blocks),
        );
    }

    /// `shown` turns a place in the scratch folders into the file and line that the user knows.
    pub fn record(
        &mut self,
        case: &Case,
        trace: &Trace,
        shown: impl Fn(&Case, &Place) -> (String, usize),
    ) {
        let item = |kind, place: &Place, text: String| {
            let (file, line) = shown(case, place);
            Item {
                kind,
                file,
                line,
                text,
                hits: 0,
                blocks: 0,
            }
        };
        let wired = trace.wiring.handlers.iter().map(|handler| {
            let (event, place) = (&handler.event, &handler.place);
            let selects = handler
                .matcher
                .iter()
                .chain(&handler.filter)
                .map(|test| format!(" [{test}]"))
                .collect::<String>();
            [
                Some(item(
                    Kind::Handler,
                    place,
                    format!("{event}{selects} {}", handler.label),
                )),
                handler
                    .matcher
                    .as_ref()
                    .map(|matcher| item(Kind::Matcher, place, format!("{event} {matcher:?}"))),
                handler
                    .filter
                    .as_ref()
                    .map(|filter| item(Kind::Filter, place, format!("{event} {filter}"))),
            ]
        });
        let mut handlers: Vec<_> = wired.collect();
        let rules = trace.wiring.rules.iter();
        let mut rules: Vec<_> = rules
            .map(|rule| {
                item(
                    Kind::Rule,
                    &rule.place,
                    format!("{} {}", rule.behavior, rule.text),
                )
            })
            .collect();
        for stage in trace.all_stages() {
            match stage {
                Stage::Permission { rules: decided, .. } => {
                    decided.iter().for_each(|rule| rules[*rule].hits += 1)
                }
                Stage::Request { removed, .. } => {
                    removed
                        .iter()
                        .flat_map(|removal| &removal.rules)
                        .for_each(|rule| rules[*rule].hits += 1);
                }
                Stage::Hook(hook) => {
                    let Some([Some(handler), matcher, filter]) =
                        hook.handler.map(|index| &mut handlers[index])
                    else {
                        continue;
                    };
                    // A handler that is configured twice runs once, for both.
                    let repeated = hook.gates.iter().any(|gate| gate.kind == GateKind::Repeat);
                    handler.hits += usize::from(hook.run.is_some() || repeated);
                    handler.blocks += usize::from(
                        hook.run
                            .as_ref()
                            .is_some_and(|run| run.verdict > Verdict::Allow),
                    );
                    for (item, kind) in [(matcher, GateKind::Matcher), (filter, GateKind::If)] {
                        let passed = hook
                            .gates
                            .iter()
                            .any(|gate| gate.kind == kind && gate.passed);
                        item.iter_mut()
                            .for_each(|item| item.hits += usize::from(passed));
                    }
                }
                Stage::Note(_) | Stage::Warning(_) => {}
            }
        }
        handlers
            .into_iter()
            .flatten()
            .flatten()
            .chain(rules)
            .for_each(|item| self.add(item));
    }

    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.0.values()
    }

    /// How many of a kind were exercised, and how many there are.
    fn of(&self, kind: Kind) -> (usize, usize) {
        let items = || self.items().filter(|item| item.kind == kind);
        (
            items().filter(|item| item.hits > 0).count(),
            items().count(),
        )
    }

    /// The share of handlers that fired. With none configured, nothing has been covered.
    pub fn percent(&self) -> f64 {
        let (fired, all) = self.of(Kind::Handler);
        100.0 * fired as f64 / all.max(1) as f64
    }

    pub fn totals(&self) -> String {
        let part = |kind| format!("{}/{} {kind}s", self.of(kind).0, self.of(kind).1);
        let parts = [Kind::Handler, Kind::Matcher, Kind::Filter, Kind::Rule]
            .map(part)
            .join(", ");
        format!(
            "coverage: {:.0}% of handlers fired ({parts})",
            self.percent().floor()
        )
    }
}

impl Item {
    pub fn standing(&self) -> String {
        match (self.kind, self.hits, self.blocks) {
            (Kind::Handler, 0, _) => "never fired".into(),
            (Kind::Handler, hits, 0) => format!("fired {hits}, never blocked"),
            (Kind::Handler, hits, blocks) => format!("fired {hits}, blocked {blocks}"),
            (_, 0, _) => "never matched".into(),
            (_, hits, _) => format!("matched {hits}"),
        }
    }
}
