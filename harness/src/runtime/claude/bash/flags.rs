//! The commands that are read-only with certain flags, and those flags.

use std::sync::LazyLock;

/// A line names a command, and after a colon its flags. A flag that takes a value ends in `=`, or in `=…` if that must be attached.
/// `OPERANDS` means that other words may follow, and `LISTED` that they may after `-l` or `--list`.
const TABLE: &str = include_str!("flags.txt");

struct Row {
    command: Vec<&'static str>,
    flags: Vec<&'static str>,
}

/// What `xargs` may run.
const XARGS_TARGETS: [&str; 8] = [
    "echo", "printf", "grep", "egrep", "fgrep", "wc", "head", "tail",
];

pub fn accept(argv: &[String]) -> bool {
    static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
        let rows = TABLE.lines().filter_map(|line| line.split_once(':'));
        rows.map(|(command, flags)| Row {
            command: command.split(' ').collect(),
            flags: flags.split_whitespace().collect(),
        })
        .collect()
    });
    let named = ROWS.iter().filter(|row| {
        argv.len() >= row.command.len()
            && row
                .command
                .iter()
                .zip(argv)
                .all(|(name, word)| name == word)
    });
    named
        .max_by_key(|row| row.command.len())
        .is_some_and(|row| row.accepts(&argv[row.command.len()..]))
}

impl Row {
    fn has(&self, flag: &str) -> bool {
        self.flags.contains(&flag)
    }

    fn takes_a_value(&self, flag: &str) -> bool {
        self.flags
            .iter()
            .any(|known| known.strip_suffix('=') == Some(flag))
    }

    fn accepts(&self, words: &[String]) -> bool {
        let lists = self.has("LISTED") && words.iter().any(|word| word == "-l" || word == "--list");
        let (takes_operands, mut words) = (self.has("OPERANDS") || lists, words.iter());
        while let Some(word) = words.next() {
            let accepted = match word.strip_prefix('-').filter(|rest| !rest.is_empty()) {
                None if self.command == ["xargs"] => return XARGS_TARGETS.contains(&word.as_str()),
                None if self.command == ["date"] => word.starts_with('+'),
                None if self.command == ["ps"] => !word.contains('e'),
                None => takes_operands,
                Some("-") => return takes_operands,
                Some(_) if self.takes_a_value(word) => words.next().is_some() || self.has(word),
                Some(_) if self.has(word) => true,
                Some(rest) if rest.starts_with('-') => {
                    word.split_once('=').is_some_and(|(flag, _)| {
                        self.takes_a_value(flag) || self.has(&format!("{flag}=…"))
                    })
                }
                Some(rest) if rest.bytes().all(|byte| byte.is_ascii_digit()) => {
                    self.command[0] == "git"
                }
                Some(rest) => self.accepts_bundle(rest),
            };
            if !accepted {
                return false;
            }
        }
        true
    }

    /// Short flags run together, or one with its number attached, which only the grep family takes.
    fn accepts_bundle(&self, letters: &str) -> bool {
        let flag = letters.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_attached = flag != letters
            && self.takes_a_value(&format!("-{flag}"))
            && (self.command[0].ends_with("grep") || self.command == ["rg"]);
        is_attached
            || letters
                .chars()
                .all(|letter| self.has(&format!("-{letter}")))
    }
}
