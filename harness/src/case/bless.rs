//! Rewriting the expectations in a case file, and nothing else in it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, bail};
use serde_json::Value;

use super::{Action, Case, Step, emit, load};
use crate::edit::{self, Edit};
use crate::exec::save::write_atomically;
use crate::outline::{Node, outline};

/// A pass makes one edit to each step. An edit to an anchor also reaches its aliases, which the next pass mends.
const PASSES: usize = 16;

/// Gives the file's cases the expectations and `observed` of those in `wanted` with the same names.
pub fn rewrite(file: &Path, wanted: Vec<Case>) -> anyhow::Result<()> {
    let (original, suite) = load::read(file)?;
    let body = original.trim_start_matches('\u{feff}');
    let mut wanted: BTreeMap<_, _> = wanted
        .into_iter()
        .map(|case| (case.name.clone(), case))
        .collect();
    let before = load::parse(body, file, &suite)?;
    let wanted: Vec<_> = before
        .iter()
        .map(|case| wanted.remove(&case.name).unwrap_or_else(|| case.clone()))
        .collect();
    let refusal = |cause: &str| {
        format!(
            "cannot bless {}: {cause}. The file is unchanged",
            file.display()
        )
    };
    let (mut text, mut cases) = (body.to_owned(), before);
    for _ in 0..PASSES {
        let mut editor = Editor {
            text: &text,
            is_json: file.extension().is_some_and(|end| end == "json"),
            edits: vec![],
        };
        editor
            .cases(&cases, &wanted)
            .with_context(|| refusal(SHARED))?;
        if editor.edits.is_empty() {
            if !cases.iter().zip(&wanted).all(|(now, wanted)| {
                same_script(&now.steps, &wanted.steps) && now.world == wanted.world
            }) {
                bail!(refusal(
                    "it changed while its cases ran, or the edit would have changed a step"
                ));
            }
            let marked = format!("{}{text}", &original[..original.len() - body.len()]);
            return write_atomically(file, marked.as_bytes())
                .with_context(|| refusal("it cannot be written"));
        }
        text = editor.apply();
        cases = load::parse(&text, file, &suite)
            .with_context(|| refusal("the edit would not parse"))?;
    }
    bail!(refusal(SHARED))
}

const SHARED: &str =
    "a step that needs its own expectation is shared through an alias or the file's defaults";

fn same_script(a: &[Step], b: &[Step]) -> bool {
    let same = |(a, b): (&Step, &Step)| match (&a.action, &b.action) {
        (Action::Call(x), Action::Call(y)) => (&x.tool, &x.input, &x.result) == (&y.tool, &y.input, &y.result),
        (Action::Batch(_), Action::Batch(_)) => true,
        (x, y) => x == y,
    } && same_script(a.inner(), b.inner());
    a.len() == b.len() && a.iter().zip(b).all(same)
}

struct Editor<'a> {
    text: &'a str,
    is_json: bool,
    edits: Vec<Edit>,
}

impl Editor<'_> {
    /// None when something that differs has no place of its own in the text.
    fn cases(&mut self, cases: &[Case], wanted: &[Case]) -> Option<()> {
        let root = outline(self.text)?;
        let mut placed = true;
        for ((node, case), wanted) in root.get("cases")?.children.iter().zip(cases).zip(wanted) {
            if case.observed != wanted.observed {
                self.set(node, "observed", &wanted.observed.as_deref().into())?;
            } else {
                placed &= self.steps(
                    node.get("steps").or(root.get("steps")),
                    &case.steps,
                    &wanted.steps,
                );
            }
        }
        // What has no place may be an alias of something that has.
        (placed || !self.edits.is_empty()).then_some(())
    }

    fn steps(&mut self, list: Option<&Node>, steps: &[Step], wanted: &[Step]) -> bool {
        let mut placed = true;
        for (index, (step, wanted)) in steps.iter().zip(wanted).enumerate() {
            let node = list.and_then(|list| list.children.get(index));
            if step.expect != wanted.expect {
                placed &= node
                    .and_then(|node| self.expect(node, step, wanted))
                    .is_some();
            }
            let inner = node.and_then(|node| node.get("calls").or(node.get("steps")));
            placed &= self.steps(inner, step.inner(), wanted.inner());
        }
        placed
    }

    fn expect(&mut self, node: &Node, step: &Step, wanted: &Step) -> Option<()> {
        let [old, new] =
            [step, wanted].map(|step| serde_json::json!(step.expect.clone().unwrap_or_default()));
        let mut keys = new.as_object()?.keys().chain(old.as_object()?.keys());
        let key = keys.find(|key| old[key] != new[key])?;
        match (
            node.get("expect")
                .filter(|expect| expect.is_plain_mapping()),
            new.get(key),
        ) {
            (Some(expect), Some(value)) => self.set(expect, key, value),
            (Some(expect), None) if old.as_object()?.len() > 1 => {
                self.edits.push(expect.remove(self.text, key)?);
                Some(())
            }
            _ => self.set(node, "expect", &new),
        }
    }

    fn set(&mut self, mapping: &Node, key: &str, value: &Value) -> Option<()> {
        let write = if self.is_json { emit::json } else { emit::flow };
        self.edits
            .push(mapping.set(self.text, key, &write(&key.into()), &write(value))?);
        Some(())
    }

    /// Of two edits at one place the inner comes first, and of two that overlap the second waits.
    fn apply(mut self) -> String {
        self.edits.reverse();
        edit::apply(self.text, self.edits)
    }
}
