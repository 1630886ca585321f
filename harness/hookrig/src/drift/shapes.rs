//! Letting a real CLI check what the mock gives to hooks.
//!
//! One session is played on both back ends, with a spy on every event of the loop. The spies keep
//! each payload, the names of their variables, and the transcript. Those and the tools on offer
//! become *facts*, such as `stdin PreToolUse tool_input.command string`, and the two sets must be the
//! same. `cases/RUNTIME/known-gaps.txt` lists the facts that are known to differ.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};

use crate::embedded;
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_core::expect::FileState;
use hookrig_core::settings::{Hook, merge};
use hookrig_core::syntax::wildcard::wildcard;
use hookrig_core::trace::Trace;
use hookrig_runner::backend::mock;
use hookrig_runner::case::{self, Case};
use hookrig_runner::report::{CaseResult, Status};
use hookrig_runner::suite::{self, Backend};
use hookrig_runtimes::RuntimeId;

const NAME: &str = "payloads, variables, tools and the transcript have the real CLI's shapes";

/// In the scratch home. Each line is a kind of fact, an event's name, and what the spy saw.
const LOG: &str = "~/spied";

const SPY: &str = r#"payload=$(cat | tr -d '\n')
{
  printf 'stdin %s %s\n' "$1" "$payload"
  awk -v event="$1" 'BEGIN { for (name in ENVIRON) print "variable", event, "\"" name "\"" }'
} > "$0.$$"
if [ "$2" = last ]; then
  # A CLI writes its transcript in the background.
  sleep 1
  file=$(printf %s "$payload" | sed -n 's/.*"transcript_*[pP]ath": *"\([^"]*\)".*/\1/p')
  [ -f "$file" ] && sed 's/^/transcript entry /' "$file" >> "$0.$$"
fi
cat "$0.$$" >> "$(dirname "$0")/spied"
"#;

type Facts = BTreeSet<String>;

/// The session to compare on. Its calls are translated for the runtime, as under any list of them.
pub fn case(id: RuntimeId) -> anyhow::Result<Case> {
    let session = json!({
        "name": NAME,
        "runtime": [id],
        "settings": spies(id),
        "files": {"~/spy.sh": SPY, "notes.txt": "hello\n"},
        "steps": [
            {"prompt": "Look around."},
            {"tool": "Bash", "input": {"command": "cat notes.txt"}, "user": "approve"},
            {"tool": "Write", "input": {"file_path": "{{project}}/new.txt", "content": "hello\n"}, "user": "approve"},
            {"say": "Done."},
        ],
        "expect": {"files": {LOG: {"exists": true}}},
    });
    let text = json!({"cases": [session]}).to_string();
    Ok(case::parse(&text, Path::new(&gaps_file(id)), Path::new("/"))?.remove(0))
}

pub fn is_this_case(case: &Case) -> bool {
    case.name.starts_with(NAME)
}

fn gaps_file(id: RuntimeId) -> String {
    format!("cases/{id}/known-gaps.txt")
}

fn spies(id: RuntimeId) -> Value {
    let runtime = id.runtime();
    let mut settings = json!({});
    for event in runtime
        .events()
        .iter()
        .filter(|event| event.point.is_some())
    {
        let position = if event.point == Some(LoopPoint::Stop) {
            "last"
        } else {
            "earlier"
        };
        let spy = Hook {
            event: Some(event.name.into()),
            matcher: None,
            filter: None,
            command: format!(r#"sh "$HOME/spy.sh" {} {position}"#, event.name),
            timeout: None,
        };
        merge(&mut settings, &runtime.shorthand(&spy));
    }
    settings
}

pub async fn compare(live: &Backend, mut case: Case) -> CaseResult {
    case.session = Some(live.session());
    let gaps_file = gaps_file(case.runtime);
    let options = mock::MockOptions::within(live.scratch());
    let on_the_mock = Backend::Mock(options).play(case.clone()).await;
    let on_the_cli = live.play(case).await;
    let (Ok(mock), Ok(real)) = (&on_the_mock.trace, &on_the_cli.trace) else {
        let unplayed = if on_the_cli.trace.is_err() {
            on_the_cli
        } else {
            on_the_mock
        };
        return suite::judge(unplayed);
    };
    let gaps = embedded::under(&gaps_file)
        .next()
        .map_or("", |(_, text)| text);
    let differences = differences(&facts(mock), &facts(real), gaps);
    let mut result = suite::judge(on_the_cli);
    if !differences.is_empty() {
        result.status = Status::Failed;
        result.reason = Some(format!("the two differ:\n{}", differences.join("\n")));
    }
    result
}

/// Each fact that only one side has, unless a pattern among the `gaps` fits it.
fn differences(mock: &Facts, real: &Facts, gaps: &str) -> Vec<String> {
    let only_real = real
        .difference(mock)
        .map(|fact| format!("only real: {fact}"));
    let only_mock = mock
        .difference(real)
        .map(|fact| format!("only mock: {fact}"));
    only_real
        .chain(only_mock)
        .filter(|difference| !gaps.lines().any(|gap| wildcard(gap, difference)))
        .collect()
}

fn facts(trace: &Trace) -> Facts {
    let mut facts = Facts::new();
    for step in &trace.steps {
        let tools = step.observed.tools.as_deref().unwrap_or_default();
        facts.extend(tools.iter().map(|tool| format!("tool {tool}")));
    }
    let Some(FileState::Text(log)) = trace.end.effects.files.get(LOG) else {
        return facts;
    };
    for line in log.lines() {
        let [kind, event, seen] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            continue;
        };
        match serde_json::from_str(seen) {
            Ok(Value::String(variable)) => {
                facts.insert(format!("{kind} {event} {variable}"));
            }
            Ok(value) => add_shape(&format!("{kind} {event} "), &value, &mut facts),
            Err(_) => {}
        }
    }
    facts
}

/// Adds a fact for each value inside this one: its path and its type.
fn add_shape(path: &str, value: &Value, facts: &mut Facts) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(items) => {
            for item in items {
                add_shape(&format!("{path}[]"), item, facts);
            }
            "list"
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                add_shape(&format!("{path}.{name}"), field, facts);
            }
            "object"
        }
    };
    facts.insert(format!("{path} {kind}"));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shape(value: Value) -> Facts {
        let mut facts = Facts::new();
        add_shape("stdin Stop ", &value, &mut facts);
        facts
    }

    #[test]
    fn fields_and_types_count_and_values_do_not() {
        let mock = shape(json!({"id": "a", "calls": [{"ms": "1"}], "extra": true}));
        let real = shape(json!({"id": "b", "calls": [{"ms": 2}]}));
        assert_eq!(
            differences(&mock, &real, "# A comment.\nonly mock: stdin * .extra *"),
            [
                "only real: stdin Stop .calls[].ms number",
                "only mock: stdin Stop .calls[].ms string",
            ]
        );
    }

    #[test]
    fn every_runtime_has_a_session_to_compare_on() {
        for id in RuntimeId::shipping() {
            assert!(is_this_case(&case(id).unwrap()), "{id}");
        }
    }
}
