//! `not-portable`: a hook needs a program, a flag or a shell feature that stock macOS lacks.
//!
//! What its runs were seen to use is taken away, and it is reported only if it then behaves
//! differently. A script that also has the form for macOS is not played, since that form fails here.

use super::contrast::{self, RunDifference, describe};
use crate::inspect::lines::ScriptLanguage;
use crate::inspect::probe::plain_paths;
use crate::inspect::{InspectedHandler, Run, Setup};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::syntax::wildcard::wildcard;
use hookrig_core::text::{names, shell_quoted};
use hookrig_exec::process::locate;
use hookrig_runner::case::Stub;

/// Programs that macOS does not come with, each with what to use there.
const PROGRAMS: [(&str, &str); 11] = [
    ("timeout", "gtimeout"),
    ("tac", "tail -r"),
    ("shuf", "sort -R"),
    ("flock", "lockf"),
    ("nproc", "sysctl"),
    ("setsid", "nohup"),
    ("wget", "curl"),
    ("numfmt", "gnumfmt"),
    ("pidof", "pgrep"),
    ("getent", "dscl"),
    ("python", "python3"),
];

/// GNU's flags that the program of macOS rejects, as shell patterns, each with what to write there.
const FLAGS: [(&str, &[&str], &str); 7] = [
    (
        "grep",
        &["-P", "-P?", "-P??", "-?P", "-??P", "-?P?", "--perl-regexp"],
        "grep -E",
    ),
    ("sed", &["-i", "--in-place"], "sed -i ''"),
    ("date", &["-d", "--date*"], "date -j"),
    ("stat", &["-c", "-c%*", "--format*", "--printf*"], "stat -f"),
    ("find", &["-printf", "-regextype"], "stat -f"),
    ("xargs", &["-d"], "xargs -0"),
    ("du", &["-b", "-sb"], "du -k"),
];

/// Syntax that came after bash 3.2, each with a text that today's bash rejects in the same way.
const FEATURES: [(&str, &str); 7] = [
    ("declare -A", "declare -Z"),
    ("local -A", "local -Z"),
    ("local -n", "local -Z"),
    ("mapfile ", "mapfile-of-bash-4 "),
    ("readarray ", "readarray-of-bash-4 "),
    (",,}", ";}"),
    ("^^}", ";}"),
];

/// Signs that a script asks which system it is on.
const SYSTEM_TESTS: [&str; 4] = ["Darwin", "darwin", "OSTYPE", "BASH_VERS"];
const MOST_INPUTS: usize = 3;

/// Something that a Mac lacks, and the setup that lacks it too.
struct Absence<'a> {
    /// As the object of a sentence.
    what: String,
    help: String,
    setup: Setup,
    /// The runs that may have used it.
    runs: Vec<&'a Run>,
}

pub async fn review(subject: &InspectedHandler<'_>) -> anyhow::Result<Vec<Diagnostic>> {
    let code = subject.source.code();
    if SYSTEM_TESTS.iter().any(|sign| code.contains(sign)) {
        return Ok(Vec::new());
    }
    let mut found = Vec::new();
    for mut absence in [
        programs(subject, &code),
        flags(subject, &code),
        features(subject),
    ]
    .into_iter()
    .flatten()
    {
        absence
            .runs
            .sort_by_key(|run| (!run.stops(), !run.has_effect()));
        let inputs: Vec<_> = absence
            .runs
            .iter()
            .take(MOST_INPUTS)
            .map(|run| run.input.clone())
            .collect();
        let difference = contrast::find_on(subject, &absence.setup, &inputs).await?;
        found.extend(difference.map(|own| finding(subject, &absence, &own)));
    }
    Ok(found)
}

fn runs_that<'a>(
    subject: &'a InspectedHandler,
    start: impl Fn(&str, &[String]) -> bool,
) -> Vec<&'a Run> {
    let uses = |run: &&Run| {
        run.activity()
            .programs()
            .any(|(name, arguments)| start(name, arguments))
    };
    subject.runs.iter().filter(uses).collect()
}

fn with_stub(subject: &InspectedHandler, name: &str, stub: Stub) -> Setup {
    let mut setup = subject.setup.clone();
    setup.world.stubs.insert(name.into(), stub);
    setup
}

