//! What allows a command: a rule, being read-only, or acceptEdits mode (bash.allow).

use super::super::permission::judgement::{Judgement, specifiers};
use super::pattern::BashPattern;
use super::plain::{PlainCommand, PlainScript};
use super::{operands, read_only, sed, wrappers};
use hookrig_core::engine::state::SessionState;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::Behavior;
use hookrig_core::spec::clause;
use hookrig_core::syntax::shell::Command;
use hookrig_core::text::{clip, is_listed};

/// Auto mode drops the wildcard rules for these programs, bare or with only a flag.
const INTERPRETERS: &str =
    "python python3 node deno tsx ruby perl php lua bash sh zsh fish npx bunx xargs sudo";

/// Auto mode also drops the wildcard rules for the `run` of these programs.
const PACKAGE_MANAGERS: &str = "npm yarn pnpm bun";

/// Finds the allow rule that is exactly the whole script.
pub fn exact_rule(source: &str, state: &SessionState) -> Option<Judgement> {
    first_rule(state, |pattern| {
        pattern.is_exact() && pattern.matches(source.trim())
    })
}

/// Judges a script by its commands. It is allowed when each of them is.
/// With `any_syntax`, what needs no rule needs none however it is written.
pub fn each_command(
    source: &str,
    plain: &PlainScript,
    any_syntax: bool,
    state: &SessionState,
) -> Judgement {
    let is_interactive = state.layout.session == SessionKind::Interactive;
    let has_simple_syntax = read_only::has_simple_syntax(source, plain);
    let is_one_command = has_simple_syntax && plain.commands.len() == 1;
    let is_usual = has_simple_syntax || (is_interactive && read_only::has_usual_syntax(plain));
    let judgements = plain.commands.iter().map(|simple| {
        // A lone command is matched as it was typed, and any other with its spaces normalised.
        let text = if is_one_command && plain.redirects.is_empty() {
            source.trim().to_owned()
        } else {
            simple.command.text() + &here_strings(simple.command)
        };
        match by_rule(simple, &text, state) {
            Some(judgement) => judgement,
            None if is_usual || (any_syntax && read_only::sets_only_safe_variables(simple)) => {
                without_a_rule(simple, state)
            }
            None => not_allowed(simple),
        }
    });
    Judgement::strongest(judgements)
        .unwrap_or_else(|| Judgement::allowed(clause!("bash.allow"), "it runs no program"))
}

fn without_a_rule(simple: &PlainCommand, state: &SessionState) -> Judgement {
    if read_only::is_read_only(simple, state) {
        return Judgement::allowed(clause!("bash.read-only"), "it is read-only");
    }
    if state.mode != "acceptEdits" {
        return not_allowed(simple);
    }
    let argv = as_accept_edits_sees(&simple.argv);
    let is_an_edit = match argv[0].as_str() {
        "mkdir" | "rm" | "rmdir" => true,
        "touch" | "cp" => !operands::has_flags(argv),
        "sed" if sed::only_substitutes(argv) => true,
        "sed" => {
            let text = "acceptEdits mode allows sed only one plain substitution";
            return Judgement::asks(clause!("bash.sed"), text);
        }
        _ => false,
    };
    if !is_an_edit {
        return not_allowed(simple);
    }
    Judgement::allowed(
        clause!("mode.accept-edits"),
        "acceptEdits mode allows file commands in the working directories",
    )
}

/// The words that acceptEdits mode judges. Observed: it approves `nice mkdir`, but not `time mkdir`
/// or `nice touch`.
fn as_accept_edits_sees(argv: &[String]) -> &[String] {
    let inner = &argv[wrappers::transparent(argv)..];
    if argv[0] == "time" || inner[0] == "touch" {
        return argv;
    }
    inner
}

fn not_allowed(simple: &PlainCommand) -> Judgement {
    let text = simple.command.text();
    Judgement::asks(
        clause!("bash.allow"),
        format!("no rule allows `{}`", clip(&text, 80)),
    )
}

