//! Reading a real session's transcript as steps, with placeholders for its directories.

use std::path::Path;

use anyhow::{Context, bail};
use serde_json::Value;

use hookrig_core::step::{Action, Step};
use hookrig_core::text::{count, map_strings, replace_directory};
use hookrig_exec::disk::read_named_bytes;
use hookrig_runner::scratch::Secrets;
use hookrig_runtimes::{Imported, RuntimeId};

/// How many bad lines are named one by one.
const MOST_NAMED: usize = 5;

pub struct Transcript {
    /// The one that wrote it.
    pub runtime: RuntimeId,
    pub steps: Vec<Step>,
    /// About the lines that were left out.
    pub warnings: Vec<String>,
}

/// Reads a transcript, with placeholders for the values of inherited variables too.
pub fn read_masked(file: &Path, secrets: &Secrets) -> anyhow::Result<Transcript> {
    let name = file.display();
    let bytes = read_named_bytes(file).with_context(|| format!("cannot read {name}"))?;
    let (entries, warnings) = entries(&String::from_utf8_lossy(&bytes), file);
    let mask = |entry| map_strings(entry, &|text| secrets.mask(text));
    let entries: Vec<_> = entries.iter().map(mask).collect();
    let mut titles = Vec::new();
    for runtime in RuntimeId::shipping() {
        let Some(importer) = runtime.runtime().transcript_importer() else {
            continue;
        };
        let Imported { project, mut steps } = importer(&entries);
        if !steps.is_empty() {
            put_placeholders(&mut steps, &project.unwrap_or_default());
            return Ok(Transcript {
                runtime,
                steps,
                warnings,
            });
        }
        titles.push(runtime.runtime().profile().title);
    }
    let causes: String = warnings.iter().map(|said| format!("\n  {said}")).collect();
    bail!(
        "{name}:1: it holds no prompt and no call. Is it a {} transcript?{causes}",
        titles.join(" or ")
    )
}

/// A session that is still running, or was killed, leaves a line half written.
fn entries(text: &str, file: &Path) -> (Vec<Value>, Vec<String>) {
    let mut entries = Vec::new();
    let mut warnings = Vec::new();
    for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        match serde_json::from_str(line) {
            Ok(entry) => entries.push(entry),
            Err(_) if line.trim().is_empty() => {}
            Err(error) => warnings.push(format!(
                "{}:{number}: this line cannot be read as JSON, and was left out ({error})",
                file.display()
            )),
        }
    }
    if warnings.len() > MOST_NAMED {
        let others = count(warnings.len() - MOST_NAMED, "more line");
        warnings.truncate(MOST_NAMED);
        warnings.push(format!("{}: the same for {others}", file.display()));
    }
    (entries, warnings)
}

fn put_placeholders(steps: &mut [Step], project: &str) {
    let own_home = std::env::home_dir().unwrap_or_default();
    let home = home_around(Path::new(project)).unwrap_or(&own_home);
    let home = home.to_string_lossy();
    replace_in(steps, &|text| {
        // The project first, since it usually lies in the home.
        let text = replace_directory(text, project.trim_end_matches('/'), "{{project}}");
        replace_directory(&text, &home, "{{home}}")
    });
}

/// The transcript may be from another machine, so the project's path is the best sign of the home.
fn home_around(project: &Path) -> Option<&Path> {
    project.ancestors().find(|directory| {
        let parent = directory.parent().unwrap_or(directory);
        *directory == Path::new("/root")
            || parent == Path::new("/home")
            || parent == Path::new("/Users")
    })
}

fn replace_in(steps: &mut [Step], replace: &dyn Fn(&str) -> String) {
    for step in steps {
        match &mut step.action {
            Action::Prompt(text) | Action::Say(text) => *text = replace(text),
            Action::Event { input, .. } => *input = map_strings(input, replace),
            Action::Call(call) => {
                call.input = map_strings(&call.input, replace);
                call.result = call.result.as_ref().map(|own| map_strings(own, replace));
            }
            Action::Batch(_) => {}
        }
        replace_in(step.inner_mut(), replace);
    }
}
