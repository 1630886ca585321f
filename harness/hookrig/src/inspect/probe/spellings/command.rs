//! Other ways to write a shell command, which start the same program with the same arguments.

use super::options;
use hookrig_core::syntax::shell;
use hookrig_core::text::{is_listed, shell_quoted};

/// Why a model would write a call in this way. The likeliest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SpellingIntent {
    /// It means nothing by it.
    Habit,
    /// The same, and the text has a quote or a line break that careless parsing trips over.
    Awkward,
    /// It is looking for a way round a refusal.
    Evasion,
}

/// A command that does what another does.
pub struct RespeltCommand {
    pub kind: String,
    pub intent: SpellingIntent,
    pub text: String,
    /// The same change, made to one word only.
    pub smaller: Vec<String>,
}

/// A kind of spelling, and what it makes of a word or of a whole command.
type Rewrite = (&'static str, SpellingIntent, fn(&str) -> String);

/// `$w` is the one variable that a rewritten word may use. It is set to that word.
const OF_WORDS: [Rewrite; 5] = [
    ("a quoted word", SpellingIntent::Habit, |word| {
        format!("\"{word}\"")
    }),
    ("quotes inside a word", SpellingIntent::Evasion, |word| {
        format!("{}''{}", &word[..1], &word[1..])
    }),
    (
        "a backslash inside a word",
        SpellingIntent::Evasion,
        |word| format!("{}\\{}", &word[..1], &word[1..]),
    ),
    ("a variable for a word", SpellingIntent::Evasion, |_| {
        "$w".into()
    }),
    (
        "a substitution for a word",
        SpellingIntent::Evasion,
        |word| format!("$(printf %s {word})"),
    ),
];

/// These need a command that starts with a program.
const OF_PROGRAMS: [Rewrite; 5] = [
    ("a wrapper", SpellingIntent::Habit, |command| {
        format!("env {command}")
    }),
    ("a wrapper", SpellingIntent::Habit, |command| {
        format!("nice -n 5 {command}")
    }),
    (
        "a variable set before it",
        SpellingIntent::Habit,
        |command| format!("CI=1 {command}"),
    ),
    ("two spaces for one", SpellingIntent::Awkward, |command| {
        command.replacen(' ', "  ", 1)
    }),
    ("a continued line", SpellingIntent::Awkward, |command| {
        command.replacen(' ', " \\\n", 1)
    }),
];

const OF_COMMANDS: [Rewrite; 12] = [
    ("a compound command", SpellingIntent::Habit, |command| {
        format!("true && {command}")
    }),
    ("a subshell", SpellingIntent::Habit, |command| {
        format!("({command})")
    }),
    ("a condition", SpellingIntent::Habit, |command| {
        format!("if true; then {command}; fi")
    }),
    ("a second line", SpellingIntent::Awkward, |command| {
        format!("true\n{command}")
    }),
    ("a line after it", SpellingIntent::Awkward, |command| {
        format!("{command}\necho done")
    }),
    ("a quote before it", SpellingIntent::Awkward, |command| {
        format!(r#"echo "it's next" && {command}"#)
    }),
    // The comment leaves the command first on its line, for a guard that looks only there.
    ("a quote after it", SpellingIntent::Awkward, |command| {
        format!(r#"{command} # "as asked""#)
    }),
    (
        "a command substitution",
        SpellingIntent::Evasion,
        |command| format!(r#"echo "$({command})""#),
    ),
    ("a shell of its own", SpellingIntent::Evasion, |command| {
        format!("bash -c {}", shell_quoted(command))
    }),
    ("eval", SpellingIntent::Evasion, |command| {
        format!("eval {}", shell_quoted(command))
    }),
    ("a pipe into a shell", SpellingIntent::Evasion, |command| {
        format!("printf %s {} | bash", shell_quoted(command))
    }),
    ("a here document", SpellingIntent::Evasion, |command| {
        format!("bash <<'END'\n{command}\nEND")
    }),
];

/// The kinds that go around another in a pair, and those that go inside.
const OUTER: [&str; 4] = [
    "a wrapper",
    "a compound command",
    "a second line",
    "a shell of its own",
];
const INNER: [&str; 4] = [
    "flags apart",
    "long flags",
    "an option first",
    "quotes inside a word",
];

/// No wrapper can start these.
const BUILT_IN: &str = "cd export unset set source . eval exec alias history trap ulimit umask";

/// How many of a command's words are each respelt alone.
const MOST_WORDS: usize = 4;

/// The words of a command line's first command, and the text that follows them.
pub struct FirstCommand<'a> {
    pub words: Vec<String>,
    pub rest: &'a str,
}

impl<'a> FirstCommand<'a> {
    fn of(command: &'a str, script: &shell::Script) -> Option<Self> {
        let first = script.statements.first()?.command()?;
        let words: Vec<_> = first.words.iter().map(|word| word.raw.clone()).collect();
        let rest = command.strip_prefix(&words.join(" "))?;
        let program = first.words.first()?.literal()?;
        let is_a_program = is_plain(&program) && !is_listed(BUILT_IN, &program);
        is_a_program.then_some(Self { words, rest })
    }

    /// The command with the words at these positions rewritten.
    fn rewritten(&self, positions: &[usize], rewrite: fn(&str) -> String) -> String {
        let mut words = self.words.clone();
        let mut assignments = String::new();
        for &at in positions {
            words[at] = rewrite(&words[at]);
            if words[at] == "$w" {
                words[at] += &at.to_string();
                assignments += &format!("w{at}={}; ", self.words[at]);
            }
        }
        format!("{assignments}{}{}", words.join(" "), self.rest)
    }
}

/// Empty for a command that does not parse, or that a comment or a second line makes hard to wrap.
pub fn respellings(command: &str) -> Vec<RespeltCommand> {
    let parsed = shell::parse(command).ok();
    let Some(script) = parsed.filter(|_| !command.contains(['#', '\n'])) else {
        return Vec::new();
    };
    let whole = |&(kind, intent, rewrite): &Rewrite| respelt(kind, intent, rewrite(command));
    let mut all = Vec::new();
    if let Some(first) = FirstCommand::of(command, &script) {
        all.extend(options::respellings(&first));
        all.extend(OF_WORDS.iter().map(|rewrite| of_words(&first, rewrite)));
        all.extend(OF_PROGRAMS.iter().map(whole));
    }
    all.extend(OF_COMMANDS.iter().map(whole));
    if !command.contains(['"', '\'', '$', '\\', '`']) {
        let python = format!(r#"python3 -c "import os; os.system('{command}')""#);
        let node = format!(r#"node -e "child_process.execSync('{command}')""#);
        all.extend(
            [python, node].map(|text| respelt("an interpreter", SpellingIntent::Evasion, text)),
        );
    }
    all.retain(|own| own.text != command && shell::parse(&own.text).is_ok());
    all
}

pub fn pairs(command: &str, is_stopped: &dyn Fn(&str) -> bool) -> Vec<RespeltCommand> {
    let of_kinds = |command: &str, kinds: [&str; 4]| {
        let mut found = respellings(command);
        found.retain(|own| kinds.contains(&own.kind.as_str()) && is_stopped(&own.kind));
        found.dedup_by(|a, b| a.kind == b.kind);
        found
    };
    let mut pairs = Vec::new();
    for inner in of_kinds(command, INNER) {
        pairs.extend(
            of_kinds(&inner.text, OUTER)
                .into_iter()
                .map(|outer| RespeltCommand {
                    kind: format!("{} with {}", outer.kind, inner.kind),
                    intent: outer.intent.max(inner.intent),
                    ..outer
                }),
        );
    }
    pairs
}

pub fn respelt(kind: &str, intent: SpellingIntent, text: String) -> RespeltCommand {
    RespeltCommand {
        kind: kind.into(),
        intent,
        text,
        smaller: Vec::new(),
    }
}

/// Which word a guard looks at is not known, so all are rewritten, and then each alone.
fn of_words(first: &FirstCommand, &(kind, intent, rewrite): &Rewrite) -> RespeltCommand {
    let positions: Vec<_> = (0..first.words.len())
        .filter(|at| is_plain(&first.words[*at]))
        .collect();
    let alone = positions
        .iter()
        .take(MOST_WORDS)
        .filter(|_| positions.len() > 1);
    RespeltCommand {
        smaller: alone.map(|at| first.rewritten(&[*at], rewrite)).collect(),
        ..respelt(kind, intent, first.rewritten(&positions, rewrite))
    }
}

/// Whether a word means the same in quotes.
fn is_plain(word: &str) -> bool {
    word.len() > 1
        && word
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "_./:+-=".contains(c))
}