fn programs<'a>(subject: &'a InspectedHandler, code: &str) -> Vec<Absence<'a>> {
    let first_lines = subject
        .source
        .files
        .iter()
        .filter_map(|file| file.text.lines().next());
    let text = format!("{code}\n{}", Vec::from_iter(first_lines).join("\n"));
    let absence = |(program, other): (&str, &str)| {
        let runs = runs_that(subject, |name, _| name == program);
        let has_the_form_for_macos =
            ["gtimeout", "tail -r", "sysctl", "gnumfmt"].contains(&other) && code.contains(other);
        (!runs.is_empty() && names(&text, program) && !has_the_form_for_macos).then(|| Absence {
            what: format!("the program {program}"),
            help: format!("Do without {program}, or fall back on `{other}` where it is missing."),
            setup: with_stub(subject, program, Stub::Missing),
            runs,
        })
    };
    PROGRAMS.into_iter().filter_map(absence).collect()
}

fn flags<'a>(subject: &'a InspectedHandler, code: &str) -> Vec<Absence<'a>> {
    let absence = |(program, flags, other): (&str, &[&str], &str)| {
        let is_gnus = |word: &&String| flags.iter().any(|flag| fits(flag, word));
        let runs = runs_that(subject, |name, arguments| {
            name == program && arguments.iter().any(|word| is_gnus(&word))
        });
        let calls = runs
            .first()?
            .activity()
            .programs()
            .filter(|(name, _)| *name == program);
        let flag = calls.flat_map(|(_, arguments)| arguments).find(is_gnus)?;
        let has_the_form_for_macos =
            program != "grep" && (code.contains(other) || code.contains(&format!("{program} -v")));
        let real = shell_quoted(
            &locate(program)
                .filter(|_| !has_the_form_for_macos)?
                .to_string_lossy(),
        );
        let script = format!(
            "#!/bin/sh\nfor word; do case $word in {}) echo \"{program}: illegal option $word\" >&2; exit 2;; esac; done\nexec {real} \"$@\"\n",
            flags.join("|")
        );
        Some(Absence {
            what: format!("`{program} {flag}` as GNU has it"),
            help: format!("On macOS, use `{other}`."),
            setup: with_stub(subject, program, Stub::Script(script)),
            runs,
        })
    };
    FLAGS.into_iter().filter_map(absence).collect()
}

/// Whether a word fits a shell pattern that has one `*` at its end, or some `?`.
fn fits(pattern: &str, word: &str) -> bool {
    let is_alike = pattern.len() == word.len()
        && pattern
            .chars()
            .zip(word.chars())
            .all(|(a, b)| a == b || a == '?');
    is_alike || wildcard(pattern, word)
}

fn features<'a>(subject: &'a InspectedHandler) -> Vec<Absence<'a>> {
    let coverage = subject.coverage.borrow();
    let scripts = coverage
        .started_scripts()
        .filter(|own| own.language == ScriptLanguage::Shell && !own.path.is_empty());
    let mut found = Vec::new();
    for script in scripts {
        let statements = || script.statements.iter().map(|own| script.text_of(own));
        for (feature, rejected) in FEATURES
            .into_iter()
            .filter(|(own, _)| statements().any(|text| text.contains(own)))
        {
            let mut setup = subject.setup.clone();
            setup.world.files.insert(
                plain_paths(&script.path),
                script.text.replace(feature, rejected).into(),
            );
            let shown = if feature.ends_with('}') {
                format!("${{name{feature}")
            } else {
                feature.trim().into()
            };
            found.push(Absence {
                what: format!("`{shown}`, which came with bash 4"),
                help: "macOS has bash 3.2. Write it for that.".into(),
                setup,
                runs: subject
                    .runs
                    .iter()
                    .filter(|run| run.stops() || run.reached_new_lines)
                    .collect(),
            });
        }
    }
    found
}

fn finding(
    subject: &InspectedHandler,
    absence: &Absence,
    difference: &RunDifference,
) -> Diagnostic {
    let RunDifference {
        as_it_is,
        otherwise,
    } = difference;
    let text = format!(
        "stock macOS lacks {}. On `{}` it {} here, but without that it {}",
        absence.what,
        as_it_is.input.title,
        describe(as_it_is),
        describe(otherwise)
    );
    let what = Diagnostic::new(subject.clauses().shell.clone(), text, &absence.help);
    subject.finding(
        RuleId::NotPortable,
        Severity::Warning,
        what.sharing_cause(&absence.what),
    )
}