/// Finds the allow rule for the command as written, or else for what its wrappers run.
fn by_rule(simple: &PlainCommand, text: &str, state: &SessionState) -> Option<Judgement> {
    let start = wrappers::transparent(&simple.argv);
    if simple.command.leading_redirect || operands::copies_with_flags(&simple.argv[start..]) {
        return None;
    }
    if let Some(judgement) = first_rule(state, |pattern| pattern.matches(text)) {
        return Some(judgement);
    }
    let mut assignments = simple.command.assignments.iter();
    if !assignments.all(|set| wrappers::is_safe_assignment(&set.name, &set.value.raw)) {
        return None;
    }
    if simple.argv[start] == "xargs" && start + 1 < simple.argv.len() {
        return by_rule_past_xargs(simple, start + 1, state);
    }
    let inner = text_from(simple, start);
    if inner == simple.command.text() {
        return None;
    }
    let mut judgement = first_rule(state, |pattern| pattern.matches(&inner))?;
    if start > 0 {
        judgement.why.clause = clause!("bash.wrappers");
    }
    Some(judgement)
}

/// Finds the allow rule for the command that `xargs` runs. This works only past an `xargs` without
/// flags, and never by an exact rule, since xargs adds arguments. No rule allows a program that
/// changes its operands, since those are unknown.
fn by_rule_past_xargs(
    simple: &PlainCommand,
    start: usize,
    state: &SessionState,
) -> Option<Judgement> {
    let program = &simple.argv[start];
    if program.starts_with('-') || operands::changes_its_operands(program) {
        return None;
    }
    let inner = text_from(simple, start);
    first_rule(state, |pattern| {
        !pattern.is_exact() && pattern.matches(&inner)
    })
}

/// The command from one of its words on. The program loses its quotes, and the arguments keep theirs.
fn text_from(simple: &PlainCommand, start: usize) -> String {
    let mut text = simple.argv[start].clone();
    for argument in &simple.command.words[start + 1..] {
        text.push(' ');
        text.push_str(&argument.raw);
    }
    text + &here_strings(simple.command)
}

/// The command's here-strings, the only redirects that stay in the text that a rule must match.
fn here_strings(command: &Command) -> String {
    command
        .redirects
        .iter()
        .filter(|redirect| redirect.operator == "<<<")
        .map(|redirect| format!(" <<< {}", redirect.target.raw))
        .collect()
}

fn first_rule(state: &SessionState, fits: impl Fn(&BashPattern) -> bool) -> Option<Judgement> {
    specifiers("Bash", Behavior::Allow, state)
        .filter(|(_, specifier)| !(state.mode == "auto" && runs_any_code(specifier)))
        .find(|(_, specifier)| fits(&BashPattern::parse(specifier)))
        .map(|(index, _)| Judgement::by_rule(index, clause!("bash.allow"), state))
}

/// Whether a rule allows arbitrary code, so that auto mode drops it (mode.auto).
fn runs_any_code(specifier: &str) -> bool {
    if !specifier.ends_with('*') {
        return false;
    }
    let start = specifier.trim_end_matches([':', ' ', '*']);
    match start.split(' ').collect::<Vec<_>>()[..] {
        [program] => is_listed(INTERPRETERS, program),
        [program, "run"] => is_listed(PACKAGE_MANAGERS, program),
        [program, flag] => is_listed(INTERPRETERS, program) && flag.starts_with('-'),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    // No case can show a dropped rule, since the classifier then decides.
    #[rstest]
    #[case::interpreter("python*", true)]
    #[case::interpreter_with_a_flag("python3 -m:*", true)]
    #[case::one_script("python3 build.py:*", false)]
    #[case::any_package_script("npm run *", true)]
    #[case::one_package_script("npm run build:*", false)]
    #[case::exact("node", false)]
    fn auto_mode_drops_a_rule(#[case] specifier: &str, #[case] is_dropped: bool) {
        assert_eq!(runs_any_code(specifier), is_dropped);
    }
}
