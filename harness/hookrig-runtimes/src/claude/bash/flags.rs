//! The commands that are read-only with certain flags, and those flags (bash.read-only).

use std::sync::LazyLock;

use crate::shared::words::is_number;
use hookrig_core::text::is_listed;

/// The table of flags. A line names a command, and after a colon its flags. How a flag ends says
/// what `FlagValue` it takes. `OPERANDS` means that other words may follow, and `LISTED` that they
/// may after `-l` or `--list`.
const TABLE: &str = include_str!("flags.txt");

/// What `xargs` may run.
const XARGS_TARGETS: &str = "echo printf grep egrep fgrep wc head tail";

const GIT_FORMATS: &str = "oneline short medium full fuller email raw";

/// What a flag takes after it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FlagValue {
    Nothing,
    /// Any text: `=` in the table.
    Text,
    /// Text, and only after a `=`: `=…` in the table.
    Attached,
    /// A number: `=N` in the table.
    Number,
    /// One character: `=C` in the table.
    Character,
    /// One of git's named formats, or text with a placeholder: `=%` in the table.
    Format,
}

struct CommandFlags {
    command: Vec<&'static str>,
    /// A flag whose value is optional is listed twice.
    flags: Vec<(&'static str, FlagValue)>,
}

/// Whether the table lists the command as read-only with all of its flags.
pub fn accept(argv: &[String]) -> bool {
    static ROWS: LazyLock<Vec<CommandFlags>> =
        LazyLock::new(|| TABLE.lines().filter_map(CommandFlags::parse).collect());
    ROWS.iter()
        .filter(|row| {
            argv.get(..row.command.len())
                .is_some_and(|s| s == row.command)
        })
        .max_by_key(|row| row.command.len())
        .is_some_and(|row| row.accepts(&argv[row.command.len()..]))
}

impl FlagValue {
    fn fits(self, text: &str) -> bool {
        match self {
            Self::Nothing => false,
            Self::Text | Self::Attached => true,
            Self::Number => is_number(text),
            Self::Character => text.chars().count() == 1,
            Self::Format => is_git_format(text),
        }
    }
}

impl CommandFlags {
    fn parse(line: &'static str) -> Option<Self> {
        let (command, flags) = line.split_once(':')?;
        Some(Self {
            command: command.split(' ').collect(),
            flags: flags.split_whitespace().map(parse_flag).collect(),
        })
    }

    /// Whether the flag can stand without a value.
    fn has(&self, flag: &str) -> bool {
        self.flags.contains(&(flag, FlagValue::Nothing))
    }

    fn value_of(&self, flag: &str) -> Option<FlagValue> {
        self.flags
            .iter()
            .find(|(name, value)| *name == flag && *value != FlagValue::Nothing)
            .map(|(_, value)| *value)
    }

    fn accepts(&self, arguments: &[String]) -> bool {
        let lists = self.has("LISTED") && arguments.iter().any(|w| w == "-l" || w == "--list");
        let takes_operands = self.has("OPERANDS") || lists;
        let mut words = arguments.iter();
        while let Some(word) = words.next() {
            let is_flag = word.starts_with('-') && word != "-";
            if word == "--" {
                return takes_operands;
            }
            // The words after the program that xargs runs are that program's own.
            if !is_flag && self.command == ["xargs"] {
                return is_listed(XARGS_TARGETS, word);
            }
            let is_accepted = match self.value_of(word) {
                _ if !is_flag => self.accepts_operand(word, takes_operands),
                None | Some(FlagValue::Attached) => self.accepts_lone_flag(word),
                Some(value) => match words.next() {
                    // Observed: `grep -e -a` asks.
                    Some(next) => value.fits(next) && !next.starts_with('-'),
                    None => self.has(word),
                },
            };
            if !is_accepted {
                return false;
            }
        }
        true
    }

    fn accepts_operand(&self, word: &str, takes_operands: bool) -> bool {
        match self.command[0] {
            // Anything but a format would set the clock.
            "date" => word.starts_with('+'),
            // `ps e` shows the environment of each process.
            "ps" => !word.contains('e'),
            _ => takes_operands,
        }
    }

    /// Whether a flag that does not take the next word is accepted.
    fn accepts_lone_flag(&self, word: &str) -> bool {
        if self.has(word) {
            return true;
        }
        if word.starts_with("--") {
            return word.split_once('=').is_some_and(|(flag, text)| {
                self.value_of(flag).is_some_and(|value| value.fits(text))
            });
        }
        // As in `git log -5`.
        if is_number(&word[1..]) {
            return self.command[0] == "git";
        }
        self.accepts_attached_number(word)
            || word[1..]
                .chars()
                .all(|letter| self.has(&format!("-{letter}")))
    }

    /// Whether a flag such as `-A3` is accepted. Only grep, its variants and rg take that form.
    fn accepts_attached_number(&self, word: &str) -> bool {
        let flag = word.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_grep = self.command[0].ends_with("grep") || self.command == ["rg"];
        is_grep && flag != word && self.value_of(flag).is_some()
    }
}

/// Whether a git format is safe. An unlisted name could be an alias for any format, and `%G` runs
/// the program that checks signatures.
fn is_git_format(text: &str) -> bool {
    let is_inline = text.is_empty() || text.contains('%') || text.contains("format:");
    is_listed(GIT_FORMATS, text) || (is_inline && !text.contains("%G"))
}

fn parse_flag(entry: &'static str) -> (&'static str, FlagValue) {
    match entry.split_once('=') {
        None => (entry, FlagValue::Nothing),
        Some((flag, "…")) => (flag, FlagValue::Attached),
        Some((flag, "N")) => (flag, FlagValue::Number),
        Some((flag, "C")) => (flag, FlagValue::Character),
        Some((flag, "%")) => (flag, FlagValue::Format),
        Some((flag, _)) => (flag, FlagValue::Text),
    }
}
