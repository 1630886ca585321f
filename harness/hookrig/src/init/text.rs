//! The suite that `init` has made, as the text of a case file.

use std::path::Path;

use serde_json::{Map, Value, json};

use super::StarterSuite;
use crate::inspect::generate::case_keys;
use hookrig_runner::case::{Case, emit, spell};

const HEADING: &str = "Each step is a prompt, a call or a reply of the model. No call really runs; the hooks do.\n\
    The expectations are what happens today: read them, and correct any that is not what you want.\n\
    To add a test, write a step without `expect` and run `hookrig run --fill`.\n\
    `hookrig run --mutate` shows what could break without any case noticing.";

type Keys = Map<String, Value>;

impl StarterSuite {
    /// `directory` is the absolute directory of the file.
    pub fn text(&self, directory: &Path) -> String {
        let cases = self.cases.iter();
        let worlds: Vec<_> = cases.map(|(_, case)| world(case, directory)).collect();
        let mut defaults = worlds[0].clone();
        defaults.retain(|key, value| worlds.iter().all(|own| own.get(key) == Some(value)));

        let mut cases: Vec<Value> = Vec::new();
        for ((comment, case), mut own) in self.cases.iter().zip(worlds) {
            own.retain(|key, _| !defaults.contains_key(key));
            let mut written = keys(json!({"#": comment, "name": case.name}));
            written.extend(own);
            written.extend(keys(case_keys(case)));
            let written = Value::Object(written);
            match cases.last_mut() {
                Some(last) if case.table.is_some() && differ_only_in_rows(last, &written) => {
                    add_rows(last, &written)
                }
                _ => cases.push(written),
            }
        }
        let mut file = keys(json!({"#": HEADING}));
        file.extend(defaults);
        file.insert("cases".into(), cases.into());
        emit::file(&file.into())
    }
}

fn differ_only_in_rows(a: &Value, b: &Value) -> bool {
    let others = |case: &Value| {
        Vec::from_iter(
            keys(case.clone())
                .into_iter()
                .filter(|(key, _)| key != "table"),
        )
    };
    a["name"] == b["name"] && others(a) == others(b)
}

fn add_rows(case: &mut Value, other: &Value) {
    for (heading, rows) in keys(other["table"].clone()) {
        match &mut case["table"][heading] {
            Value::Array(known) => known.extend(rows.as_array().into_iter().flatten().cloned()),
            none => *none = rows,
        }
    }
}

/// The keys that a case may share with the others.
fn world(case: &Case, directory: &Path) -> Keys {
    let mut world = keys(json!({"runtime": case.runtime, "strict": case.strict}));
    world.extend(
        case.session
            .map(|session| ("session".into(), json!(session))),
    );
    world.extend(keys(spell::world(&case.world, directory)));
    // As a default, `events` would keep the other hooks from a case that the user adds.
    world.shift_remove("events");
    world
}

fn keys(object: Value) -> Keys {
    match object {
        Value::Object(keys) => keys,
        _ => Keys::new(),
    }
}
