//! What a handler reads, writes, runs and tries to reach, from the traces of its runs.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::Regex;

use crate::inspect::fields::last_name;
use crate::inspect::probe::plain_paths;
use crate::inspect::programs::is_plumbing;
use crate::inspect::source::is_code;
use crate::inspect::stand_in::{REMOTE_HOST, VARIABLE_HOST};
use crate::inspect::{InspectedHandler, Run, StandIn};
use hookrig_core::text::{clip, is_listed, names, shell_quoted};
use hookrig_core::trace::RunActivity;
use std::path::Path;

/// Where interpreters and package managers keep caches, whatever they run.
const CACHES: [&str; 9] = [
    "/.cache/",
    "/.cargo/",
    "/.rustup",
    "/.npm",
    "__pycache__",
    "node-compile-cache",
    "/.bun",
    "/.local/share/uv",
    "/uv-",
];

/// The subcommands of git that change something. The others come last in the inventory.
const CHANGING_GIT: &str =
    "push commit add reset checkout stash clean pull fetch merge rebase tag config update-ref";

static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\bhttps?://([a-z0-9-]+(?:\.[a-z0-9-]+)*\.[a-z]{2,})\b").expect("a valid pattern")
});

/// All that one handler was seen to do beside answering. Paths are as the user would write them.
#[derive(Default)]
pub struct Footprint {
    /// In the project, and where the runtime lets hooks keep their state.
    pub files: Vec<String>,
    pub outside_files: Vec<String>,
    pub removed: Vec<String>,
    pub read: Vec<String>,
    pub exports: BTreeMap<String, String>,
    pub programs: Vec<String>,
    /// One call for each program and subcommand.
    pub commands: Vec<String>,
    /// Each with the first run that tried to reach it.
    pub hosts: BTreeMap<String, Run>,
    /// The further hosts that its source names.
    pub named_hosts: Vec<String>,
}

impl Footprint {
    pub fn of(subject: &InspectedHandler) -> Self {
        let code = subject.source.code();
        let all = |list: fn(&RunActivity) -> &BTreeSet<String>| subject.activities().flat_map(list);
        let (files, outside_files) = shown(all(|own| &own.written))
            .into_iter()
            .partition(|file| is_at_home(subject, file));
        let mut hosts = BTreeMap::new();
        for run in subject.runs.iter().chain(&subject.excused) {
            for host in hosts_of(run) {
                hosts.entry(host).or_insert_with(|| run.clone());
            }
        }
        let named = ADDRESS
            .captures_iter(&code)
            .map(|found| found[1].to_owned());
        let named: BTreeSet<_> = named.filter(|host| !hosts.contains_key(host)).collect();
        let mut programs = subject.tools_started();
        programs.extend(
            subject
                .activities()
                .flat_map(RunActivity::missing_programs)
                .filter(|name| names(&code, name)),
        );
        Self {
            files,
            outside_files,
            removed: shown(all(|own| &own.removed)),
            read: read(subject, &code),
            exports: subject
                .activities()
                .flat_map(|own| own.exports.clone())
                .collect(),
            commands: commands(subject),
            programs: programs
                .into_iter()
                .filter(|name| !is_plumbing(name))
                .map(String::from)
                .collect(),
            hosts,
            named_hosts: named.into_iter().collect(),
        }
    }
}

pub fn is_a_cache(path: &str) -> bool {
    CACHES.iter().any(|cache| path.contains(cache))
}

