//! Predicts what a shell command prints. The mock runs no command, so it can work out the output of
//! only a few, from the scratch files.

use std::path::PathBuf;

use super::words::program_name;
use hookrig_core::engine::host::FileKind;
use hookrig_core::engine::path::normalize;
use hookrig_core::engine::protocol::{OutputOrigin, UnknownOutput};
use hookrig_core::engine::state::SessionState;
use hookrig_core::syntax::shell::{self, Command, Join, Piece, Word};
use hookrig_core::text::is_listed;

/// Programs that print nothing but their own arguments.
const QUIET: &str =
    ": [ cd chmod cp echo exit false ln mkdir mv printf pwd rm rmdir sleep tee test touch true";

/// Programs that print the files that they are given, or else their stdin.
const READERS: &str = "awk base64 cat cut diff egrep grep head jq less more nl od rg sed sort strings tac tail tr uniq wc xxd";

/// Programs that run their arguments as a command.
const WRAPPERS: &str = "command env exec nice nohup sudo time timeout";

/// Programs that print the environment.
const ENVIRONMENT_READERS: &str = "declare env export printenv set";

/// The predicted stdout of a command.
pub struct PredictedOutput {
    /// The part of the output that the mock can produce.
    pub text: String,
    /// What else the output may contain.
    pub unknown: UnknownOutput,
}

/// Predicts the stdout of a command line.
pub fn printed_by(command: &str, state: &SessionState) -> PredictedOutput {
    let is_literal = |word: &&str| {
        !word.starts_with('-') && !word.contains(|c| "|&;<>()$`\\\"'*?[]{}~#\n".contains(c))
    };
    let words: Vec<_> = command.split(' ').filter(|word| !word.is_empty()).collect();
    let (text, is_whole) = match words.as_slice() {
        _ if !words.iter().all(is_literal) => (String::new(), false),
        ["pwd"] => (state.cwd.to_string_lossy().into(), true),
        ["echo", words @ ..] => (words.join(" "), true),
        ["cat", paths @ ..] => {
            let texts: Vec<_> = paths
                .iter()
                .filter_map(|path| state.scratch_text(path))
                .collect();
            (texts.concat(), texts.len() == paths.len())
        }
        _ => (String::new(), false),
    };
    let mut unknown = UnknownOutput::from(OutputOrigin::Sources);
    if !is_whole {
        unknown.origin = origin_of_line(command, &mut unknown.sources, state);
    }
    PredictedOutput { text, unknown }
}

/// Classifies what a command line may print, by taking the least predictable of its programs.
fn origin_of_line(line: &str, sources: &mut Vec<String>, state: &SessionState) -> OutputOrigin {
    let Ok(script) = shell::parse(line) else {
        return OutputOrigin::Program;
    };
    let statements = script.walk().into_iter();
    let origins = statements.filter_map(|statement| {
        Some(origin_of(
            statement.command()?,
            statement.join == Join::Pipe,
            sources,
            state,
        ))
    });
    origins.max().unwrap_or(OutputOrigin::Sources)
}

/// The words of the command that wrappers such as `env` and `sudo` run.
fn unwrapped(mut words: &[Word]) -> &[Word] {
    let is_a_name = |word: &Word| {
        !word
            .raw
            .starts_with(|c: char| c == '-' || c.is_ascii_digit())
            && !word.raw.contains('=')
    };
    while let [wrapper, rest @ ..] = words
        && is_listed(WRAPPERS, &wrapper.raw)
        && let Some(start) = rest.iter().position(is_a_name)
    {
        words = &rest[start..];
    }
    words
}

/// Classifies what one command may print, and adds the texts that it may repeat to `sources`.
fn origin_of(
    command: &Command,
    is_piped: bool,
    sources: &mut Vec<String>,
    state: &SessionState,
) -> OutputOrigin {
    let Some((program, arguments)) = unwrapped(&command.words).split_first() else {
        return OutputOrigin::Sources;
    };
    let program = program.text();
    let name = program_name(&program);
    if let ("bash" | "sh", [flag, line]) = (name, arguments)
        && flag.raw.ends_with('c')
        && let Some(line) = line.literal()
    {
        return origin_of_line(&line, sources, state);
    }
    let inputs = command
        .redirects
        .iter()
        .filter(|redirect| redirect.operator.starts_with('<'));
    let operands: Vec<_> = arguments
        .iter()
        .filter(|word| !word.raw.starts_with('-'))
        .chain(inputs.map(|redirect| &redirect.target))
        .collect();
    if is_listed(QUIET, name) {
        if name != "echo" && name != "printf" {
            return OutputOrigin::Sources;
        }
        sources.push(Vec::from_iter(arguments.iter().map(Word::text)).join(" "));
        let mut parts = arguments.iter().flat_map(|word| &word.parts);
        if parts.any(|part| matches!(part.piece, Piece::Variable(_) | Piece::Parameter(_))) {
            return OutputOrigin::UnseenData;
        }
        return OutputOrigin::Sources;
    }
    let paths: Vec<_> = operands.iter().map(|word| path_of(word, state)).collect();
    let is_a_pattern =
        |word: &&Word| word.literal().is_none() || word.has_glob() || word.has_braces();
    let is_plain = !operands.iter().any(is_a_pattern);
    if name == "ls"
        && is_plain
        && !arguments
            .iter()
            .any(|word| word.raw.starts_with('-') && word.raw.contains('R'))
    {
        for directory in paths.iter().map(PathBuf::as_path).chain([state.cwd]) {
            let entries = state.disk.list(directory).into_iter();
            sources.extend(
                entries.filter_map(|entry| Some(entry.file_name()?.to_string_lossy().into_owned())),
            );
        }
        return OutputOrigin::Sources;
    }
    let texts: Vec<_> = paths.iter().map(|path| state.scratch_text(path)).collect();
    sources.extend(texts.iter().flatten().cloned());
    if is_listed(ENVIRONMENT_READERS, name) && operands.is_empty() || name == "printenv" {
        return OutputOrigin::UnseenData;
    }
    if !is_listed(READERS, name) {
        return OutputOrigin::Program;
    }
    // An earlier command may have written its words into a file.
    sources.extend_from_slice(state.commands_run);
    // All operands of `cat` are files. With the others, a pattern or a count may come first.
    let files = match name {
        "cat" => &texts[..],
        _ if is_piped => &[],
        _ => texts
            .get(1..)
            .filter(|rest| !rest.is_empty())
            .unwrap_or(&texts),
    };
    let names_a_directory = paths
        .iter()
        .any(|path| state.disk.kind(path) == Some(FileKind::Directory));
    if is_plain && !names_a_directory && files.iter().all(Option::is_some) {
        return OutputOrigin::Sources;
    }
    OutputOrigin::UnseenData
}

fn path_of(word: &Word, state: &SessionState) -> PathBuf {
    let text = word.text();
    normalize(&match text.strip_prefix("~/") {
        Some(in_home) => state.layout.home.join(in_home),
        None => state.cwd.join(text),
    })
}
