//! What a handler looked for and did not find, and the stand-ins to try for it.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

use crate::inspect::fields::{self, last_name};
use crate::inspect::source::{extension, is_code};
use crate::inspect::stand_in::VARIABLE_HOST;
use crate::inspect::{InspectedHandler, Run, StandIn, inputs, probe, programs};
use hookrig_core::text::{is_listed, names};
use hookrig_exec::process::locate;

/// `$NAME` in shell, and the ways of Python and JavaScript to read a variable.
static VARIABLE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?:\$\{?|\benv\.|(?:environ(?:\.get)?|getenv|\benv(?:\.get)?)[(\[]\s*["'])([A-Z][A-Z0-9_]{1,60})\b"#;
    Regex::new(pattern).expect("a valid pattern")
});

/// The first word that is compared with on the rest of a line.
static COMPARED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"^[^=\n]{0,40}(?:[=!]==?| = | in [(\[{])\s*["']?([\w.-]+)"#)
        .expect("a valid pattern")
});

/// Variables that every shell has, or that say something about the machine.
const OF_THE_MACHINE: &str = "HOME PATH PWD OLDPWD TMPDIR TMP TEMP USER USERNAME LOGNAME SHELL LANG IFS \
    RANDOM SECONDS LINENO PPID UID EUID OSTYPE HOSTNAME REPLY OPTARG OPTIND PIPESTATUS FUNCNAME \
    USERPROFILE APPDATA LOCALAPPDATA";
/// The last words of the names of variables that hold a place, an address, and a secret.
const PLACES: &str = "DIR ROOT PATH FILE HOME DATA";
const ADDRESSES: &str = "URL URI ENDPOINT WEBHOOK HOST SERVER DSN";
const SECRETS: &str = "KEY TOKEN SECRET PASSWORD ID TOPIC";

/// A hook that serves several agents tells them apart by such variables, and then rightly answers in another's format.
const OTHER_AGENTS: &str =
    "COPILOT CURSOR CODEX GEMINI OPENCODE WINDSURF QWEN KIMI KIRO CLINE FACTORY DROID VSCODE";

/// The key of a `key: value` line that a script searches for.
static LINE_KEY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"['"/]\^([a-z_]+):"#).expect("a valid pattern"));

/// Stand-ins that are tried together.
pub type Supply = Vec<StandIn>;

/// What is worth trying whatever a run looked for: the variables that the source reads, and each mode.
pub fn of_source(subject: &InspectedHandler, code: &str) -> Vec<Supply> {
    let variables = variables(subject, code);
    let is_an_account = |own: &&StandIn| matches!(own, StandIn::Variable { value, .. } if value.contains("stand-in"));
    // A script that sends something often needs an address and a key, and tests for both at once.
    let accounts: Vec<_> = variables.iter().filter(is_an_account).cloned().collect();
    let mut supplies = Vec::from_iter((accounts.len() > 1).then_some(accounts));
    supplies.extend(variables.into_iter().map(|own| vec![own]));
    supplies
}

/// The other modes, for a handler that may look at the mode.
pub fn modes(subject: &InspectedHandler, code: &str) -> Vec<Supply> {
    let is_opaque = !subject.tools_started().is_empty() || !subject.unmeasured_files().is_empty();
    if !(code.contains("ermission_mode")
        || code.contains("ermissionMode")
        || (is_opaque && subject.guards_calls()))
    {
        return Vec::new();
    }
    let modes = subject.runtime().profile().modes.iter();
    let others = modes.filter(|mode| {
        subject
            .setup
            .world
            .mode
            .as_deref()
            .unwrap_or(subject.setup.predictable_mode())
            != **mode
    });
    others.map(|mode| vec![StandIn::Mode(mode)]).collect()
}

fn variables(subject: &InspectedHandler, code: &str) -> Vec<StandIn> {
    let mut seen = BTreeSet::new();
    let mut found = Vec::new();
    for groups in VARIABLE.captures_iter(code) {
        let name = groups.get(1).map_or("", |name| name.as_str());
        let has = |kinds| name.split('_').any(|word| is_listed(kinds, word));
        let is_given = subject.handler.env.contains_key(name)
            || subject.config.env.contains_key(name)
            || subject.setup.world.env.contains_key(name);
        let is_of_the_machine = is_listed(OF_THE_MACHINE, name) || name.starts_with("BASH");
        let is_a_place = is_listed(PLACES, name.rsplit('_').next().unwrap_or(name));
        if !seen.insert(name)
            || is_given
            || is_of_the_machine
            || is_a_place
            || (groups[0].starts_with('$') && is_assigned(code, name))
        {
            continue;
        }
        let value = match COMPARED.captures(&code[groups.get_match().end()..]) {
            _ if has(ADDRESSES) => format!("https://{VARIABLE_HOST}/"),
            _ if has(SECRETS) => "stand-in-0123456789abcdef".into(),
            _ if has(OTHER_AGENTS) => continue,
            Some(compared) => compared[1].into(),
            None => "1".into(),
        };
        found.push(StandIn::Variable {
            name: name.into(),
            value,
        });
    }
    found
}

