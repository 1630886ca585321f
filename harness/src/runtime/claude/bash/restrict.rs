//! Deny and ask rules, which see every command at any depth and past every known wrapper.

use super::super::permission::judgement::{Judgement, Standing, specifiers};
use super::pattern::Pattern;
use super::plain::{Plain, Simple};
use super::{allow, wrappers};
use crate::engine::rule::bash::{self, Command, Join, Piece, Script, Word};
use crate::engine::state::SessionState;
use crate::settings::Behavior;
use crate::spec::clause;

pub fn restriction(
    source: &str,
    script: Option<&Script>,
    plain: Option<&Plain>,
    state: &SessionState,
) -> Option<Judgement> {
    let rules = [Behavior::Deny, Behavior::Ask]
        .into_iter()
        .flat_map(|behavior| specifiers("Bash", behavior, state));
    let rules: Vec<_> = rules
        .map(|(index, specifier)| (index, Pattern::parse(&specifier)))
        .collect();
    if rules.is_empty() {
        return None;
    }
    let whole = rules
        .iter()
        .find(|(_, pattern)| pattern.is_exact() && pattern.matches(source.trim()))
        .map(|(index, _)| *index);
    if let Some(index) = whole.filter(|index| state.config.rules[*index].behavior == Behavior::Deny)
    {
        return Some(Judgement::by_rule(index, clause!("bash.deny"), state));
    }
    if let Some(judgement) = plain.and_then(|plain| asked_apart(plain, &rules, state)) {
        return Some(judgement);
    }
    let mut texts = script.map_or_else(|| guessed(source), spellings);
    texts.extend(
        plain
            .iter()
            .flat_map(|plain| &plain.commands)
            .flat_map(|simple| unwrapped(&simple.argv)),
    );
    if let Some(index) = first(&rules, &texts, Pattern::matches).or(whole) {
        return Some(Judgement::by_rule(index, clause!("bash.deny"), state));
    }
    let inner = script?
        .commands()
        .into_iter()
        .filter_map(|command| shell_script(&words(command)));
    let mut removals: Vec<_> = inner.flat_map(|inner| spellings(&inner)).collect();
    removals.retain(|text| text.starts_with("rm ") || text.starts_with("rmdir "));
    let judgement = Judgement::by_rule(
        first(&rules, &removals, Pattern::matches)?,
        clause!("bash.deny"),
        state,
    );
    (judgement.standing == Standing::Denied).then_some(Judgement {
        standing: Standing::AlwaysAsks,
        ..judgement
    })
}

fn first(
    rules: &[(usize, Pattern)],
    texts: &[String],
    test: fn(&Pattern, &str) -> bool,
) -> Option<usize> {
    rules
        .iter()
        .find(|(_, pattern)| texts.iter().any(|text| test(pattern, text)))
        .map(|(index, _)| *index)
}

/// The judgement of the commands one by one, when an ask rule decides for any of them.
fn asked_apart(
    plain: &Plain,
    rules: &[(usize, Pattern)],
    state: &SessionState,
) -> Option<Judgement> {
    let can_ask = rules
        .iter()
        .any(|(index, _)| state.config.rules[*index].behavior == Behavior::Ask);
    if !can_ask || !is_judged_apart(plain) {
        return None;
    }
    let each: Vec<_> = plain
        .commands
        .iter()
        .filter_map(|simple| apart(simple, rules, state))
        .collect();
    let asks = each
        .iter()
        .any(|judgement| judgement.standing == Standing::AlwaysAsks);
    each.into_iter().reduce(Judgement::and).filter(|_| asks)
}

