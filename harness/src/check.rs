//! Compares one step's expectations with what was observed, and says what they would have to be. Pure.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::case::{Either, Expect, Presence};
use crate::text::{map_strings, script_name};
use crate::trace::{Key, Observed};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Mismatch {
    pub key: Key,
    pub expected: Value,
    pub observed: Value,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Checked {
    pub mismatches: Vec<Mismatch>,
    /// The keys that were expected but that the back end could not observe.
    pub unchecked: Vec<Key>,
    /// How many keys held.
    pub held: usize,
}

/// `suite` is the folder that `{{suite}}` stands for.
pub fn step(expect: &Expect, seen: &Observed, suite: &str) -> Checked {
    let fill = |text: &str| text.replace("{{suite}}", suite);
    let present = |wanted: &Presence, has: &dyn Fn(&str) -> bool| {
        wanted.contains.iter().all(|text| has(&fill(text)))
            && !wanted.lacks.iter().any(|text| has(&fill(text)))
    };
    let tools = seen.tools.as_deref().unwrap_or_default();
    let holds = [
        (
            Key::Outcome,
            expect
                .outcomes()
                .map(|any| seen.outcome.is_some_and(|outcome| any.contains(&outcome))),
        ),
        (Key::By, expect.by.map(|by| seen.by == Some(by))),
        (
            Key::Verdict,
            expect.verdict.map(|verdict| seen.verdict == Some(verdict)),
        ),
        (
            Key::Input,
            expect
                .input
                .as_ref()
                .map(|input| seen.input == Some(map_strings(input, &fill))),
        ),
        (
            Key::Fired,
            expect.fired.as_ref().map(|parts| {
                pair_off(
                    &Vec::from_iter(parts.iter().map(|part| fill(part))),
                    &seen.fired,
                )
            }),
        ),
        (
            Key::ModelSees,
            expect
                .model_sees
                .as_ref()
                .map(|wanted| present(wanted, &|text| mentions(&seen.model_sees, text))),
        ),
        (
            Key::UserSees,
            expect
                .user_sees
                .as_ref()
                .map(|wanted| present(wanted, &|text| mentions(&seen.user_sees, text))),
        ),
        (
            Key::Tools,
            expect.tools.as_ref().map(|wanted| match wanted {
                _ if seen.tools.is_none() => false,
                Either::Short(all) => {
                    all.iter().all(|tool| tools.contains(tool))
                        && tools.iter().all(|tool| all.contains(tool))
                }
                Either::Long(some) => present(some, &|name| tools.iter().any(|tool| tool == name)),
            }),
        ),
        (
            Key::ToolMode,
            expect.tool_mode.map(|mode| seen.tool_mode == Some(mode)),
        ),
    ];
    let mut checked = Checked::default();
    for (key, holds) in holds {
        match holds {
            None => {}
            Some(_) if seen.unobservable.contains(&key) => checked.unchecked.push(key),
            Some(true) => checked.held += 1,
            Some(false) => {
                let [expected, observed] =
                    [json!(expect), json!(seen)].map(|mut all| all[key.to_string()].take());
                checked.mismatches.push(Mismatch {
                    key,
                    expected,
                    observed,
                });
            }
        }
    }
    checked
}

fn mentions(texts: &[String], part: &str) -> bool {
    texts.iter().any(|text| text.contains(part))
}

/// Whether each part can have a label of its own that holds it, with none left over.
fn pair_off(parts: &[String], labels: &[String]) -> bool {
    fn seat(
        part: usize,
        parts: &[String],
        labels: &[String],
        owners: &mut [Option<usize>],
        tried: &mut [bool],
    ) -> bool {
        (0..labels.len()).any(|label| {
            let fits =
                labels[label].contains(&parts[part]) && !std::mem::replace(&mut tried[label], true);
            let free =
                fits && owners[label].is_none_or(|owner| seat(owner, parts, labels, owners, tried));
            owners[label] = if free { Some(part) } else { owners[label] };
            free
        })
    }
    let mut owners = vec![None; labels.len()];
    parts.len() == labels.len()
        && (0..parts.len()).all(|part| {
            seat(
                part,
                parts,
                labels,
                &mut owners,
                &mut vec![false; labels.len()],
            )
        })
}

/// The expectation with what differs brought up to date. A bare step gets the usual keys.
pub fn blessed(expect: Option<&Expect>, seen: &Observed, suite: &str) -> Option<Box<Expect>> {
    let mut fields: Map<_, _> = serde_json::from_value(json!(expect)).unwrap_or_default();
    let keys: Vec<Key> = match expect {
        Some(expect) => step(expect, seen, suite)
            .mismatches
            .iter()
            .map(|mismatch| mismatch.key)
            .collect(),
        None => {
            let changed = [(Key::Input, seen.rewritten), (Key::Tools, seen.trimmed)];
            let changed = changed
                .into_iter()
                .filter_map(|(key, changed)| changed.then_some(key));
            let usual = [Key::Outcome, Key::By, Key::Fired]
                .into_iter()
                .chain(changed);
            usual
                .filter(|key| !seen.unobservable.contains(key))
                .collect()
        }
    };
    let (observed, tools) = (json!(seen), seen.tools.as_deref().unwrap_or_default());
    for key in keys {
        let sorted = |old: &Value, has: &dyn Fn(&str) -> bool| {
            let Presence { contains, lacks } = Presence::deserialize(old).unwrap_or_default();
            let (contains, lacks) = contains
                .into_iter()
                .chain(lacks)
                .partition(|text| has(&text.replace("{{suite}}", suite)));
            json!(Presence { contains, lacks })
        };
        let old = fields.get(&key.to_string()).unwrap_or(&Value::Null);
        let new = match key {
            Key::Fired => seen.fired.iter().map(|label| script_name(label)).collect(),
            Key::ModelSees => sorted(old, &|text| mentions(&seen.model_sees, text)),
            Key::UserSees => sorted(old, &|text| mentions(&seen.user_sees, text)),
            Key::Tools if old.is_object() && seen.tools.is_some() => {
                sorted(old, &|name| tools.iter().any(|tool| tool == name))
            }
            _ => observed[key.to_string()].clone(),
        };
        fields.insert(
            key.to_string(),
            map_strings(&new, &|text| {
                text.replace(&format!("{suite}/"), "{{suite}}/")
            }),
        );
    }
    let expect: Expect = serde_json::from_value(fields.into()).ok()?;
    if expect.is_empty() {
        (!seen.unobservable.contains(&Key::Fired)).then(|| blessed(None, seen, suite))?
    } else {
        Some(expect.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::any_order(&["b", "a"], &["a.sh", "b.sh"], true)]
    #[case::a_greedy_choice_is_undone(&["sh", "a.sh"], &["a.sh", "b.sh"], true)]
    #[case::one_label_serves_once(&["a", "a"], &["a.py", "b.py"], false)]
    #[case::a_label_left_over(&["a"], &["a.sh", "a.sh"], false)]
    fn fired_pairs_off(#[case] parts: &[&str], #[case] labels: &[&str], #[case] holds: bool) {
        let owned = |texts: &[&str]| Vec::from_iter(texts.iter().map(ToString::to_string));
        assert_eq!(pair_off(&owned(parts), &owned(labels)), holds);
    }
}
