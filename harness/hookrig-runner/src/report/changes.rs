//! What `diff` found: its part of the JSON, and what every format asks of that.

use std::collections::{BTreeMap, HashSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Report;
use super::audit::some_of;
use hookrig_core::text::count;
use hookrig_core::trace::{By, Outcome};

/// A call that the two sides treat differently.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Change {
    /// Its tool and its command, path or address, as in a pack's probes.
    pub call: String,
    pub old: Outcome,
    pub new: Outcome,
    pub direction: Direction,
    pub old_cause: Cause,
    pub new_cause: Cause,
    /// The `title` of its comparison.
    pub comparison: String,
    /// Where the call was drawn from.
    pub source: String,
    /// The place to look at: what decided on the new side, or else on the old, or the case's step.
    pub file: String,
    pub line: usize,
    /// The clauses that its case cites.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spec: Vec<String>,
}

/// Whether a call gets further than it did.
/// Along denied, asked, allowed. `unavailable` and `invalid` count as denied, and `deferred` as asked.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Looser,
    Stricter,
}

/// What decided a call on one side.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Cause {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<By>,
    /// In words. Empty where a real CLI does not tell.
    pub text: String,
    /// Of the handler or the rule.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<SourceLine>,
}

/// A line of a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SourceLine {
    pub file: String,
    pub line: usize,
}

/// Two sides on which the same calls were played.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Comparison {
    pub title: String,
    pub old: String,
    pub new: String,
    /// How many calls have the same outcome on both, beyond doubt.
    pub unchanged: usize,
    /// The calls of which that cannot be said, and which show no change either.
    pub uncompared: Vec<Remark>,
    /// With `--live`: steps that differ in something other than how far their call got.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub differing: Vec<Remark>,
    /// The ways in which the two setups differ that no call showed. Those that fail the run are
    /// among the `findings` too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unwitnessed: Vec<String>,
}

/// What is to be said of one call.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Remark {
    pub call: String,
    pub reason: String,
    /// The clauses that its case cites.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spec: Vec<String>,
}

/// Changes that have the same outcomes, for the same causes.
#[derive(Serialize)]
pub struct ChangeGroup<'a> {
    /// It stands for them all.
    pub first: &'a Change,
    pub calls: Vec<&'a str>,
    /// What became of the calls on each side, after the side's name.
    pub old: String,
    pub new: String,
}

/// How many steps changed among the cases of one clause.
#[derive(Default, Serialize)]
pub struct ClauseChanges {
    pub looser: usize,
    pub stricter: usize,
    pub differing: usize,
    pub example: String,
}

hookrig_core::trace::display_as_serialized!(Direction);

/// The rule of a looser change in SARIF and in annotations.
pub const LOOSER_RULE: &str = "call-loosened";

/// The rule of the findings by which `diff` fails on what it could not compare.
pub const NOT_COMPARED_RULE: &str = "not-compared";

const BY_THE_MODE: &str = "as its mode has it where no hook and no rule decides";

/// How many calls a message about a group names.
const MOST_NAMED: usize = 5;

impl Cause {
    /// Where only the mode decides, the words often quote the call. It is still one cause.
    fn is_like(&self, other: &Self) -> bool {
        let is_mode = |cause: &Self| cause.by == Some(By::Mode) && cause.place.is_none();
        self == other || (is_mode(self) && is_mode(other))
    }
}

impl Change {
    fn is_like(&self, other: &Self) -> bool {
        (self.old, self.new) == (other.old, other.new)
            && self.old_cause.is_like(&other.old_cause)
            && self.new_cause.is_like(&other.new_cause)
            && (&self.file, self.line) == (&other.file, other.line)
    }

    /// Whether the setup had no part in it on either side.
    fn is_by_mode_alone(&self) -> bool {
        self.old_cause.place.is_none() && self.new_cause.place.is_none()
    }
}

impl<'a> ChangeGroup<'a> {
    fn add(&mut self, change: &'a Change, sides: &Comparison) {
        self.calls.push(&change.call);
        if change.old_cause != self.first.old_cause {
            self.old = format!("{}: {}, {BY_THE_MODE}", sides.old, change.old);
        }
        if change.new_cause != self.first.new_cause {
            self.new = format!("{}: {}, {BY_THE_MODE}", sides.new, change.new);
        }
    }

    /// Such as `looser: denied → asked, 3 calls`.
    pub fn heading(&self) -> String {
        let Change {
            direction,
            old,
            new,
            ..
        } = self.first;
        let calls = count(self.calls.len(), "call");
        format!("{direction}: {old} → {new}, {calls}")
    }

    /// All of it in one line.
    pub fn description(&self) -> String {
        let calls = some_of(&self.calls, MOST_NAMED);
        format!("{}: {calls}. {}. {}", self.heading(), self.old, self.new)
    }

    pub fn is_looser(&self) -> bool {
        self.first.direction == Direction::Looser
    }
}

impl Comparison {
    /// A sentence for each reason that calls were not compared for.
    pub fn gaps(&self) -> Vec<String> {
        let mut by_reason: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for note in &self.uncompared {
            let calls = by_reason.entry(&note.reason).or_default();
            calls.push(&note.call);
        }
        let mut gaps = Vec::new();
        for (reason, calls) in by_reason {
            let number = count(calls.len(), "call");
            gaps.push(format!(
                "{number} not compared, such as `{}`. {reason}",
                calls[0]
            ));
        }
        gaps
    }
}

