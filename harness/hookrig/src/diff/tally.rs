//! Setting the two resolutions of a call side by side.

use std::cmp::Ordering;

use super::DiffFailure;
use super::parts::Difference;
use crate::inspect::{Resolution, quoted};
use hookrig_core::text::count;
use hookrig_core::trace::Outcome;
use hookrig_runner::report::{Cause, Change, Comparison, Direction, Remark, Report, SourceLine};

/// The call that two resolutions are about.
#[derive(Clone)]
pub struct Subject {
    pub call: String,
    pub source: String,
    /// Where to point if neither resolution has a place.
    pub place: SourceLine,
    pub spec: Vec<String>,
}

pub struct Tally {
    pub comparison: Comparison,
    changes: Vec<Change>,
    /// The calls that may have got looser, since only one side is in doubt about them.
    lost: Vec<Subject>,
    /// Where to point for the calls that were not compared.
    place: Option<SourceLine>,
    failures: Vec<DiffFailure>,
}

/// How far a call gets, the least first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum CallReach {
    Stopped,
    UpToTheUser,
    Runs,
}

fn reach(outcome: Outcome) -> CallReach {
    match outcome {
        Outcome::Denied | Outcome::Unavailable | Outcome::Invalid | Outcome::Skipped => {
            CallReach::Stopped
        }
        Outcome::Asked | Outcome::Deferred => CallReach::UpToTheUser,
        Outcome::Allowed => CallReach::Runs,
    }
}

pub fn direction(old: Outcome, new: Outcome) -> Option<Direction> {
    match reach(new).cmp(&reach(old)) {
        Ordering::Greater => Some(Direction::Looser),
        Ordering::Less => Some(Direction::Stricter),
        Ordering::Equal => None,
    }
}

/// A classifier is stricter than an approval, and looser than a prompt that the user sees.
fn outcome_beside(own: &Resolution, other: &Resolution) -> Option<Outcome> {
    let is_prompted =
        other.outcome.map(reach) == Some(CallReach::UpToTheUser) && !other.is_classified;
    match own.is_classified && is_prompted {
        true => Some(Outcome::Allowed),
        false => own.outcome,
    }
}

impl Subject {
    pub fn remark(self, reason: String) -> Remark {
        Remark {
            call: self.call,
            reason,
            spec: self.spec,
        }
    }
}

impl Tally {
    pub fn new(title: &str, old: &str, new: &str) -> Self {
        Self {
            comparison: Comparison {
                title: title.into(),
                old: old.into(),
                new: new.into(),
                ..Comparison::default()
            },
            changes: Vec::new(),
            lost: Vec::new(),
            place: None,
            failures: Vec::new(),
        }
    }

    /// A handler that fails on one side can make a change, since the
    /// runtime would go on without it too. But it keeps equal outcomes from counting as unchanged.
    pub fn add(&mut self, subject: Subject, before: &Resolution, after: &Resolution) {
        if let (Some(old), Some(new)) =
            (outcome_beside(before, after), outcome_beside(after, before))
            && let Some(direction) = direction(old, new)
        {
            let place = after.cause.place.clone().or(before.cause.place.clone());
            let place = place.unwrap_or(subject.place);
            self.changes.push(Change {
                call: subject.call,
                old,
                new,
                direction,
                old_cause: cause(before, after),
                new_cause: cause(after, before),
                comparison: self.comparison.title.clone(),
                source: subject.source,
                file: place.file,
                line: place.line,
                spec: subject.spec,
            });
            return;
        }
        let Some(reason) = self.doubt(before, after) else {
            self.comparison.unchanged += 1;
            return;
        };
        if may_be_looser(before, after) {
            self.lost.push(subject.clone());
        }
        self.place.get_or_insert_with(|| subject.place.clone());
        self.comparison.uncompared.push(subject.remark(reason));
    }

    pub fn add_difference(&mut self, difference: Difference) {
        self.comparison
            .unwitnessed
            .push(difference.sentence.clone());
        if difference.may_loosen {
            self.fail(difference.sentence, difference.place, false);
        }
    }

