//! The commands that need no approval because they change nothing (bash.read-only).

use super::super::permission::judgement::specifiers;
use super::arguments::positional;
use super::operands::has_flags;
use super::plain::{PlainCommand, PlainScript};
use super::{flags, sed, wrappers};
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::Behavior;
use hookrig_core::syntax::shell::{Assignment, Piece, Quoting, Word};
use hookrig_core::text::is_listed;

/// These are read-only whatever their arguments.
const ALWAYS: &str = "ls cat head tail wc id uname uptime cal df du free nproc locale groups type \
    which sleep true false seq expr echo basename dirname realpath readlink stat diff cmp comm cut \
    paste tr column tac rev nl fold fmt expand unexpand pr tsort numfmt strings od hexdump getconf";

/// The programs that stay read-only with a glob. Any other could take a matched file's name for a
/// harmful flag.
const WITH_GLOBS: &str = "ls cat head tail wc grep egrep fgrep stat du df diff cmp cut tr column tac \
    rev nl strings od hexdump md5sum sha1sum sha256sum echo cd basename dirname realpath readlink";

/// These commands are read-only only in exactly this form.
const EXACTLY: &[&str] = &[
    "pwd",
    "whoami",
    "arch",
    "ip addr",
    "claude -h",
    "claude --help",
    "node -v",
    "node --version",
    "python --version",
    "python3 --version",
];

/// Whether the script is a list or a pipeline of simple commands on one line. Any other script
/// needs a rule.
pub fn has_simple_syntax(source: &str, plain: &PlainScript) -> bool {
    let rest = between_the_words(source, plain);
    let has_other_syntax = rest.contains(['\n', '#', '!', '=', '\'', '"'])
        || ["|&", "&>", "<<"].iter().any(|sign| rest.contains(sign))
        || rest.ends_with([';', '|']);
    !plain.nested && !plain.background && !has_other_syntax && plain.commands.iter().all(is_bare)
}

/// Whether a terminal surely takes it as it would a simple one. It may have several lines, comments, here
/// documents and safe variables (interactive.read-only).
pub fn has_usual_syntax(plain: &PlainScript) -> bool {
    let is_usual = |simple: &PlainCommand| {
        let mut assignments = simple.command.assignments.iter();
        assignments.all(|set| wrappers::is_safe_assignment(&set.name, &set.value.raw))
            && has_bare_words(simple)
    };
    !plain.nested && !plain.background && plain.commands.iter().all(is_usual)
}

pub fn sets_only_safe_variables(simple: &PlainCommand) -> bool {
    simple.command.assignments.iter().all(is_harmless)
}

/// The source with a `w` in place of each word, which leaves its operators and comments.
fn between_the_words(source: &str, plain: &PlainScript) -> String {
    let arguments = plain.commands.iter().flat_map(|one| &one.command.words);
    let targets = plain.redirects.iter().map(|redirect| &redirect.target);
    let mut rest = source.trim_matches(' ').to_owned();
    for word in arguments.chain(targets) {
        rest = rest.replacen(&word.raw, "w", 1);
    }
    rest
}

fn is_bare(simple: &PlainCommand) -> bool {
    simple.command.assignments.is_empty() && has_bare_words(simple)
}

fn has_bare_words(simple: &PlainCommand) -> bool {
    !simple.declares()
        && !simple.command.leading_redirect
        && simple.command.words.iter().all(is_inert)
}

fn is_inert(word: &Word) -> bool {
    let needs_quotes = |c: char| "{}[]!".contains(c) || !c.is_ascii();
    !word.raw.starts_with('~')
        && word.parts.iter().all(|part| {
            part.piece == Piece::Literal
                && !(part.quoting == Quoting::Bare && part.text.contains(needs_quotes))
        })
}

/// Whether every command of the script is read-only, however they are joined.
pub fn changes_nothing(plain: &PlainScript, state: &SessionState) -> bool {
    let writes = plain
        .redirects
        .iter()
        .any(|redirect| redirect.writes() && redirect.target.raw != "/dev/null");
    !writes
        && plain
            .commands
            .iter()
            .all(|simple| has_no_variables(simple) && is_read_only(simple, state))
}