/// Whether Claude Code gets as far as judging the commands one by one, where an ask rule can come before a deny rule.
fn is_judged_apart(plain: &Plain) -> bool {
    let programs: Vec<_> = plain
        .commands
        .iter()
        .map(|Simple { argv, .. }| argv[wrappers::with_env(argv)].as_str())
        .collect();
    let moves = programs.iter().filter(|program| **program == "cd").count();
    let asks_for_cd = moves > 1 || (moves == 1 && programs.contains(&"git"));
    !plain.subshell && !asks_for_cd && !programs.into_iter().any(allow::runs_anything)
}

/// A rule that spells the command out comes before one that matches it more broadly.
fn apart(
    Simple { command, argv }: &Simple,
    rules: &[(usize, Pattern)],
    state: &SessionState,
) -> Option<Judgement> {
    let broad = first(
        rules,
        &[command_spellings(command), unwrapped(argv)].concat(),
        Pattern::matches,
    )?;
    let layers = wrappers::layers(argv);
    let own = layers
        .split_inclusive(|layer| layer.first().is_some_and(|program| program == "xargs"))
        .next()?;
    let exact = first(
        rules,
        &own.iter()
            .flat_map(|layer| named(layer))
            .collect::<Vec<_>>(),
        Pattern::spells_out,
    );
    Some(
        match exact.filter(|exact| {
            state.config.rules[*exact].behavior != state.config.rules[broad].behavior
        }) {
            Some(exact) => Judgement::by_rule(exact, clause!("bash.exact-ask"), state),
            None => Judgement::by_rule(broad, clause!("bash.deny"), state),
        },
    )
}

pub fn words(command: &Command) -> Vec<String> {
    command.words.iter().map(Word::text).collect()
}

/// What `sh -c` is given to run.
pub fn shell_script(argv: &[String]) -> Option<Script> {
    let argv = wrappers::layers(argv).pop()?;
    let is_shell = ["sh", "bash", "dash", "zsh"].contains(&argv.first()?.rsplit('/').next()?);
    let flag = argv.iter().position(|word| {
        is_shell && word.starts_with('-') && !word.starts_with("--") && word.contains('c')
    })?;
    bash::parse(argv.get(flag + 1)?).ok()
}

fn command_spellings(command: &Command) -> Vec<String> {
    let raw: Vec<_> = command.words.iter().map(|word| word.raw.clone()).collect();
    // An unquoted expansion may turn out to be empty.
    let may_vanish = |word: &&Word| {
        word.raw.starts_with(['$', '`'])
            && word
                .parts
                .iter()
                .all(|part| part.piece != Piece::Literal || part.quoting == bash::Quoting::Dollar)
    };
    let certain: Vec<_> = command
        .words
        .iter()
        .filter(|word| !may_vanish(word))
        .map(Word::text)
        .collect();
    [raw, words(command), certain]
        .iter()
        .flat_map(|argv| unwrapped(argv))
        .chain([command.text()])
        .collect()
}

fn spellings(script: &Script) -> Vec<String> {
    let mut texts: Vec<_> = script
        .commands()
        .into_iter()
        .flat_map(command_spellings)
        .collect();
    if script
        .statements
        .iter()
        .skip(1)
        .all(|next| next.join == Join::Pipe)
    {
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

/// A command's text, without the program's folder and with it.
fn named(argv: &[String]) -> Vec<String> {
    let (text, folder) = (
        argv.join(" "),
        argv.first().and_then(|program| program.rfind('/')),
    );
    folder
        .map(|end| text[end + 1..].to_owned())
        .into_iter()
        .chain([text])
        .collect()
}

fn unwrapped(argv: &[String]) -> Vec<String> {
    wrappers::layers(argv)
        .iter()
        .flat_map(|layer| named(layer))
        .collect()
}

/// The likely commands of a script that has no parse.
fn guessed(source: &str) -> Vec<String> {
    let argv = |part: &str| {
        part.split_whitespace()
            .map(String::from)
            .collect::<Vec<_>>()
    };
    source
        .split(['\n', ';', '&', '|', '(', ')'])
        .flat_map(|part| unwrapped(&argv(part)))
        .collect()
}
