//! A three-way merge by step: of a case as it was played, as it should now be, and as its file has it by now.

use std::collections::HashMap;

use serde_json::json;
use similar::{Algorithm, DiffOp, capture_diff_slices};

use crate::case::World;
use crate::case::{Action, Case, Step};
use crate::report::Blessed;
use hookrig_core::expect::{Expect, Key};

/// A case before and after it was blessed.
pub struct Revision {
    pub old: Case,
    pub new: Case,
}

/// The result of merging blessed cases into those of their file.
#[derive(Default)]
pub struct Merged {
    /// How many entries of `cases` changed.
    pub cases: usize,
    pub changes: Vec<Blessed>,
    /// What gave way to an edit that was saved during the run.
    pub left_alone: Vec<String>,
    /// What differs and cannot be written.
    pub refused: Vec<String>,
}

/// `current` are the file's cases, which come out as they are to be written.
pub fn merge(current: &mut [Case], revisions: &[Revision]) -> Merged {
    let mut by_name: HashMap<&str, Vec<&Revision>> = HashMap::new();
    for revision in revisions {
        by_name
            .entry(&revision.old.name)
            .or_default()
            .push(revision);
    }
    let mut merged = Merged::default();
    // Each of these is one case on all its runtimes.
    for variants in current.chunk_by_mut(|a, b| a.name == b.name) {
        if let Some(revisions) = by_name.remove(variants[0].name.as_str()) {
            merge_case(variants, &revisions, &mut merged);
        }
    }
    for revision in revisions {
        if revision.old != revision.new && by_name.remove(revision.old.name.as_str()).is_some() {
            merged
                .left_alone
                .push(edited(&revision.old, "it was renamed or removed"));
        }
    }
    merged
}

fn edited(case: &Case, how: &str) -> String {
    format!(
        "{}:{}: `{}` was not blessed in full: {how} during the run",
        case.file.display(),
        case.line,
        case.name
    )
}

fn merge_case(variants: &mut [Case], revisions: &[&Revision], merged: &mut Merged) {
    if revisions
        .iter()
        .all(|revision| revision.old == revision.new)
    {
        return;
    }
    let Revision { old, new } = revisions[0];
    let place = format!("{}:{}: `{}`", old.file.display(), old.line, old.name);
    if variants.iter().filter(|case| case.skip.is_none()).count() > revisions.len() {
        return merged.refused.push(format!(
            "{place} cannot be blessed from only some of its runtimes"
        ));
    }
    // `--user` is no part of the file.
    let as_written = World {
        user: false,
        ..World::clone(&old.world)
    };
    let is_same_setup = |case: &&Case| {
        case.runtime == old.runtime
            && *case.world == as_written
            && case.session == old.session
            && case.xfail.is_none()
    };
    let Some(mut case) = variants.iter().find(is_same_setup).cloned() else {
        return merged.left_alone.push(edited(old, "its setup was edited"));
    };
    let before = case.clone();
    let mut merger = Merger {
        case: &before,
        changes: Vec::new(),
        was_edited: false,
        disputed: Vec::new(),
    };
    let proposals: Vec<_> = revisions
        .iter()
        .map(|revision| revision.new.steps.as_slice())
        .collect();
    merger.steps(&mut case.steps, &old.steps, &proposals);
    if let (Some(end), Some(old_end)) = (&mut case.end, &old.end) {
        let ends = revisions
            .iter()
            .filter_map(|revision| revision.new.end.as_ref());
        let proposals: Vec<_> = ends.map(|end| Expect::clone(&end.expect)).collect();
        merger.expect(
            end.line,
            crate::case::END_TITLE,
            &mut end.expect,
            &old_end.expect,
            &proposals,
        );
    }
    if merger.was_edited {
        merged.left_alone.push(edited(old, "a step was edited"));
    } else if case.observed == old.observed && case.steps.len() == old.steps.len() {
        case.observed.clone_from(&new.observed);
        case.session = new.session;
    }
    for (line, key) in merger.disputed {
        merged.refused.push(format!(
            "{place} cannot get one `{key}` for all its runtimes at line {line}"
        ));
    }
    merged.changes.extend(merger.changes);
    if case == before {
        return;
    }
    merged.cases += 1;
    for variant in variants {
        carry_over(&mut variant.steps, &before.steps, &case.steps);
        variant.end.clone_from(&case.end);
        variant.observed.clone_from(&case.observed);
        variant.session = case.session;
    }
}

