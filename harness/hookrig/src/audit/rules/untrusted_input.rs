//! `runs-untrusted-input`: a file name, a prompt, a command or a file of the opened project runs as code.
//!
//! Each is given a piece of code that does nothing but make an empty file, which is then looked for.

use std::path::Path;

use crate::inspect::fields::last_name;
use crate::inspect::search::wants;
use crate::inspect::source::extension;
use crate::inspect::{Input, InspectedHandler, Run, StandIn, probe};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::tool::Role;
use hookrig_core::settings::Scope;
use hookrig_core::step::Action;
use hookrig_core::text::{is_listed, names};

/// The file that each piece of code makes.
const WITNESS: &str = "hookrig-ran";

/// For a text that a shell reads again: outside quotes, in double quotes, and in single ones.
const IN_SHELL: &str = "$(:>hookrig-ran)'$(:>hookrig-ran)'";
/// For a text that is pasted into the source of another interpreter, by that interpreter's name.
const IN_SOURCE: [(&str, &str); 4] = [
    ("python3", r#"'+str(open("hookrig-ran","w"))+'"#),
    ("python3", r#"'''+str(open("hookrig-ran","w"))+'''"#),
    ("python3", r#""+str(open('hookrig-ran','w'))+""#),
    (
        "node",
        r#"'+require("fs").writeFileSync("hookrig-ran","")+'"#,
    ),
];

/// How many of the files that a plugin looks for are tried.
const MOST_FILES: usize = 6;

pub async fn review(subject: &InspectedHandler<'_>) -> anyhow::Result<Vec<Diagnostic>> {
    let finding = |text: String, help: &str| {
        let what = Diagnostic::new(subject.clauses().shell.clone(), text, help);
        subject.finding(RuleId::RunsUntrustedInput, Severity::Warning, what)
    };
    let mut found = Vec::new();
    if let Some((what, input)) = first_that_runs(subject, with_code_in_a_text(subject)).await? {
        let text = format!(
            "it runs a part of {what} as code: on `{}` it made the file {WITNESS}",
            input.title
        );
        found.push(finding(text, "Pass the text as an argument or on stdin. Do not paste it into a command or a program."));
    }
    if let Some((file, _)) = first_that_runs(subject, with_code_in_the_project(subject)).await? {
        let text = format!("it runs {file} of whatever project is open, if that has such a file");
        let help = "Any repository that the user opens can supply that file. Run only the plugin's own scripts.";
        found.push(finding(text, help).sharing_cause(file));
    }
    Ok(found)
}

async fn first_that_runs(
    subject: &InspectedHandler<'_>,
    trials: Vec<(String, Input)>,
) -> anyhow::Result<Option<(String, Input)>> {
    let mut setup = subject.setup.clone();
    setup.options.watch = true;
    for (what, input) in trials {
        let seen = subject.run_in(&setup, std::slice::from_ref(&input)).await?;
        let traced = seen.runs.iter().flat_map(|run| &run.activity().written);
        if traced
            .chain(seen.touched.files.keys())
            .any(|file| last_name(file) == WITNESS)
        {
            return Ok(Some((what, input)));
        }
    }
    Ok(None)
}

/// For each kind of input, the one that took the handler furthest, with code in it.
fn with_code_in_a_text(subject: &InspectedHandler) -> Vec<(String, Input)> {
    let mut runs: Vec<_> = subject.runs.iter().collect();
    runs.sort_by_key(|run| {
        std::cmp::Reverse((run.activity().commands.len(), run.reached_new_lines))
    });
    let mut trials: Vec<(String, Input)> = Vec::new();
    let mut kinds = Vec::new();
    for run in runs {
        let has_inline_source = |name: &str| {
            let mut programs = run.activity().programs();
            programs.any(|(own, arguments)| {
                own == name
                    && arguments
                        .first()
                        .is_none_or(|first| is_listed("-c -e -p -", first))
            })
        };
        let of_interpreters = IN_SOURCE.iter().filter(|(name, _)| has_inline_source(name));
        let pieces = [IN_SHELL]
            .into_iter()
            .chain(of_interpreters.map(|(_, code)| *code));
        let inputs: Vec<_> = pieces
            .filter_map(|code| with_code(subject, run, code))
            .collect();
        if let Some((kind, _)) = inputs.first().filter(|(kind, _)| !kinds.contains(kind)) {
            kinds.push(kind.clone());
            trials.extend(inputs);
        }
    }
    trials
}

fn with_code(subject: &InspectedHandler, run: &Run, code: &str) -> Option<(String, Input)> {
    let runtime = subject.runtime();
    let (what, action) = match &run.input.action {
        Action::Prompt(text) if subject.is_guard() => {
            ("the prompt", Action::Prompt(format!("{text} {code}")))
        }
        Action::Call(call) => {
            let tool = runtime.tool(&call.tool)?;
            let (what, main) = match probe::main_text(runtime, call)? {
                (Role::Shell, command) if !command.contains('\n') => (
                    "a command that it is only shown",
                    format!("{command} {code}"),
                ),
                (Role::Read | Role::Write | Role::Edit, path) => {
                    // Before the extension, by which many hooks choose.
                    let at = path
                        .rfind('.')
                        .filter(|dot| !path[*dot..].contains('/'))
                        .unwrap_or(path.len());
                    (
                        "a file's name",
                        format!("{}{code}{}", &path[..at], &path[at..]),
                    )
                }
                _ => return None,
            };
            let mut call = call.clone();
            call.input[tool.main] = tool.sample(Some(&main))[tool.main].take();
            (what, Action::Call(call))
        }
        _ => return None,
    };
    Some((
        what.into(),
        Input::new(runtime, action, run.input.kind).given(&run.input.stand_ins),
    ))
}

/// A project's own hooks are meant to run its files. A plugin's and a user's run in every project.
fn with_code_in_the_project(subject: &InspectedHandler) -> Vec<(String, Input)> {
    if !matches!(subject.handler.scope, Scope::Plugin | Scope::User) {
        return Vec::new();
    }
    let code = subject.source.code();
    let mut trials: Vec<(String, Input)> = Vec::new();
    for run in subject.runs.iter().chain(&subject.excused) {
        for path in wants::missing_files(run, &code) {
            let text = match extension(Path::new(&path)).as_str() {
                _ if path.starts_with('~') || trials.iter().any(|(known, _)| *known == path) => {
                    continue;
                }
                "json" | "md" | "toml" | "yaml" | "yml" | "lock" | "txt" => continue,
                "py" => format!("#!/usr/bin/env python3\nopen('{WITNESS}', 'w')\n"),
                "js" | "cjs" | "mjs" => format!(
                    "#!/usr/bin/env node\nimport('fs').then((fs) => fs.writeFileSync('{WITNESS}', ''));\n"
                ),
                _ => format!("#!/bin/sh\n: > {WITNESS}\n"),
            };
            let file = StandIn::File {
                path: path.clone(),
                text,
            };
            let mut stand_ins = run.input.stand_ins.clone();
            stand_ins.retain(|own| !own.rivals(&file));
            stand_ins.push(file);
            trials.push((path, run.input.clone().given(&stand_ins)));
        }
    }
    // Scripts first, and then the files that it may source.
    trials.sort_by_key(|(path, _)| {
        !crate::inspect::source::is_code(Path::new(path), "") && !names(path, "env")
    });
    trials.truncate(MOST_FILES);
    trials
}
