//! Which handler of one side is which of the other, and whether calls account for what changed.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use super::compared::ComparedSetup;
use super::evidence::Evidence;
use super::lines::{self, Line};
use super::parts::{Difference, NO_CALL, NOT_PLAYED};
use super::snapshot::HandlerSnapshot;

/// A handler's index on the old side and on the new. None where it is new, or gone.
pub type HandlerPair = (Option<usize>, Option<usize>);

/// The parts of an answer by which a handler can loosen.
static LOOSENS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"["'](allow|approve)\\?["']|updatedInput|updatedPermissions|modifiedArgs"#;
    Regex::new(pattern).expect("a valid pattern")
});

/// Within each event: equal handlers first, then those of one command, then those of equal fields.
pub fn pair(old: &[HandlerSnapshot], new: &[HandlerSnapshot]) -> Vec<HandlerPair> {
    let tests: [fn(&HandlerSnapshot, &HandlerSnapshot) -> bool; 3] = [
        |a, b| a == b,
        |a, b| a.label == b.label,
        |a, b| a.fields == b.fields,
    ];
    let mut twins = vec![None; old.len()];
    let mut free: Vec<_> = (0..new.len()).collect();
    for is_twin in tests {
        for (before, twin) in old
            .iter()
            .zip(&mut twins)
            .filter(|(_, twin)| twin.is_none())
        {
            let fits = |index: &usize| {
                let after = &new[*index];
                (&before.event, &before.owner) == (&after.event, &after.owner)
                    && is_twin(before, after)
            };
            *twin = free.iter().position(fits).map(|at| free.remove(at));
        }
    }
    let kept = twins
        .into_iter()
        .enumerate()
        .map(|(old, new)| (Some(old), new));
    kept.chain(free.into_iter().map(|new| (None, Some(new))))
        .collect()
}

/// The command of each side's handler.
pub fn command_lines(
    (before, after): HandlerPair,
    [old, new]: [&ComparedSetup; 2],
) -> [Vec<Line>; 2] {
    [(old, before), (new, after)].map(|(side, index)| {
        let label = index.map(|index| side.snapshot.handlers[index].label.as_str());
        lines::of_code(side.runtime(), label.unwrap_or_default())
    })
}

pub fn differences(
    pairs: &[HandlerPair],
    sides: [&ComparedSetup; 2],
    evidence: &Evidence,
) -> Vec<Difference> {
    let mut differences = Vec::from_iter(
        pairs
            .iter()
            .filter_map(|pair| of_pair(*pair, sides, evidence)),
    );
    let new = sides[1];
    for index in moved(pairs, &new.snapshot.handlers) {
        let name = new.snapshot.handlers[index].name();
        let sentence = format!("{name} has changed in its order, {NO_CALL}");
        let place = new.locate(&new.loaded.config.handlers[index].place);
        differences.push(Difference::new(sentence, place));
    }
    differences
}

/// For each event whose handlers come in another order, one that has moved up.
fn moved(pairs: &[HandlerPair], new: &[HandlerSnapshot]) -> Vec<usize> {
    let kept: Vec<_> = pairs
        .iter()
        .filter_map(|(old, new)| old.and(*new))
        .collect();
    let mut events = BTreeSet::new();
    let has_moved = |(at, index): &(usize, &usize)| {
        let event = &new[**index].event;
        let overtakes = |earlier: &usize| earlier > *index && new[*earlier].event == *event;
        kept[..*at].iter().any(overtakes) && events.insert(event)
    };
    kept.iter()
        .enumerate()
        .filter(has_moved)
        .map(|(_, index)| *index)
        .collect()
}

