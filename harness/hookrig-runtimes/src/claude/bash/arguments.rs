//! Separating the operands of a well-known command from the values of its flags (bash.paths).
//!
//! The lists are Claude Code's, as observed, and not the programs' own. After a flag that is not
//! listed, as in `head -n 5`, the next word is an operand.

use hookrig_core::text::is_listed;

/// The flags of `find` whose value is a path, besides `-newer` and its `-newerXY` forms.
const FIND_FLAGS_WITH_PATHS: &str =
    "-anewer -cnewer -mnewer -samefile -path -ipath -wholename -iwholename -lname -ilname";

const FIND_FLAGS_WITH_TEXT: &str = "-name -iname -regex -iregex -regextype -type -xtype -user \
    -group -uid -gid -perm -size -printf -fstype -maxdepth -mindepth -mtime -mmin -atime -amin \
    -ctime -cmin -links -inum -used -context -flags -Bmin -Btime -D -fprint -fprint0 -fls";

/// The flags whose value is the next word, and is not a path.
fn flags_with_text(program: &str) -> &'static str {
    match program {
        "grep" | "egrep" | "fgrep" => {
            "-e -A -B -C -m --regexp --after-context --before-context --context --max-count \
             --max-depth --threads --include --exclude --exclude-dir"
        }
        "rg" => {
            "-e -A -B -C -m -t -T -g -r --regexp --after-context --before-context --context \
             --max-count --max-depth --glob --type --type-not --replace"
        }
        "sed" => "-e --expression",
        "awk" => "-e -F -v --source --field-separator --assign",
        // Observed: each takes one word, so the value of an `--arg` is taken for the script.
        "jq" => "-L --library-path --indent --arg --argjson --args --jsonargs",
        "cut" => "-b -c -d -f --bytes --characters --delimiter --fields --output-delimiter",
        "paste" => "-d -f -c --delimiters",
        "sort" => "-t",
        "uniq" => "-f -s -w",
        "column" => {
            "-c -i -l -o -p -r -s -E -H -N -O -R -T -W --separator --output-separator \
             --output-width --table-columns --table-columns-limit --table-hide --table-name \
             --table-noextreme --table-order --table-right --table-truncate --table-wrap --tree \
             --tree-id --tree-parent"
        }
        "cmp" => "--bytes --ignore-initial",
        "comm" => "--output-delimiter",
        "tac" => "-s --separator",
        "fold" => "-w --width",
        "fmt" => "-g -w --goal --prefix --width",
        "expand" | "unexpand" => "-t --tabs",
        "pr" => {
            "-h -l -o -w -D -N -W --columns --date-format --first-line-number --header --indent \
             --length --page-width --width"
        }
        _ => "",
    }
}

/// The flags whose value is a file that is read.
fn flags_with_files(program: &str) -> &'static str {
    match program {
        "grep" | "egrep" | "fgrep" => "-f --file --exclude-from",
        "rg" => "-f --file --ignore-file",
        "sed" => "-f --file",
        "awk" => "-f -E --file --exec",
        "jq" => "-f --from-file",
        "wc" | "sort" => "--files0-from",
        "file" => "--files-from --magic-file",
        "diff" => "--exclude-from --from-file --to-file",
        "hexdump" => "--format-file",
        _ => "",
    }
}

/// The words of a command, grouped by their role.
#[derive(Default)]
struct GroupedWords<'a> {
    flags: Vec<&'a str>,
    operands: Vec<&'a str>,
    /// The values of `flags_with_files`.
    files: Vec<&'a str>,
    /// How many words follow the first operand, if that comes before any `--`.
    after_first_operand: usize,
}

fn group_words(argv: &[String]) -> GroupedWords<'_> {
    let mut grouped = GroupedWords::default();
    let mut words = argv.iter().map(String::as_str);
    let program = words.next().unwrap_or_default();
    while let Some(word) = words.next() {
        if word == "--" {
            grouped.operands.extend(words.by_ref());
        } else if word.starts_with('-') {
            grouped.take_flag(program, word, &mut words);
        } else {
            if grouped.operands.is_empty() {
                grouped.after_first_operand = words.len();
            }
            grouped.operands.push(word);
        }
    }
    grouped
}

impl<'a> GroupedWords<'a> {
    fn take_flag(
        &mut self,
        program: &str,
        word: &'a str,
        rest: &mut impl Iterator<Item = &'a str>,
    ) {
        if let Some((flag, value)) = word.split_once('=') {
            self.flags.push(flag);
            // Observed: `sed --file=NAME` is not checked.
            if is_listed(flags_with_files(program), flag) && program != "sed" {
                self.files.push(value);
            }
            return;
        }
        self.flags.push(word);
        if program == "jq" && is_listed("--rawfile --slurpfile", word) {
            // The name of a variable comes first.
            self.files.extend(rest.nth(1));
        } else if is_listed(flags_with_files(program), word) {
            self.files.extend(rest.next());
        } else if is_listed(flags_with_text(program), word) {
            rest.next();
        }
    }
}

/// The words that are not flags, nor the values of flags.
pub fn positional(argv: &[String]) -> Vec<&str> {
    group_words(argv).operands
}

pub fn files_of_flags(argv: &[String]) -> Vec<&str> {
    group_words(argv).files
}

/// The flags that follow the first operand, and their values. They count as paths too.
pub fn late_flags(argv: &[String]) -> Vec<&str> {
    let grouped = group_words(argv);
    let late = argv[argv.len() - grouped.after_first_operand..].iter();
    late.map(String::as_str)
        .filter(|word| !grouped.operands.contains(word) && *word != "--")
        .collect()
}

/// The operands without the script or pattern, which is the first operand unless a flag gives it.
pub fn after_the_script(argv: &[String]) -> Vec<&str> {
    let grouped = group_words(argv);
    let is_given_by_flag = grouped
        .flags
        .iter()
        .any(|flag| gives_script(&argv[0], flag));
    let scripts = if is_given_by_flag { 0 } else { 1 };
    grouped.operands.into_iter().skip(scripts).collect()
}

fn gives_script(program: &str, flag: &str) -> bool {
    match program {
        // Observed: any flag with one of these letters counts, even `--quiet`.
        "sed" => flag.contains(['e', 'f']),
        "awk" => is_listed("-e -f -E --source --file --exec", flag),
        "jq" => is_listed("-f --from-file", flag),
        _ => is_listed("-e -f --regexp --file", flag),
    }
}

/// The words of a `find` that are not flags, and the values that are paths or patterns of paths.
pub fn named_by_find(argv: &[String]) -> Vec<&str> {
    let mut paths = Vec::new();
    let mut words = argv[1..].iter().map(String::as_str);
    while let Some(word) = words.next() {
        // Observed: even the date after `-newermt` counts as a path.
        if word.starts_with("-newer") || is_listed(FIND_FLAGS_WITH_PATHS, word) {
            paths.extend(words.next());
        } else if is_listed(FIND_FLAGS_WITH_TEXT, word) {
            words.next();
        } else if word == "-fprintf" {
            words.nth(1);
        } else if is_listed("-exec -execdir -ok -okdir", word) {
            // The command that `find` runs is skipped, up to its end.
            words.find(|word| matches!(*word, ";" | "+"));
        } else if word == "--" {
            paths.extend(words.by_ref());
        } else if !word.starts_with('-') && !is_listed("! ( ) ,", word) {
            paths.push(word);
        }
    }
    paths
}
