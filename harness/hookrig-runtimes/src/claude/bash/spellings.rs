//! The texts that a deny or an ask rule is tried on: each command, in every way to read it
//! (bash.deny).

use super::parse::CLOSING_KEYWORDS;
use super::wrappers;
use crate::shared::words::program_name;
use hookrig_core::syntax::shell::{self, Command, Join, Piece, Quoting, Script, Statement, Word};
use hookrig_core::text::is_listed;

pub fn words(command: &Command) -> Vec<String> {
    command.words.iter().map(Word::text).collect()
}

/// The spellings of each command, and the whole of a script that is one pipeline.
pub fn of_script(script: &Script) -> Vec<String> {
    let mut texts: Vec<_> = script.commands().into_iter().flat_map(of_command).collect();
    let mut later = script.statements.iter().skip(1);
    if later.all(|statement| statement.join == Join::Pipe) {
        let commands = script.statements.iter().filter_map(Statement::command);
        texts.push(commands.map(Command::text).collect::<Vec<_>>().join(" | "));
    }
    texts
}

/// The spellings of a command: with its quotes, without them, and without the words that may turn
/// out to be empty.
pub fn of_command(command: &Command) -> Vec<String> {
    let quoted: Vec<_> = command.words.iter().map(|word| word.raw.clone()).collect();
    let certain: Vec<_> = command
        .words
        .iter()
        .filter(|word| !may_vanish(word))
        .map(Word::text)
        .collect();
    [
        of_argv(&quoted),
        of_argv(&words(command)),
        of_argv(&certain),
        vec![command.text()],
    ]
    .concat()
}

fn may_vanish(word: &Word) -> bool {
    let mut parts = word.parts.iter();
    word.raw.starts_with(['$', '`'])
        && parts.all(|part| part.piece != Piece::Literal || part.quoting == Quoting::Dollar)
}

/// The spellings as each wrapper is removed, and past a stray keyword as in `else make`.
pub fn of_argv(argv: &[String]) -> Vec<String> {
    let keywords = argv.iter().take_while(|word| is_keyword(word)).count();
    wrappers::layers(&argv[keywords..])
        .iter()
        .flat_map(|layer| of_layer(layer))
        .collect()
}

fn is_keyword(word: &str) -> bool {
    word == "{" || is_listed(CLOSING_KEYWORDS, word)
}

/// The command's text without the program's directory, and with it.
pub fn of_layer(argv: &[String]) -> Vec<String> {
    let text = argv.join(" ");
    match argv.first().and_then(|program| program.rfind('/')) {
        Some(slash) => vec![text[slash + 1..].to_owned(), text],
        None => vec![text],
    }
}

/// The likely commands of a script that has no parse (bash.unparsed).
pub fn guessed(source: &str) -> Vec<String> {
    let mut texts = Vec::new();
    for piece in source.split(['\n', ';', '&', '|', '(', ')', '`']) {
        let argv: Vec<_> = piece.split_whitespace().map(String::from).collect();
        texts.extend(of_argv(&argv));
    }
    texts
}

/// The script that `sh -c` is given to run.
pub fn shell_script(argv: &[String]) -> Option<Script> {
    let argv = wrappers::layers(argv).pop()?;
    if !is_listed("sh bash dash zsh", program_name(argv.first()?)) {
        return None;
    }
    let flag = argv
        .iter()
        .position(|word| word.starts_with('-') && !word.starts_with("--") && word.contains('c'))?;
    shell::parse(argv.get(flag + 1)?).ok()
}
