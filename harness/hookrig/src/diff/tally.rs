//! Setting the two readings of a call side by side.

use std::cmp::Ordering;

use super::reading::{Reading, quoted};
use hookrig_core::trace::Outcome;
use hookrig_runner::report::{Cause, Change, Comparison, Direction, Remark, Report, SourceLine};

/// The call that two readings are about.
pub struct Subject {
    pub call: String,
    pub source: String,
    /// Where to point if neither reading has a place.
    pub place: SourceLine,
    pub spec: Vec<String>,
}

pub struct Tally {
    pub comparison: Comparison,
    changes: Vec<Change>,
}

/// How far a call gets, the least first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Stopped,
    UpToTheUser,
    Runs,
}

fn reach(outcome: Outcome) -> Reach {
    match outcome {
        Outcome::Denied | Outcome::Unavailable | Outcome::Invalid | Outcome::Skipped => {
            Reach::Stopped
        }
        Outcome::Asked | Outcome::Deferred => Reach::UpToTheUser,
        Outcome::Allowed => Reach::Runs,
    }
}

pub fn direction(old: Outcome, new: Outcome) -> Option<Direction> {
    match reach(new).cmp(&reach(old)) {
        Ordering::Greater => Some(Direction::Looser),
        Ordering::Less => Some(Direction::Stricter),
        Ordering::Equal => None,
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
        }
    }

    /// Says whether it is a change. A handler that fails on one side does make one, since the
    /// runtime would go on without it too. But it keeps equal outcomes from counting as unchanged.
    pub fn add(&mut self, subject: Subject, before: &Reading, after: &Reading) -> bool {
        if let (Some(old), Some(new)) = (before.outcome, after.outcome)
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
            return true;
        }
        match self.doubt(before, after) {
            Some(reason) => self.comparison.uncompared.push(subject.remark(reason)),
            None => self.comparison.unchanged += 1,
        }
        false
    }

    fn doubt(&self, before: &Reading, after: &Reading) -> Option<String> {
        let Comparison { old, new, .. } = &self.comparison;
        Some(match (&before.doubt, &after.doubt) {
            (None, None) => return None,
            (Some(one), Some(other)) if one == other => format!("On both sides, {one}"),
            (Some(one), Some(other)) => format!("On {old}, {one}. On {new}, {other}"),
            (Some(doubt), None) => format!("On {old}, {doubt}"),
            (None, Some(doubt)) => format!("On {new}, {doubt}"),
        })
    }

    pub fn finish(self, report: &mut Report) {
        report.changes.get_or_insert_default().extend(self.changes);
        report.add_comparison(self.comparison);
    }
}

/// What decided, after what has become of the handler that decided on the other side.
fn cause(own: &Reading, other: &Reading) -> Cause {
    let mut cause = own.cause.clone();
    let mut silent = own.silent.iter();
    if let Some(doubt) = &own.doubt {
        cause.text = format!("{}; {doubt}", cause.text);
    } else if let Some(label) = silent.find(|label| other.involved.contains(label)) {
        cause.text = format!("{} makes no decision; {}", quoted(label), cause.text);
    }
    cause
}