    /// A file that may or may not have changed fails the run only under `--strict`.
    pub fn add_untracked(&mut self, place: SourceLine) {
        let sentence = format!(
            "git does not track {}, so a change to it does not show",
            place.file
        );
        self.fail(sentence, place, true);
    }

    /// Between two versions of one thing, a doubt on one side only is a change.
    pub fn fail_on_new_doubts(&mut self) {
        if let Some(first) = self.lost.first() {
            let calls = count(self.lost.len(), "call");
            let sentence = format!(
                "the outcome of {calls} is certain on one side only, such as {}",
                quoted(&first.call)
            );
            self.fail(sentence, first.place.clone(), false);
        }
    }

    fn fail(&mut self, sentence: String, place: SourceLine, needs_strict: bool) {
        self.failures.push(DiffFailure {
            comparison: self.comparison.title.clone(),
            sentence,
            place,
            needs_strict,
        });
    }

    fn doubt(&self, before: &Resolution, after: &Resolution) -> Option<String> {
        let Comparison { old, new, .. } = &self.comparison;
        Some(match (&before.doubt, &after.doubt) {
            (None, None) => return None,
            (Some(one), Some(other)) if one == other => format!("On both sides, {one}"),
            (Some(one), Some(other)) => format!("On {old}, {one}. On {new}, {other}"),
            (Some(doubt), None) => format!("On {old}, {doubt}"),
            (None, Some(doubt)) => format!("On {new}, {doubt}"),
        })
    }

    pub fn finish(mut self, report: &mut Report) -> Vec<DiffFailure> {
        if let Some(place) = self.place.take() {
            for gap in self.comparison.gaps() {
                self.fail(gap, place.clone(), true);
            }
        }
        report.changes.get_or_insert_default().extend(self.changes);
        report.add_comparison(self.comparison);
        self.failures
    }
}

/// For a call that shows no change. It cannot be looser if it surely ran before, or is surely stopped now.
fn may_be_looser(before: &Resolution, after: &Resolution) -> bool {
    match (&before.doubt, &after.doubt) {
        (None, Some(_)) => before.outcome != Some(Outcome::Allowed),
        (Some(_), None) => {
            before.outcome.is_none() && after.outcome.map(reach) != Some(CallReach::Stopped)
        }
        _ => false,
    }
}

/// What decided, after what has become of the handler that decided on the other side.
fn cause(own: &Resolution, other: &Resolution) -> Cause {
    let mut cause = own.cause.clone();
    let mut silent = own.silent.iter();
    if let Some(doubt) = &own.doubt {
        cause.text = format!("{}; {doubt}", cause.text);
    } else if let Some(label) = silent.find(|label| other.involved.contains(label)) {
        cause.text = format!("{} makes no decision; {}", quoted(label), cause.text);
    }
    cause
}

#[cfg(test)]
mod tests {
    use super::*;
    use Outcome::{Allowed, Asked, Denied};
    use rstest::rstest;

    fn resolution(outcome: Option<Outcome>) -> Resolution {
        match outcome {
            Some(_) => Resolution {
                outcome,
                ..Resolution::default()
            },
            None => Resolution::unknown("a classifier decides"),
        }
    }

    #[rstest]
    #[case(Some(Denied), None, true)]
    #[case(Some(Asked), None, true)]
    #[case(None, Some(Allowed), true)]
    #[case(Some(Allowed), None, false)]
    #[case(None, Some(Denied), false)]
    #[case(None, None, false)]
    fn an_unknown_outcome_is_never_unchanged(
        #[case] old: Option<Outcome>,
        #[case] new: Option<Outcome>,
        #[case] fails: bool,
    ) {
        let subject = Subject {
            call: "Bash ls".into(),
            source: String::new(),
            place: SourceLine {
                file: "settings.json".into(),
                line: 1,
            },
            spec: Vec::new(),
        };
        let mut tally = Tally::new("a → b", "a", "b");
        tally.add(subject, &resolution(old), &resolution(new));
        tally.fail_on_new_doubts();
        assert_eq!(tally.comparison.unchanged, 0);
        let failures = tally.finish(&mut Report::default());
        assert_eq!(failures.iter().any(|one| !one.needs_strict), fails);
        assert!(failures.iter().any(|one| one.needs_strict));
    }
}