/// Whether a shell script sets the variable itself, other than to give it a default.
fn is_assigned(code: &str, name: &str) -> bool {
    let sets = |line: &&str| {
        let is_a_loop = line.contains("read ") || line.contains(&format!("for {name} "));
        names(line, name) && (is_a_loop || line.contains(&format!("{name}=")))
    };
    let keeps =
        |line: &str| line.contains(&format!("${{{name}:")) || line.matches(name).count() > 1;
    code.lines().find(sets).is_some_and(|line| !keeps(line))
}

/// A stub for each program that the run lacked, and for each whose result may keep it from going on.
pub fn programs(subject: &InspectedHandler, run: &Run, code: &str) -> Vec<Supply> {
    let activity = run.activity();
    let mut wanted: Vec<_> = activity.missing_programs().collect();
    if activity.process.is_none() {
        let named = programs::OFTEN_RUN
            .split_whitespace()
            .filter(|name| names(code, name));
        wanted.extend(named.filter(|name| locate(name).is_none()));
    }
    let tools = subject.tools_started().into_iter();
    wanted.extend(tools.filter(|name| *name != "git" && activity.has_started(name)));
    wanted.retain(|name| {
        !programs::is_plumbing(name)
            && names(code, name)
            && !subject.setup.world.stubs.contains_key(*name)
    });
    let stub = |name: &str, fails| {
        vec![StandIn::Program {
            name: name.into(),
            fails,
        }]
    };
    wanted
        .into_iter()
        .flat_map(|name| [stub(name, false), stub(name, true)])
        .collect()
}

/// A repository if the run started git, and each file that it looked for by a name in its source.
pub fn files(subject: &InspectedHandler, run: &Run, code: &str) -> Vec<Supply> {
    let mut found = Vec::new();
    if run.activity().has_started("git") {
        let mut files = vec![inputs::source_file(subject)];
        files.extend(
            inputs::files(subject)
                .into_iter()
                .filter(|own| own.contains('.') && !own.starts_with(".git"))
                .take(5),
        );
        files.dedup();
        found.extend(
            ["main", "feature/parser"].map(|branch| StandIn::Repository {
                branch,
                files: files.clone(),
            }),
        );
    }
    for path in missing_files(run, code) {
        let file = |path: String, text: String| StandIn::File { path, text };
        match extension(Path::new(&path)).as_str() {
            _ if is_code(Path::new(&path), "") => found.push(file(path, "#!/bin/sh\n".into())),
            "json" => found.extend([
                file(path.clone(), "{}\n".into()),
                file(path, switched_on(code)),
            ]),
            "" => found.extend([
                file(path.clone(), "1\n".into()),
                file(format!("{path}/notes.md"), "notes\n".into()),
            ]),
            _ => found.push(file(path, notes(code))),
        }
    }
    found.into_iter().map(|own| vec![own]).collect()
}

/// The files of the project and the home that the run looked for, and that its source names. Each is
/// written as under a case's `files`.
pub fn missing_files(run: &Run, code: &str) -> Vec<String> {
    let is_wanted = |path: &&String| {
        let is_gits = path.ends_with("/.git") || path.contains("/.git/");
        let is_its_own_output = run
            .activity()
            .written
            .iter()
            .any(|own| own.starts_with(&format!("{path}/")));
        path.starts_with("{{")
            && !path.contains("/..")
            && !is_gits
            && !is_its_own_output
            && names(code, last_name(path))
    };
    let paths = run.activity().missing_files.iter().filter(is_wanted);
    paths.map(|path| probe::plain_paths(path)).collect()
}

/// A settings file in which every field that the source reads is true.
fn switched_on(code: &str) -> String {
    let fields: Value = fields::read_by(code)
        .into_iter()
        .take(60)
        .map(|name| (name, json!(true)))
        .collect();
    format!("{fields}\n")
}

/// A page whose front matter has each key that the source searches for. The numbers rise, since a
/// count is usually read before its limit.
fn notes(code: &str) -> String {
    let keys = LINE_KEY.captures_iter(code).zip(1..);
    let mut seen = BTreeSet::new();
    let keys = keys.filter(|(key, _)| seen.insert(key[1].to_owned()));
    let lines: String = keys
        .map(|(key, number)| format!("{}: {number}\n", &key[1]))
        .collect();
    if lines.is_empty() {
        "notes\n".into()
    } else {
        format!("---\n{lines}---\nnotes\n")
    }
}
