//! Deny and ask rules, which see every command at any depth and past every known wrapper.

use super::super::permission::judgement::{Judgement, Standing, specifiers};
use super::pattern::Pattern;
use super::plain::Plain;
use super::wrappers;
use crate::engine::rule::bash::{self, Command, Join, Piece, Script, Word};
use crate::engine::situation::Situation;
use crate::settings::Behavior;
use crate::spec::clause;

pub fn restriction(source: &str, script: Option<&Script>, plain: Option<&Plain>, at: &Situation) -> Option<Judgement> {
    let rules = [Behavior::Deny, Behavior::Ask].into_iter().flat_map(|behavior| specifiers("Bash", behavior, at));
    let rules: Vec<_> = rules.map(|(index, specifier)| (index, Pattern::parse(&specifier))).collect();
    if rules.is_empty() {
        return None;
    }
    let mut texts = script.map_or_else(|| guessed(source), spellings);

    texts.extend(plain.iter().flat_map(|plain| &plain.commands).flat_map(|simple| unwrapped(&simple.argv)));
    let matching = |texts: &[String]| {
        rules.iter().find(|(_, pattern)| texts.iter().any(|text| pattern.matches(text))).map(|(index, _)| *index)
    };
    let whole =
        rules.iter().find(|(_, pattern)| pattern.is_exact() && pattern.matches(source.trim())).map(|(index, _)| *index);
    if let Some(index) = matching(&texts).or(whole) {
        return Some(Judgement::by_rule(index, clause("bash.deny"), at));
    }
    let inner = script?.commands().into_iter().filter_map(|command| shell_script(&words(command)));
    let mut removals: Vec<_> = inner.flat_map(|inner| spellings(&inner)).collect();
    removals.retain(|text| text.starts_with("rm ") || text.starts_with("rmdir "));
    let judgement = Judgement::by_rule(matching(&removals)?, clause("bash.deny"), at);
    (judgement.standing == Standing::Denied).then_some(Judgement { standing: Standing::Insisted, ..judgement })
}

pub fn words(command: &Command) -> Vec<String> {
    command.words.iter().map(Word::text).collect()
}

/// What `sh -c` is given to run.
pub fn shell_script(argv: &[String]) -> Option<Script> {
    let argv = wrappers::layers(argv).pop()?;
    let is_shell = ["sh", "bash", "dash", "zsh"].contains(&argv.first()?.rsplit('/').next()?);
    let flag = argv
        .iter()
        .position(|word| is_shell && word.starts_with('-') && !word.starts_with("--") && word.contains('c'))?;
    bash::parse(argv.get(flag + 1)?).ok()
}

fn spellings(script: &Script) -> Vec<String> {
    let mut texts = Vec::new();
    for command in script.commands() {
        let raw: Vec<_> = command.words.iter().map(|word| word.raw.clone()).collect();
        // An unquoted expansion may turn out to be empty.
        let may_vanish = |word: &&Word| {
            word.raw.starts_with(['$', '`'])
                && word.parts.iter().all(|part| part.piece != Piece::Literal || part.quoting == bash::Quoting::Dollar)
        };
        let certain: Vec<_> = command.words.iter().filter(|word| !may_vanish(word)).map(Word::text).collect();
        texts.push(command.text());
        texts.extend([raw, words(command), certain].iter().flat_map(|argv| unwrapped(argv)));
    }
    if script.statements.iter().skip(1).all(|next| next.join == Join::Pipe) {
        texts.push(
            script
                .statements
                .iter()
                .filter_map(|part| part.command())
                .map(Command::text)
                .collect::<Vec<_>>()
                .join(" | "),
        );
    }
    texts
}

fn unwrapped(argv: &[String]) -> Vec<String> {
    let both = |argv: Vec<String>| {
        let (text, folder) = (argv.join(" "), argv.first().and_then(|program| program.rfind('/')));
        folder.map(|end| text[end + 1..].to_owned()).into_iter().chain([text])
    };
    wrappers::layers(argv).into_iter().flat_map(both).collect()
}

/// The likely commands of a script that has no parse.
fn guessed(source: &str) -> Vec<String> {
    let argv = |part: &str| part.split_whitespace().map(String::from).collect::<Vec<_>>();
    source.split(['\n', ';', '&', '|', '(', ')']).flat_map(|part| unwrapped(&argv(part))).collect()
}
