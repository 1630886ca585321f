//! The suite that `init` has made, as the text of a case file.

use std::path::Path;

use serde_json::{Map, Value, json};

use super::Suite;
use hookrig_runner::case::{Case, emit, spell};

const HEADING: &str = "Each step is a prompt, a call or a reply of the model. No call really runs; the hooks do.\n\
    The expectations are what happens today: read them, and correct any that is not what you want.\n\
    To add a test, write a step without `expect` and run `hookrig run --fill`.\n\
    `hookrig run --mutate` shows what could break without any case noticing.";

type Keys = Map<String, Value>;

impl Suite {
    /// `folder` is the absolute folder of the file.
    pub fn text(&self, folder: &Path) -> String {
        let settings: Vec<_> = self
            .cases
            .iter()
            .map(|(_, case)| setting(case, folder))
            .collect();
        let mut defaults = settings[0].clone();
        // As a default, `events` would keep the other hooks from a case that the user adds.
        defaults.retain(|key, value| {
            key != "events" && settings.iter().all(|own| own.get(key) == Some(value))
        });

        let mut cases = Vec::new();
        for ((comment, case), mut own) in self.cases.iter().zip(settings) {
            own.retain(|key, _| !defaults.contains_key(key));
            let mut written = keys(json!({"#": comment, "name": case.name}));
            written.extend(own);
            written.insert("steps".into(), case.steps.iter().map(spell::step).collect());
            if let Some(end) = &case.end {
                written.insert("expect".into(), json!(end.expect));
            }
            cases.push(Value::Object(written));
        }
        let mut file = keys(json!({"#": HEADING}));
        file.extend(defaults);
        file.insert("cases".into(), cases.into());
        emit::file(&file.into())
    }
}

/// All that a case says before its steps.
fn setting(case: &Case, folder: &Path) -> Keys {
    let mut setting = keys(json!({"runtime": case.runtime, "strict": case.strict}));
    setting.extend(keys(spell::world(&case.world, folder)));
    // An empty list says something here: that no handler starts.
    if let Some(events) = &case.world.events {
        setting.insert("events".into(), json!(events));
    }
    setting
}

fn keys(object: Value) -> Keys {
    match object {
        Value::Object(keys) => keys,
        _ => Keys::new(),
    }
}
