//! The one call or event of `hookrig explain`: the answer, then how it came about, then what to do.

use serde_json::{Map, Value};

use super::MOST_SHOWN;
use super::case::{block, help, stages};
use super::style::{BOLD, CYAN, paint};
use crate::report::{CaseResult, story};
use hookrig_core::text::{clip, inert};
use hookrig_core::trace::Stage;

/// Characters of a payload that are shown without `--verbose`.
const SHORT_PAYLOAD: usize = 160;

/// `near` has a sentence on each rule that nearly matched.
pub fn explanation(case: &CaseResult, near: &[String], verbose: bool) -> String {
    let Some((asked, earlier)) = case.steps.split_last() else {
        return String::new();
    };
    let decision = paint(BOLD, &story::decision(asked));
    let mut text = format!("{decision}  {}\n\n", inert(&asked.title));

    let mut shown = case.outside.clone();
    shown.extend(earlier.iter().flat_map(|step| step.stages.clone()));
    // What came before matters only if it went wrong, or kept the step from being reached.
    if !verbose && !asked.stages.is_empty() {
        shown.retain(has_warning);
    }
    shown.extend(asked.stages.clone());
    if !verbose {
        shown.iter_mut().for_each(shorten_payload);
    }
    text += &stages(&shown, verbose);
    for said in &asked.observed.model_sees {
        text += &block("model sees", said, "  ", MOST_SHOWN);
    }
    for said in &asked.observed.user_sees {
        text += &block("user sees", said, "  ", MOST_SHOWN);
    }
    text.push('\n');
    for sentence in near {
        text += &format!("  {} {}\n", paint(CYAN, "near:"), inert(sentence));
    }
    text + &help(&story::advice(&shown))
}

fn has_warning(stage: &Stage) -> bool {
    let run = stage.hook().and_then(|hook| hook.run.as_ref());
    stage.warning().is_some() || run.is_some_and(|run| !run.warnings.is_empty())
}

/// Leaves out the ids and paths that every payload has.
fn shorten_payload(stage: &mut Stage) {
    let Stage::Hook(hook) = stage else { return };
    let Some(stdin) = hook.run.as_mut().and_then(|run| run.stdin.as_mut()) else {
        return;
    };
    let mut fields: Map<String, Value> = serde_json::from_str(stdin).unwrap_or_default();
    fields.retain(|name, _| !is_bookkeeping(name));
    let own = Value::Object(fields).to_string();
    let own = own.strip_suffix('}').unwrap_or(&own);
    *stdin = format!("{} …}}", clip(own, SHORT_PAYLOAD).trim_end_matches('…'));
}

fn is_bookkeeping(field: &str) -> bool {
    let field = field.to_lowercase().replace('_', "");
    let endings = [
        "id",
        "transcriptpath",
        "cwd",
        "timestamp",
        "eventname",
        "permissionmode",
        "effort",
    ];
    endings.iter().any(|ending| field.ends_with(ending))
}