fn of_pair(
    pair: HandlerPair,
    sides: [&ComparedSetup; 2],
    evidence: &Evidence,
) -> Option<Difference> {
    let [old, new] = sides;
    let before = pair.0.map(|index| &old.snapshot.handlers[index]);
    let after = pair.1.map(|index| &new.snapshot.handlers[index]);
    if before == after
        || before
            .iter()
            .chain(&after)
            .any(|one| evidence.shows_looser(&one.label))
    {
        return None;
    }
    let (side, index) = pair
        .1
        .map(|index| (new, index))
        .or(pair.0.map(|index| (old, index)))?;
    let (handler, snapshot) = (
        &side.loaded.config.handlers[index],
        &side.snapshot.handlers[index],
    );
    let is_stricter = evidence.shows_stricter(&snapshot.label);
    let mut why = if side.is_guard(handler) {
        NO_CALL
    } else {
        NOT_PLAYED
    };
    let news = match (before, after) {
        (_, None) => "is gone".into(),
        (None, _) if is_stricter && !LOOSENS.is_match(&side.loaded.sources[index].text) => {
            return None;
        }
        (None, _) => "is new".into(),
        (Some(before), Some(after)) => {
            let mut changed = changed_fields(before, after);
            let mut is_compared =
                is_stricter && changed.iter().all(|field| is_wider(field, before, after));
            if before.label != after.label {
                changed.push("command");
                let [old, new] = command_lines(pair, sides);
                is_compared &=
                    lines::first_uncompared(&old, &new, &|word| evidence.hook_stops(word))
                        .is_none();
            }
            if side.runtime().reviews_handlers() {
                why = "so it is skipped until each user has reviewed it again";
            } else if is_compared
                && (changed == ["command"] || !LOOSENS.is_match(&side.loaded.sources[index].text))
            {
                return None;
            }
            format!("has changed in its {}", changed.join(", "))
        }
    };
    let sentence = format!("{} {news}, {why}", snapshot.name());
    Some(Difference::new(sentence, side.locate(&handler.place)))
}

fn changed_fields<'a>(old: &'a HandlerSnapshot, new: &'a HandlerSnapshot) -> Vec<&'a str> {
    let names = BTreeSet::from_iter(
        old.fields
            .keys()
            .chain(new.fields.keys())
            .map(String::as_str),
    );
    names
        .into_iter()
        .filter(|name| old.field(name) != new.field(name))
        .collect()
}

/// Whether the handler has a say on every call that it had one on.
fn is_wider(field: &str, old: &HandlerSnapshot, new: &HandlerSnapshot) -> bool {
    let (before, after) = (old.field(field), new.field(field));
    match field {
        "async" => after == "false",
        "if" => after.is_empty(),
        "matcher" if ["", "*", ".*"].contains(&after) => true,
        // A tool's name in another letter case selected nothing.
        "matcher" => before
            .split('|')
            .all(|name| after.split('|').any(|kept| kept.eq_ignore_ascii_case(name))),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    fn handler(event: &str, label: &str, matcher: &str) -> HandlerSnapshot {
        HandlerSnapshot {
            event: event.into(),
            label: label.into(),
            owner: None,
            fields: [("matcher".into(), matcher.into())].into(),
        }
    }

    #[test]
    fn handlers_are_paired_within_their_event() {
        let old = [
            handler("A", "x", "1"),
            handler("A", "y", "2"),
            handler("A", "z", "3"),
        ];
        let new = [
            handler("B", "z", "3"),
            handler("A", "w", "2"),
            handler("A", "x", "4"),
        ];
        let pairs = pair(&old, &new);
        let expected = [
            (Some(0), Some(2)),
            (Some(1), Some(1)),
            (Some(2), None),
            (None, Some(0)),
        ];
        assert_eq!(pairs, expected);
        assert_eq!(moved(&pairs, &new), [1]);
    }

    #[test]
    fn events_may_come_in_any_order() {
        let old = [handler("A", "x", ""), handler("B", "y", "")];
        let new = [old[1].clone(), old[0].clone()];
        assert!(moved(&pair(&old, &new), &new).is_empty());
    }

    #[rstest]
    #[case("Bash", "Bash|Write", true)]
    #[case("Bash|mcp__db__.*", "Bash|Write", false)]
    #[case("Bash", "*", true)]
    #[case("", "Bash", false)]
    fn a_wider_matcher_keeps_every_name(#[case] old: &str, #[case] new: &str, #[case] wider: bool) {
        let [old, new] = [old, new].map(|matcher| handler("A", "x", matcher));
        assert_eq!(is_wider("matcher", &old, &new), wider);
    }
}