/// Without caches, git's own files, and the directories that only hold others of them.
fn shown<'a>(paths: impl Iterator<Item = &'a String>) -> Vec<String> {
    static ID: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(
            r"[0-9a-f]{8}(?:-[0-9a-f]{4,12}){4}|[0-9a-f]{8,}|\d[\d_T:-]{2,}\d|hookrig-[\w-]+",
        )
        .expect("a valid pattern")
    });
    let is_gits = |path: &str| path.contains("/.git/") && !path.contains("/.git/hooks/");
    let paths =
        paths.filter(|path| !is_a_cache(path) && !is_gits(path) && !path.contains("/session-env/"));
    let plain = paths.map(|path| {
        plain_paths(
            &path
                .replace("{{home}}/../tmp", "$TMPDIR")
                .replace("/dev/tty", "to the terminal"),
        )
    });
    let plain: BTreeSet<_> = plain
        .map(|path| ID.replace_all(&path, "*").into_owned())
        .collect();
    let holds_another = |path: &str| {
        plain
            .iter()
            .any(|other| other.starts_with(&format!("{path}/")))
    };
    plain
        .iter()
        .filter(|path| !holds_another(path))
        .cloned()
        .collect()
}

/// Whether a file is in the project, the temporary directory, or a directory that is meant for this hook.
fn is_at_home(subject: &InspectedHandler, file: &str) -> bool {
    let plugin = subject.setup.world.plugin_directory();
    let of_state = subject
        .runtime()
        .conventions()
        .state_directories
        .iter()
        .map(|own| format!("~/{own}"));
    !file.starts_with(['~', '/'])
        || of_state
            .chain(plugin)
            .any(|directory| file.starts_with(&directory))
}

fn read(subject: &InspectedHandler, code: &str) -> Vec<String> {
    let reads_the_transcript = |run: &Run| {
        run.payload["transcript_path"]
            .as_str()
            .is_some_and(|path| run.activity().read.contains(path))
    };
    let mut runs = subject.runs.iter().chain(&subject.excused);
    let transcript = runs
        .any(reads_the_transcript)
        .then(|| "the transcript".to_owned());
    let written: BTreeSet<_> = subject.activities().flat_map(|own| &own.written).collect();
    let sought = subject
        .activities()
        .flat_map(|own| own.read.iter().chain(&own.missing_files));
    let is_wanted = |path: &&String| {
        path.starts_with("{{home}}/")
            && names(code, last_name(path))
            && !written.contains(path)
            && !is_code(Path::new(path), "")
    };
    let files = shown(sought.filter(is_wanted)).into_iter();
    transcript
        .into_iter()
        .chain(files.filter(|file| !file.contains("/..") && !is_at_home(subject, file)))
        .collect()
}

fn commands(subject: &InspectedHandler) -> Vec<String> {
    let tools = subject.tools_started();
    let mut kinds = BTreeSet::new();
    let mut commands = Vec::new();
    for (name, arguments) in subject.activities().flat_map(RunActivity::programs) {
        let is_a_subcommand = |word: &&String| {
            !word.starts_with('-') && word.chars().all(|c| c.is_ascii_lowercase() || c == '-')
        };
        let subcommand = arguments
            .iter()
            .find(is_a_subcommand)
            .map_or("", String::as_str);
        if tools.contains(name) && kinds.insert((name, subcommand)) {
            let words = arguments
                .iter()
                .map(|word| shell_quoted(&plain_paths(word)));
            let line = Vec::from_iter([name.to_owned()].into_iter().chain(words)).join(" ");
            let only_looks = name == "git" && !is_listed(CHANGING_GIT, subcommand);
            commands.push((only_looks, clip(&line, 70).into_owned()));
        }
    }
    commands.sort_by_key(|(only_looks, _)| *only_looks);
    commands.into_iter().map(|(_, line)| line).collect()
}

/// A stand-in's host is named after what it stands in for.
fn hosts_of(run: &Run) -> Vec<String> {
    let name = |host: &String| match host.as_str() {
        REMOTE_HOST => "the project's git remote".into(),
        VARIABLE_HOST => {
            let variable = run.input.stand_ins.iter().find(|own| {
                matches!(own, StandIn::Variable { value, .. } if value.contains(VARIABLE_HOST))
            });
            variable.map_or(host.clone(), |variable| {
                format!("the address in {variable}")
            })
        }
        _ => host.clone(),
    };
    let mut hosts: Vec<_> = run.activity().hosts.iter().map(name).collect();
    if hosts.is_empty() && run.refused_connection().is_some() {
        hosts.push("the network".into());
    }
    hosts
}
