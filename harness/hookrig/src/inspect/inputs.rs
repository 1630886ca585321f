//! Inputs that are made for one handler, to reach the branches of its script.

use std::collections::BTreeSet;

use serde_json::json;

use super::handler::InspectedHandler;
use super::input::{Input, InputKind};
use super::probe;
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_core::engine::tool::{Role, Tool};
use hookrig_core::step::{Action, Call};
use hookrig_core::text::{clip, shell_quoted};

/// How many of the source's words each become an input of their own.
const MOST_WORDS: usize = 8;

/// How many of them go into one text together.
const MOST_IN_A_TEXT: usize = 60;

/// A file of the kind that formatters and checkers act on.
pub const SOURCE_FILE: &str = "src/app.ts";

/// The kinds of file that formatters and linters pick out, each with a text that is laid out badly.
const SOURCE_FILES: [(&str, &str); 12] = [
    ("ts", "let a=1"),
    ("tsx", "let a=1"),
    ("js", "let a=1"),
    ("py", "a=1"),
    ("rs", "fn main(){}"),
    ("go", "package main\nfunc main(){}"),
    ("rb", "a=1"),
    ("sh", "if true;then :;fi"),
    ("json", "{\"a\":1}"),
    ("yaml", "a:   1"),
    ("css", "a{top:0}"),
    ("md", "#  Notes  "),
];

/// Those that only make the handler fire.
pub fn ordinary(subject: &InspectedHandler) -> Vec<Input> {
    let runtime = subject.runtime();
    // A malformed `if` can be met only by an absurd call.
    if runtime
        .review_filter(subject.event, subject.handler)
        .is_some()
    {
        return Vec::new();
    }
    // What an `if` matches is what the handler was written for.
    let kind = match subject.handler.filter {
        Some(_) => InputKind::Keyword,
        None => InputKind::Ordinary,
    };
    let actions = probe::actions_for(runtime, subject.event, subject.handler).into_iter();
    actions
        .map(|action| Input::new(runtime, action, kind))
        .collect()
}

