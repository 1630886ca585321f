//! Editing the text of a case file until it loads as the wanted cases.

use anyhow::{Context, bail, ensure};
use serde_json::{Value, json};

use super::editor::{Editor, Segment};
use super::merge::{expect_of, fingerprint};
use crate::case::{self, Action, Case, Step};
use hookrig_core::syntax::edit;
use hookrig_core::syntax::yaml::outline;

/// Well above the longest chain of aliases, merge keys and removals that a pass takes one link of.
const PASSES: usize = 64;

/// `cases` are those of the text. `wanted` differs from them only in expectations, `observed` and `session`.
pub fn rewrite(text: &str, mut cases: Vec<Case>, wanted: &[Case]) -> anyhow::Result<String> {
    let Some(Case { file, suite, .. }) = wanted.first() else {
        return Ok(text.into());
    };
    let mut body = text.trim_start_matches('\u{feff}').to_owned();
    let byte_order_mark = &text[..text.len() - body.len()];
    let is_json = file.extension().is_some_and(|ending| ending == "json");
    let mut comments_before = None;
    for _ in 0..PASSES {
        let outline = outline(&body).context("its layout cannot be followed")?;
        let comments = *comments_before.get_or_insert(outline.comments.len());
        ensure!(
            outline.comments.len() == comments,
            "the edit would lose a comment"
        );
        if cases.len() == wanted.len()
            && cases
                .iter()
                .zip(wanted)
                .all(|(case, wanted)| is_same_case(case, wanted))
        {
            return Ok(format!("{byte_order_mark}{body}"));
        }
        let mut editor = Editor::new(&body, &outline, is_json);
        ask_for_changes(&mut editor, &cases, wanted);
        let edits = editor.finish();
        ensure!(
            !edits.is_empty(),
            "the edit would change more than expectations"
        );
        body = edit::apply(&body, edits);
        cases = case::parse(&body, file, suite).context("the edited file would not load")?;
    }
    bail!("its anchors and aliases cannot be brought to say it")
}

fn ask_for_changes(editor: &mut Editor, cases: &[Case], wanted: &[Case]) {
    let mut entries: Vec<_> = cases.iter().zip(wanted).collect();
    entries.dedup_by_key(|(case, _)| case.entry);
    // The file's own `steps` can change in place if all the cases that take them want the same.
    let mut sharers = entries
        .iter()
        .filter(|(case, _)| case.table.is_none() && !editor.has_own_steps(case.entry));
    let first = sharers.next();
    let are_agreed = first.is_some_and(|(_, first)| {
        sharers.all(|(_, other)| are_same_steps(&first.steps, &other.steps))
    });

    for (case, wanted) in entries {
        let mut path = vec![Segment::Key("cases"), Segment::Index(case.entry)];
        if are_same_steps(&case.steps, &wanted.steps) {
            // Only its own keys can differ.
        } else if editor.has_own_steps(case.entry) {
            ask_for_steps(editor, &mut path, "steps", &case.steps, &wanted.steps);
        } else if are_agreed {
            ask_for_steps(editor, &mut Vec::new(), "steps", &case.steps, &wanted.steps);
        } else {
            editor.copy_default_steps(case.entry);
        }
        if case.observed != wanted.observed {
            editor.set(
                &path,
                "observed",
                &json!(case.observed),
                &json!(wanted.observed),
            );
        }
        if case.session != wanted.session {
            editor.set(
                &path,
                "session",
                &json!(case.session),
                &json!(wanted.session),
            );
        }
        if end_of(case) != end_of(wanted) {
            editor.set(&path, "expect", &end_of(case), &end_of(wanted));
        }
    }
}

/// The steps stand under `key`, in the mapping at `path`.
fn ask_for_steps(
    editor: &mut Editor,
    path: &mut Vec<Segment>,
    key: &'static str,
    steps: &[Step],
    wanted: &[Step],
) {
    path.push(Segment::Key(key));
    for (index, (step, wanted)) in steps.iter().zip(wanted).enumerate() {
        path.push(Segment::Index(index));
        // The inner steps come first, since what is added to the last of them and to this one meets at one offset.
        let inner_key = if matches!(step.action, Action::Batch(_)) {
            "calls"
        } else {
            "steps"
        };
        ask_for_steps(editor, path, inner_key, step.inner(), wanted.inner());
        if step.expect != wanted.expect {
            editor.set(
                path,
                "expect",
                &json!(expect_of(step)),
                &json!(expect_of(wanted)),
            );
        }
        path.pop();
    }
    path.pop();
}

fn end_of(case: &Case) -> Value {
    case.end.as_ref().map_or(json!({}), |end| json!(end.expect))
}

/// Whether all but their lines are the same.
fn is_same_case(case: &Case, wanted: &Case) -> bool {
    let rest = |case: &Case| Case {
        line: 0,
        steps: Vec::new(),
        end: None,
        ..case.clone()
    };
    rest(case) == rest(wanted)
        && end_of(case) == end_of(wanted)
        && are_same_steps(&case.steps, &wanted.steps)
        && case
            .steps
            .iter()
            .map(fingerprint)
            .eq(wanted.steps.iter().map(fingerprint))
}

/// Whether they expect the same.
fn are_same_steps(steps: &[Step], others: &[Step]) -> bool {
    steps.len() == others.len()
        && steps.iter().zip(others).all(|(step, other)| {
            step.expect == other.expect && are_same_steps(step.inner(), other.inner())
        })
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use rstest::rstest;

    use super::*;

    /// The text once its first step expects a denial.
    fn denying(text: &str) -> String {
        let cases = case::parse(text, Path::new("a.case.yaml"), Path::new("/")).unwrap();
        let mut wanted = cases.clone();
        wanted[0].steps[0].expect = serde_json::from_value(json!({"outcome": "denied"})).unwrap();
        rewrite(text, cases, &wanted).unwrap()
    }

    #[rstest]
    #[case::flow("cases: [{name: a, steps: [{say: hi, expect: {outcome: allowed}}]}] # why\n")]
    #[case::block(
        "\u{feff}cases:\r\n- name: a\r\n  steps:\r\n  - say: hi\r\n    expect:\r\n      outcome: allowed # why\r\n"
    )]
    fn only_the_value_changes(#[case] text: &str) {
        assert_eq!(denying(text), text.replace("allowed", "denied"));
    }

    #[test]
    fn a_case_that_shares_an_anchor_keeps_its_expectation() {
        let edited = denying(
            "cases:\n- {name: a, steps: [{say: hi, expect: &ok {outcome: allowed}}]}\n- {name: b, steps: [{say: hi, expect: *ok}]}\n",
        );
        let lines: Vec<_> = edited.lines().collect();
        assert!(
            lines[1].contains("denied") && lines[2].contains("allowed"),
            "{edited}"
        );
    }
}
