//! The name by which rules know a simple command, and whether it counts as read-only.
//!
//! The lists were made by trying each candidate on the real CLI, which looks through no wrapper.

use crate::shared::words::is_number;
use hookrig_core::syntax::shell::{Command, Word};
use hookrig_core::text::is_listed;

/// These words are parsed as syntax, and not as programs.
const KEYWORDS: &str = "[ [[ export declare typeset local readonly unset";

/// The programs whose first argument is part of their name in rules.
const WITH_SUBCOMMAND: &str = "gh glab npm npx pnpm yarn cargo go pip pipenv poetry conda dotnet \
    mvn gradle gradlew sbt bundle composer flutter swift mix stack cabal";

/// The programs that are read-only whatever their arguments.
const READ_ONLY: &str = "basename cal cat cd cut df diff dirname du echo expr false file free grep \
    groups head hostname id ls nl printenv ps pwd readlink realpath set stat tail top tr true type \
    uname uniq uptime wc whatis whereis which whoami";

/// Git's read-only subcommands. Observed: `git branch -D` and `git tag -d` count as read-only.
const GIT_READ_ONLY: &str =
    "status log diff show branch tag blame grep ls-files ls-remote rev-parse describe shortlog";
const GIT_FLAGS_WITH_VALUE: &str = "-C -c --git-dir --work-tree --namespace --config-env";
/// The flags that rules ignore before git's subcommand. An allow rule has to name any other.
const GIT_HARMLESS_FLAGS: &str =
    "--no-pager -P -p --paginate --no-optional-locks --no-replace-objects --literal-pathspecs";

const GH_SUBJECTS: &str = "pr issue repo run release workflow gist auth";
const GH_READING: &str = "list ls view diff status checks";

const FIND_ACTIONS: &str = "-delete -exec -execdir -ok -okdir -fprint -fprint0 -fprintf -fls";

/// A simple command, as rules see it.
#[derive(Debug)]
pub struct Program {
    /// The name as written, with the subcommand if the program has them: `touch`, `git push`.
    pub name: String,
    /// The assignments and words of the command.
    pub text: String,
    pub is_read_only: bool,
    /// A flag that changes where or how git runs, as in `git -C`.
    git_flag: Option<String>,
}

impl Program {
    pub fn of(command: &Command) -> Option<Self> {
        let (name, arguments) = command.words.split_first()?;
        let name = name.raw.as_str();
        if is_listed(KEYWORDS, name) {
            return None;
        }
        let words: Vec<_> = arguments.iter().map(Word::text).collect();
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let mut program = Self {
            name: name.into(),
            text: command.text(),
            is_read_only: is_read_only(name, &words),
            git_flag: None,
        };
        if name == "git" {
            program.read_git(arguments);
        } else if is_listed(WITH_SUBCOMMAND, name) {
            program.add_subcommand(arguments.first());
        }
        program.is_read_only &= !runs_another(command);
        Some(program)
    }

    /// The name that an allow rule has to match.
    pub fn name_to_allow(&self) -> &str {
        self.git_flag.as_deref().unwrap_or(&self.name)
    }

    /// Adds a subcommand to the name, unless the word has quotes or a variable.
    fn add_subcommand(&mut self, word: Option<&Word>) {
        if let Some(word) = word
            && word.literal().as_ref() == Some(&word.raw)
        {
            self.name = format!("{} {}", self.name, word.raw);
        }
    }

    fn read_git(&mut self, mut arguments: &[Word]) {
        let mut has_other_flags = false;
        while let Some((flag, rest)) = arguments.split_first()
            && flag.raw.starts_with('-')
            && !is_listed("--version --help", &flag.raw)
        {
            has_other_flags |= flag.raw != "--no-pager";
            if self.git_flag.is_none() && !is_listed(GIT_HARMLESS_FLAGS, &flag.raw) {
                self.git_flag = Some(format!("git {}", flag.raw));
            }
            let values = usize::from(is_listed(GIT_FLAGS_WITH_VALUE, &flag.raw));
            arguments = rest.get(values..).unwrap_or_default();
        }
        self.add_subcommand(arguments.first());
        let words: Vec<_> = arguments.iter().map(|word| word.raw.as_str()).collect();
        self.is_read_only = !has_other_flags && git_only_reads(&words);
    }
}

fn git_only_reads(words: &[&str]) -> bool {
    match words {
        [] | ["remote"] => true,
        ["remote", action, ..] => is_listed("-v --verbose show get-url", action),
        ["ls-remote", rest @ ..] => !rest.iter().any(|word| word.starts_with("--upload-pack")),
        [subcommand, ..] => is_listed(GIT_READ_ONLY, subcommand),
    }
}

fn is_read_only(name: &str, words: &[&str]) -> bool {
    let has_flag = |starts: &[&str]| {
        let mut words = words.iter();
        words.any(|word| starts.iter().any(|start| word.starts_with(start)))
    };
    match (name, words) {
        ("find", _) => !words.iter().any(|word| is_listed(FIND_ACTIONS, word)),
        ("sort", _) => !has_flag(&["-o", "--o", "--compress"]),
        ("rg", _) => !words.contains(&"--pre") && !has_flag(&["--pre="]),
        ("date", _) => !has_flag(&["-s", "--set"]),
        ("sed", ["-n", script, _]) => prints_lines(script),
        ("gh", [] | ["search" | "status" | "help", ..]) => true,
        ("gh", [subject, rest @ ..]) => {
            is_listed(GH_SUBJECTS, subject)
                && rest
                    .first()
                    .is_none_or(|action| is_listed(GH_READING, action))
        }
        _ => is_listed(READ_ONLY, name),
    }
}

/// Whether a sed script is `Np` or `N,Mp`.
fn prints_lines(script: &str) -> bool {
    let lines = script.strip_suffix('p').unwrap_or_default();
    lines.splitn(2, ',').all(is_number)
}

/// Whether a substitution feeds the command. One in the name of a redirected file does not count.
fn runs_another(command: &Command) -> bool {
    let values = command
        .assignments
        .iter()
        .map(|assignment| &assignment.value);
    let here_strings = command
        .redirects
        .iter()
        .filter(|redirect| redirect.operator == "<<<");
    let words = values
        .chain(&command.words)
        .chain(here_strings.map(|redirect| &redirect.target));
    words
        .flat_map(Word::scripts)
        .any(|script| !script.statements.is_empty())
}