/// Whether the command uses no variables, apart from harmless ones that it sets for itself.
fn has_no_variables(simple: &PlainCommand) -> bool {
    let mut parts = simple.command.words.iter().flat_map(|word| &word.parts);
    sets_only_safe_variables(simple) && !parts.any(|part| matches!(part.piece, Piece::Variable(_)))
}

fn is_harmless(assignment: &Assignment) -> bool {
    wrappers::is_safe_variable(&assignment.name) && assignment.value.literal().is_some()
}

pub fn is_read_only(simple: &PlainCommand, state: &SessionState) -> bool {
    let (wrapping, argv) = simple.argv.split_at(wrappers::transparent(&simple.argv));
    // Observed: `timeout 5 ls` and `command ls` are read-only, and `nice ls` is not.
    let is_wrapped_otherwise = has_flags(wrapping)
        || wrapping
            .iter()
            .any(|word| is_listed("time nice nohup stdbuf", word));
    let program = argv[0].as_str();
    // Observed: even in single quotes, such text is let through only for these three.
    let may_expand =
        !matches!(program, "echo" | "find" | "jq") && argv.iter().any(|w| looks_expanded(w));
    if is_wrapped_otherwise || may_expand {
        return false;
    }
    if simple.command.words.iter().any(Word::has_glob) && !is_listed(WITH_GLOBS, program) {
        return false;
    }
    match program {
        // `exact_only` has already ruled out the actions of `find`.
        "find" => true,
        "sed" => sed::only_reads(argv),
        "cd" => argv.len() <= 2,
        "history" | "ifconfig" => argv.len() <= 2 && !has_flags(argv),
        "printf" => argv.get(1).is_none_or(|first| first != "-v"),
        // Its second operand would be written.
        "uniq" => positional(argv).is_empty(),
        "jq" => is_plain_jq(argv),
        "test" => argv.len() == 3 && argv[1].starts_with('-'),
        "xargs" => flags::accept(argv) && !may_read_a_ruled_file(argv, state),
        "git" if shows_a_remote_offline(argv) => true,
        _ => {
            is_listed(ALWAYS, program)
                || EXACTLY.contains(&argv.join(" ").as_str())
                || flags::accept(argv)
        }
    }
}

/// Whether a `jq` has only flags and then other words. Observed: any word that contains `env` is
/// asked about, even a file's name.
fn is_plain_jq(jq: &[String]) -> bool {
    let is_flag = |word: &&String| word.starts_with('-');
    let rest: Vec<_> = jq[1..].iter().skip_while(is_flag).collect();
    let is_doubtful =
        |word: &String| word == "--" || ["env", "$ENV", "`"].iter().any(|sign| word.contains(sign));
    !rest.is_empty() && !rest.iter().any(is_flag) && !jq.iter().any(is_doubtful)
}

/// Whether the command is `git remote show -n NAME`. Observed: a name with a dot or a slash, as a
/// URL has, is asked about.
fn shows_a_remote_offline(git: &[String]) -> bool {
    let words: Vec<_> = git.iter().map(String::as_str).collect();
    let ["git", "remote", "show", rest @ ..] = &words[..] else {
        return false;
    };
    let mut halves = rest.splitn(2, |word| *word == "--");
    let options = halves.next().unwrap_or_default();
    let mut operands = options.to_vec();
    operands.retain(|word| *word != "-n");
    operands.extend(halves.flatten());
    let [name] = operands[..] else {
        return false;
    };
    let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
    let is_a_name = !name.is_empty() && !name.starts_with('-') && name.chars().all(is_plain);
    is_a_name && options.contains(&"-n")
}

fn looks_expanded(word: &str) -> bool {
    word.contains(['$', '`']) || (word.contains('{') && word.contains(',') && !word.contains(' '))
}

/// Whether `xargs` may read a file that a rule covers. Its operands are unknown, so any deny or ask
/// rule on reading may apply.
fn may_read_a_ruled_file(xargs: &[String], state: &SessionState) -> bool {
    let reads = !matches!(
        wrappers::run_by_xargs(xargs),
        None | Some("echo" | "printf")
    );
    reads
        && [Behavior::Deny, Behavior::Ask]
            .into_iter()
            .any(|behavior| specifiers("Read", behavior, state).next().is_some())
}