/// Makes the same change to the steps of the same case on any runtime.
fn carry_over(steps: &mut [Step], before: &[Step], after: &[Step]) {
    for ((step, before), after) in steps.iter_mut().zip(before).zip(after) {
        let mut expect = expect_of(step);
        let wanted = expect_of(after);
        for key in expect_of(before).differences(&wanted) {
            expect.copy_key(key, &wanted);
        }
        set_expect(step, expect);
        carry_over(step.inner_mut(), before.inner(), after.inner());
    }
}

pub fn expect_of(step: &Step) -> Expect {
    step.expect.as_deref().cloned().unwrap_or_default()
}

fn set_expect(step: &mut Step, expect: Expect) {
    step.expect = (!expect.is_empty()).then(|| Box::new(expect));
}

struct Merger<'a> {
    case: &'a Case,
    changes: Vec<Blessed>,
    /// Whether a change was dropped in favour of the user's own.
    was_edited: bool,
    /// The keys on which the runtimes of a list differ, each with its line.
    disputed: Vec<(usize, Key)>,
}

impl Merger<'_> {
    /// `proposals` are the blessed forms of `old`, one for each runtime.
    fn steps(&mut self, current: &mut [Step], old: &[Step], proposals: &[&[Step]]) {
        let positions = align(old, current);
        for (index, old_step) in old.iter().enumerate() {
            let Some(step) = positions[index].map(|position| &mut current[position]) else {
                self.was_edited |= proposals[0][index] != *old_step;
                continue;
            };
            let mut expect = expect_of(step);
            let proposed: Vec<_> = proposals
                .iter()
                .map(|steps| expect_of(&steps[index]))
                .collect();
            let title = self.case.title_of(step);
            self.expect(
                step.line,
                &title,
                &mut expect,
                &expect_of(old_step),
                &proposed,
            );
            set_expect(step, expect);
            let inner: Vec<_> = proposals.iter().map(|steps| steps[index].inner()).collect();
            self.steps(step.inner_mut(), old_step.inner(), &inner);
        }
    }

    fn expect(
        &mut self,
        line: usize,
        title: &str,
        current: &mut Expect,
        old: &Expect,
        proposals: &[Expect],
    ) {
        let new = &proposals[0];
        let mut disputed: Vec<_> = proposals
            .iter()
            .flat_map(|other| other.differences(new))
            .collect();
        if !self.case.listed.is_empty() {
            // These are in each runtime's own terms by now, and cannot be translated back.
            let translated = [Key::Input, Key::Tools];
            disputed.retain(|key| !translated.contains(key));
            disputed.extend(
                old.differences(new)
                    .into_iter()
                    .filter(|key| translated.contains(key)),
            );
        }
        disputed.sort();
        disputed.dedup();
        // A step that expected nothing gets what its runtimes agree on, as long as that includes the outcome.
        let reported = disputed
            .iter()
            .filter(|key| !old.is_empty() || **key == Key::Outcome);
        self.disputed.extend(reported.map(|key| (line, *key)));

        let by_user = old.differences(current);
        let missing = current.differences(new);
        for key in old.differences(new) {
            if disputed.contains(&key) || !missing.contains(&key) {
                continue;
            }
            if by_user.contains(&key) || (old.is_empty() && !by_user.is_empty()) {
                self.was_edited = true;
                continue;
            }
            current.copy_key(key, new);
            self.changes.push(Blessed {
                file: self.case.file.display().to_string(),
                line,
                case: self.case.name.clone(),
                step: title.into(),
                key,
                old: json!(old)[key.to_string()].take(),
                new: json!(new)[key.to_string()].take(),
            });
        }
    }
}

/// For each old step, the position of the current one that does the same thing.
fn align(old: &[Step], current: &[Step]) -> Vec<Option<usize>> {
    let [old_actions, actions] =
        [old, current].map(|steps| Vec::from_iter(steps.iter().map(fingerprint)));
    let mut positions = vec![None; old.len()];
    for operation in capture_diff_slices(Algorithm::Myers, &old_actions, &actions) {
        if let DiffOp::Equal {
            old_index,
            new_index,
            len,
        } = operation
        {
            for offset in 0..len {
                positions[old_index + offset] = Some(new_index + offset);
            }
        }
    }
    positions
}

/// What a step does, apart from its place and its expectations.
pub fn fingerprint(step: &Step) -> String {
    let action = match &step.action {
        Action::Prompt(text) => json!(["prompt", text]),
        Action::Say(text) => json!(["say", text]),
        Action::Event { name, input } => json!(["event", name, input]),
        Action::Call(call) => json!(["tool", call.tool, call.input, call.approve, call.result]),
        Action::Batch(_) => json!(["calls"]),
    };
    let inner: Vec<_> = step.inner().iter().map(fingerprint).collect();
    format!(
        "{action}{}[{}]",
        json!([step.answers, step.stdin]),
        inner.concat()
    )
}