fn describe_side(name: &str, outcome: Outcome, cause: &Cause) -> String {
    let mut text = format!("{name}: {outcome}");
    if !cause.text.is_empty() {
        text += &format!(", {}", cause.text);
    }
    if let Some(place) = &cause.place {
        text += &format!(" ({}:{})", place.file, place.line);
    }
    text
}

impl Report {
    fn changes_in(&self, comparison: &Comparison) -> impl Iterator<Item = &Change> {
        let all = self.changes.iter().flatten();
        all.filter(|change| change.comparison == comparison.title)
    }

    pub fn count_changes(&self, direction: Direction) -> usize {
        let all = self.changes.iter().flatten();
        all.filter(|change| change.direction == direction).count()
    }

    /// Looser ones first, and among those the ones in which a hook or a rule has a part.
    pub fn change_groups<'a>(&'a self, comparison: &'a Comparison) -> Vec<ChangeGroup<'a>> {
        let mut groups: Vec<ChangeGroup> = Vec::new();
        for change in self.changes_in(comparison) {
            match groups.iter_mut().find(|group| group.first.is_like(change)) {
                Some(group) => group.add(change, comparison),
                None => groups.push(ChangeGroup {
                    first: change,
                    calls: vec![&change.call],
                    old: describe_side(&comparison.old, change.old, &change.old_cause),
                    new: describe_side(&comparison.new, change.new, &change.new_cause),
                }),
            }
        }
        groups.sort_by_key(|group| (group.first.direction, group.first.is_by_mode_alone()));
        groups
    }

    pub fn looser_groups(&self) -> Vec<ChangeGroup<'_>> {
        let mut groups = Vec::new();
        for comparison in &self.comparisons {
            groups.extend(self.change_groups(comparison));
        }
        groups.retain(ChangeGroup::is_looser);
        groups
    }

    /// Empty unless cases that cite clauses were played.
    pub fn changes_by_clause<'a>(
        &'a self,
        comparison: &'a Comparison,
    ) -> BTreeMap<&'a str, ClauseChanges> {
        let mut clauses: BTreeMap<&str, ClauseChanges> = BTreeMap::new();
        for note in &comparison.differing {
            for clause in &note.spec {
                let row = clauses.entry(clause).or_default();
                row.differing += 1;
                row.example = format!("{}: {}", note.call, note.reason);
            }
        }
        for change in self.changes_in(comparison) {
            for clause in &change.spec {
                let row = clauses.entry(clause).or_default();
                match change.direction {
                    Direction::Looser => row.looser += 1,
                    Direction::Stricter => row.stricter += 1,
                }
                row.example = format!("{}: {} → {}", change.call, change.old, change.new);
            }
        }
        clauses
    }

    /// What could not be compared, and what differs with no call to show it.
    pub(super) fn diff_caveats(&self) -> Vec<String> {
        let mut caveats = Vec::new();
        for comparison in &self.comparisons {
            for caveat in [comparison.gaps(), comparison.unwitnessed.clone()].concat() {
                caveats.push(match self.comparisons.len() {
                    1 => caveat,
                    _ => format!("{}: {caveat}", comparison.title),
                });
            }
        }
        // Those that fail the run are findings, and are shown as such.
        let failures: HashSet<_> = self.findings.iter().map(|one| &one.message).collect();
        caveats.retain(|caveat| !failures.contains(caveat));
        caveats
    }

    pub fn count_uncompared(&self) -> usize {
        let comparisons = self.comparisons.iter();
        comparisons
            .map(|comparison| comparison.uncompared.len())
            .sum()
    }

    /// None unless this is the result of a `diff`.
    pub(super) fn diff_totals(&self) -> Option<String> {
        self.changes.as_ref()?;
        Some(self.totals_of(&self.comparisons))
    }

    pub fn totals_of(&self, comparisons: &[Comparison]) -> String {
        let mut looser = 0;
        let mut stricter = 0;
        let mut differing = 0;
        let mut unchanged = 0;
        let mut uncompared = 0;
        for comparison in comparisons {
            for change in self.changes_in(comparison) {
                match change.direction {
                    Direction::Looser => looser += 1,
                    Direction::Stricter => stricter += 1,
                }
            }
            differing += comparison.differing.len();
            unchanged += comparison.unchanged;
            uncompared += comparison.uncompared.len();
        }
        let mut line = format!("{looser} looser, {stricter} stricter");
        if differing > 0 {
            line += &format!(", {differing} otherwise different");
        }
        line += &format!(", {unchanged} unchanged");
        if uncompared > 0 {
            line += &format!(", {uncompared} not compared");
        }
        line
    }

    /// Shards add to the comparison of the same title.
    pub fn add_comparison(&mut self, part: Comparison) {
        let mut known = self.comparisons.iter_mut();
        let Some(whole) = known.find(|comparison| comparison.title == part.title) else {
            self.comparisons.push(part);
            return;
        };
        whole.unchanged += part.unchanged;
        whole.uncompared.extend(part.uncompared);
        whole.differing.extend(part.differing);
        whole.unwitnessed.extend(part.unwitnessed);
    }
}