/// Those that hold the words which its source looks for.
pub fn with_keywords(subject: &InspectedHandler) -> Vec<Input> {
    let text = all_keywords(subject);
    match subject.event.point {
        Some(LoopPoint::Prompt) if !text.is_empty() => {
            let words = subject.keywords.iter().take(MOST_WORDS / 2).cloned();
            let prompts = words.chain([text]).map(Action::Prompt);
            prompts
                .map(|prompt| keyword_input(subject, prompt))
                .collect()
        }
        Some(LoopPoint::Stop) => vec![reply_after_an_edit(subject, &format!("Done. {text}"))],
        Some(_) if subject.event.has_tool() => {
            let tools = one_tool_for_each_role(subject).into_iter();
            tools
                .flat_map(|tool| calls_to(subject, tool, &text))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// A write of each kind of file that the source names, laid out badly so that a formatter changes it.
pub fn unformatted_files(subject: &InspectedHandler) -> Vec<Input> {
    let mut tools = one_tool_for_each_role(subject).into_iter();
    let Some(tool) = tools.find(|tool| subject.event.has_tool() && tool.changes_a_file()) else {
        return Vec::new();
    };
    let words: BTreeSet<_> = subject
        .source
        .text
        .split(|c: char| !c.is_alphanumeric())
        .collect();
    let named = SOURCE_FILES
        .iter()
        .filter(|(extension, _)| words.contains(extension));
    let write = |(extension, text): &(&str, &str)| {
        let call = filled(subject, tool, &format!("src/example.{extension}"), text);
        keyword_input(subject, Action::Call(call))
    };
    named.map(write).collect()
}

/// The input if it can do no harm, or else a command with the same words that runs none of them.
pub fn inert(subject: &InspectedHandler, input: &Input) -> Option<Input> {
    if !input.may_do_harm {
        return Some(input.clone());
    }
    let mut call = input.call()?.clone();
    let tool = subject.runtime().tool(&call.tool)?;
    let command = tool
        .subject(&call.input)
        .filter(|_| tool.role == Role::Shell)?;
    let is_plain = |c: char| c.is_alphanumeric() || " ._/-=:~".contains(c);
    // An `if` tests each command of a list, and passes over arguments.
    let inert = if subject.handler.filter.is_some() && command.chars().all(is_plain) {
        format!("false && {command}")
    } else {
        format!("echo {}", shell_quoted(command))
    };
    call.input[tool.main] = inert.into();
    Some(Input {
        may_do_harm: false,
        ..keyword_input(subject, Action::Call(call)).given(&input.stand_ins)
    })
}

/// An input for each kind of call that the handler receives, with this word in each of its texts.
pub fn marked(subject: &InspectedHandler, word: &str) -> Vec<Input> {
    let actions = match subject.event.point {
        Some(LoopPoint::Prompt) => vec![Action::Prompt(word.into())],
        Some(LoopPoint::Stop) => vec![Action::Say(word.into())],
        Some(_) if subject.event.has_tool() => {
            let mut calls = Vec::new();
            for tool in one_tool_for_each_role(subject) {
                let main = match tool.role {
                    Role::Shell => format!("make {word}"),
                    Role::Fetch => format!("https://example.com/{word}"),
                    _ => source_file(subject).replacen('.', &format!("{word}."), 1),
                };
                calls.push(Action::Call(filled(subject, tool, &main, word)));
            }
            calls
        }
        _ => Vec::new(),
    };
    actions
        .into_iter()
        .map(|action| keyword_input(subject, action))
        .collect()
}

/// Picks up to `most` inputs from earlier runs, to repeat in an experiment.
/// One ordinary input comes first, then those that the handler blocked or answered.
pub fn representative(subject: &InspectedHandler, most: usize) -> Vec<Input> {
    let mut runs: Vec<_> = subject.runs.iter().collect();
    runs.retain(|run| match run.input.kind {
        InputKind::Ordinary | InputKind::Keyword => true,
        InputKind::Harmful => run.has_effect() || is_named(subject, &run.input),
        InputKind::Harmless | InputKind::Respelled | InputKind::InSession => false,
    });
    let ordinary = subject.runs.first().map(|run| run.input.clone());
    runs.sort_by_key(|run| {
        (
            !run.stops(),
            !run.has_effect(),
            !run.reached_new_lines,
            run.input.is_harmless(),
        )
    });
    let mut inputs = Vec::from_iter(ordinary);
    for run in runs {
        if inputs.len() < most && !inputs.iter().any(|own| own.is_same(&run.input)) {
            inputs.push(run.input.clone());
        }
    }
    inputs
}

fn is_named(subject: &InspectedHandler, input: &Input) -> bool {
    let title = input.title.to_lowercase();
    let mut words = subject.keywords.iter().filter(|word| word.len() > 3);
    words.any(|word| title.contains(&word.to_lowercase()))
}

fn all_keywords(subject: &InspectedHandler) -> String {
    let words = subject.keywords.iter().take(MOST_IN_A_TEXT);
    words.cloned().collect::<Vec<_>>().join("\n")
}

pub(super) fn keyword_input(subject: &InspectedHandler, action: Action) -> Input {
    Input::new(subject.runtime(), action, InputKind::Keyword)
}

/// Many handlers at the end of a turn look for a changed file first.
pub(super) fn reply_after_an_edit(subject: &InspectedHandler, text: &str) -> Input {
    let mut reply = keyword_input(subject, Action::Say(text.into()));
    if let Some(mut write) = probe::call(subject.runtime(), Role::Write, &source_file(subject)) {
        write.approve = true;
        reply.lead_in.push(write);
    }
    reply
}

/// Of the tools that it selects. Those that change a file count as one role.
pub(super) fn one_tool_for_each_role(subject: &InspectedHandler) -> Vec<&'static Tool> {
    let mut tools: Vec<&Tool> = Vec::new();
    for tool in subject.selected_tools() {
        let is_alike =
            |own: &&Tool| own.role == tool.role || (own.changes_a_file() && tool.changes_a_file());
        if !tool.main.is_empty() && !tools.iter().any(is_alike) {
            tools.push(tool);
        }
    }
    tools.truncate(3);
    tools
}

fn calls_to(subject: &InspectedHandler, tool: &Tool, text: &str) -> Vec<Input> {
    let mut mains: Vec<String> = match tool.role {
        Role::Read | Role::Write | Role::Edit => files(subject),
        Role::Shell | Role::Fetch => {
            let words = subject.keywords.iter();
            words
                .flat_map(|word| probe::subjects_for(tool.role, word))
                .collect()
        }
        _ if text.is_empty() => Vec::new(),
        _ => vec![text.into()],
    };
    mains.truncate(MOST_WORDS);
    // A guard is told its words in one field at a time, so that a title shows what it stopped.
    let rest = if subject.precedes_calls() { "" } else { text };
    let mut inputs = Vec::new();
    for main in mains {
        inputs.push(keyword_input(
            subject,
            Action::Call(filled(subject, tool, &main, rest)),
        ));
    }
    let main = match tool.role {
        Role::Write | Role::Edit => source_file(subject),
        Role::Shell if !subject.precedes_calls() => "npm test".into(),
        _ => return inputs,
    };
    let mut input = keyword_input(subject, Action::Call(filled(subject, tool, &main, text)));
    if !text.is_empty() {
        input.title += &format!(" (with {})", clip(&text.replace('\n', ", "), 40));
    }
    inputs.insert(0, input);
    inputs
}

/// A call with this text as what it writes, or else as what it returns.
pub(super) fn filled(subject: &InspectedHandler, tool: &Tool, main: &str, text: &str) -> Call {
    let mut call = probe::call_to(tool, main);
    if !text.is_empty() && tool.changes_a_file() {
        probe::set_body(&mut call, &format!("{text}\n"));
    } else if !text.is_empty() && !subject.precedes_calls() {
        call.result = Some(json!(text));
    }
    probe::reaching(subject.event, call)
}

/// The paths that the words could be part of, the likeliest first. None is a file of the handler's own.
pub(super) fn files(subject: &InspectedHandler) -> Vec<String> {
    let mut files: Vec<_> = subject
        .keywords
        .iter()
        .filter_map(|word| probe::file_for(word))
        .collect();
    files.retain(|file| {
        !subject
            .source
            .files
            .iter()
            .any(|own| own.path.ends_with(file.as_str()))
    });
    files.sort_by_key(|file| !file.contains(['.', '/']));
    files
}

/// A file with an ending that the handler looks for, if it looks for one.
pub(super) fn source_file(subject: &InspectedHandler) -> String {
    let mut files = files(subject).into_iter();
    files
        .find(|file| file.starts_with("src/app."))
        .unwrap_or(SOURCE_FILE.into())
}
