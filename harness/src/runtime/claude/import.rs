//! The steps of a real Claude Code transcript, with placeholders for its folders.

use std::path::Path;

use serde_json::{Value, json};

use crate::step::{Action, Call, Step};
use crate::text::{clip, map_strings, strings};

/// How a result reads when a hook, a rule or the user kept its call from running.
const REFUSALS: [&str; 6] = [
    "hook",
    "ermission",
    "denied",
    "doesn't want to proceed",
    "declined",
    "tool_use_error",
];

/// How the user messages start that the user did not type.
const NOT_TYPED: [&str; 4] = ["<", "[Request interrupted", "Stop hook feedback", "Caveat:"];

/// Or the line at fault, and what is wrong there.
pub fn steps(text: &str, own_home: Option<&Path>) -> Result<Vec<Step>, (usize, String)> {
    let lines = text
        .trim_start_matches('\u{feff}')
        .lines()
        .zip(1..)
        .filter(|(line, _)| !line.trim().is_empty());
    let entries = lines.map(|(line, number)| {
        serde_json::from_str(line)
            .map_err(|error| (number, format!("this line is not JSON: {error}")))
    });
    let mut entries: Vec<Value> = entries.collect::<Result<_, _>>()?;
    entries.retain(|entry| {
        entry["message"].is_object()
            && ["isSidechain", "isMeta", "isCompactSummary"]
                .iter()
                .all(|flag| entry[flag] != true)
    });
    let project = entries
        .iter()
        .find_map(|entry| entry["cwd"].as_str())
        .unwrap_or_default()
        .to_owned();
    let entries: Vec<_> = entries
        .iter()
        .map(|entry| {
            map_strings(&entry["message"], &|text| {
                with_placeholders(text, &project, own_home)
            })
        })
        .collect();
    let results: Vec<_> = entries
        .iter()
        .flat_map(blocks)
        .filter(|block| block["type"] == "tool_result")
        .collect();

    let mut steps: Vec<Step> = Vec::new();
    // The blocks of one reply are written on lines of their own, with results in between.
    let speeches: Vec<_> = entries
        .iter()
        .filter(|message| !blocks(message).any(|block| block["type"] == "tool_result"))
        .collect();
    for parts in speeches.chunk_by(|a, b| a["id"].is_string() && a["id"] == b["id"]) {
        let said = parts
            .iter()
            .flat_map(|part| strings(part, &["content", "text"]))
            .collect::<Vec<_>>()
            .join("\n");
        let mut calls: Vec<_> = parts
            .iter()
            .flat_map(|part| blocks(part))
            .filter(|block| block["type"] == "tool_use")
            .map(|block| call(block, &results))
            .collect();
        steps.push(match calls.len() {
            _ if parts[0]["role"] == "user"
                && NOT_TYPED.iter().any(|start| said.starts_with(start)) =>
            {
                continue;
            }
            0 if said.trim().is_empty() => continue,
            0 if parts[0]["role"] == "user" => Step::new(Action::Prompt(said)),
            0 => Step::new(Action::Say(said)),
            1 => calls.remove(0),
            _ => Step::new(Action::Batch(calls)),
        });
    }
    // Text that leads up to a call does not end the turn.
    let leads_up = |position: usize| {
        matches!(steps[position].action, Action::Say(_))
            && steps
                .get(position + 1)
                .is_some_and(|next| !matches!(next.action, Action::Prompt(_)))
    };
    let steps: Vec<_> = (0..steps.len())
        .filter(|position| !leads_up(*position))
        .map(|position| steps[position].clone())
        .collect();
    if steps.is_empty() {
        Err((
            1,
            "it holds no prompt and no call. Is it a Claude Code transcript?".into(),
        ))
    } else {
        Ok(steps)
    }
}

fn blocks(message: &Value) -> impl Iterator<Item = &Value> {
    message["content"].as_array().into_iter().flatten()
}

fn call(block: &Value, results: &[&Value]) -> Step {
    let result = results
        .iter()
        .find(|result| result["tool_use_id"] == block["id"]);
    let error = result
        .filter(|result| result["is_error"] == true)
        .map(|result| strings(result, &["content", "text"]).join("\n"));
    let ran = result.is_some()
        && error.as_ref().is_none_or(|error| {
            error.starts_with("Exit code") || !REFUSALS.iter().any(|sign| error.contains(sign))
        });
    let result = error
        .filter(|_| ran)
        .map(|error| json!({"error": clip(&error, 200)}));
    let input = if block["input"].is_object() {
        block["input"].clone()
    } else {
        json!({})
    };
    Step::new(Action::Call(Call {
        tool: block["name"].as_str().unwrap_or_default().into(),
        input,
        approve: ran,
        result,
        steps: Vec::new(),
    }))
}

fn with_placeholders(text: &str, project: &str, own_home: Option<&Path>) -> String {
    let is_home = |folder: &&Path| {
        *folder == Path::new("/root")
            || folder
                .parent()
                .is_some_and(|parent| parent == Path::new("/home") || parent == Path::new("/Users"))
    };
    let home = Path::new(project)
        .ancestors()
        .find(is_home)
        .or(own_home)
        .map(Path::to_owned)
        .unwrap_or_default();
    let replaced = |text: String, (folder, placeholder): (&str, &str)| {
        let mut pieces = text.split(folder);
        let first = pieces.next().unwrap_or_default().to_owned();
        // A longer name that only starts the same is another folder.
        pieces.fold(first, |done, piece| {
            done + if piece.starts_with(|c: char| c.is_alphanumeric() || "-_".contains(c)) {
                folder
            } else {
                placeholder
            } + piece
        })
    };
    [
        (project, "{{project}}"),
        (&home.to_string_lossy(), "{{home}}"),
    ]
    .into_iter()
    .filter(|(folder, _)| folder.len() > 1)
    .fold(text.into(), replaced)
}
