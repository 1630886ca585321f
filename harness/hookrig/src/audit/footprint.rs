//! What a handler writes, runs and tries to reach, seen by standing a stub before each program that it names.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use crate::inspect::probe::plain_paths;
use crate::inspect::{InspectedHandler, OFTEN_RUN, Setup, inputs};
use hookrig_core::text::{is_listed, shell_quoted};
use hookrig_core::trace::Touched;
use hookrig_exec::process::locate;
use hookrig_runner::case::Stub;

const MOST_STUBS: usize = 40;

/// Programs that only shape text or run the script itself. Nobody needs to be told of them.
const PLUMBING: &str = "awk basename bash cat cut dash date dirname echo egrep env expr false grep \
    head id jq ls mkdir mktemp node od perl printf pwd python python3 readlink realpath ruby sed \
    seq sh sleep sort stat tail tee test time timeout touch tr true uname uniq uv wc which xargs";

/// Where interpreters and package managers keep caches, whatever they run.
const CACHES: [&str; 9] = [
    "/.cache/",
    "/.cargo/registry/",
    "/.rustup/",
    "/.npm/",
    "__pycache__",
    "node-compile-cache",
    "/.bun/",
    "/.local/share/uv/",
    "/uv-",
];

/// A script's test of whether a program is installed.
static LOOKED_UP: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?:command -v |which[ (]["']?)([a-z][\w-]+)["']?\s*[)>&|;]"#)
        .expect("a valid pattern")
});

#[derive(Default)]
pub struct Footprint {
    /// In the project.
    pub files: Vec<String>,
    pub outside_files: Vec<String>,
    pub programs: Vec<String>,
    /// Those of `programs` that this machine does not have.
    pub missing_programs: Vec<String>,
    /// The hosts that it gave to a program, if it tried to connect to anything.
    pub hosts: Vec<String>,
    pub has_tried_the_network: bool,
}

/// The handler's setup, made to note all that the handler does beside answering.
pub fn watched(subject: &InspectedHandler) -> Setup {
    let mut setup = subject.setup.clone();
    setup.options.watch = true;
    for (name, stub) in stubs(&subject.source.code()) {
        if !setup.world.stubs.contains_key(&name) {
            setup.options.scratch.spies.push(name.clone());
            setup.world.stubs.insert(name, stub);
        }
    }
    setup
}

pub async fn of(subject: &InspectedHandler<'_>) -> anyhow::Result<Footprint> {
    let is_idle = !subject.runs.iter().any(|run| run.has_effect());
    let most = match (subject.has_answered(), is_idle) {
        (false, _) => 1,
        (true, false) => 3,
        (true, true) => 8,
    };
    let inputs = inputs::representative(subject, most);
    let touched = subject.run_in(&watched(subject), &inputs).await?.touched;
    let programs: BTreeSet<_> = touched.commands.iter().map(|own| own[0].clone()).collect();
    let is_missing =
        |name: &&String| locate(name).is_none() && !subject.setup.world.stubs.contains_key(*name);
    let was_refused = subject
        .runs
        .iter()
        .any(|run| run.refused_connection().is_some());
    let has_tried_the_network = touched.network || was_refused;
    let (outside_files, files) = written(&touched).partition(|file| file.starts_with(['~', '/']));
    Ok(Footprint {
        files,
        outside_files,
        missing_programs: programs.iter().filter(is_missing).cloned().collect(),
        programs: programs.into_iter().collect(),
        hosts: if has_tried_the_network {
            hosts(&touched)
        } else {
            Vec::new()
        },
        has_tried_the_network,
    })
}

pub fn written(touched: &Touched) -> impl Iterator<Item = String> {
    let names = touched.files.keys().map(|name| plain_paths(name));
    names.filter(|name| !CACHES.iter().any(|cache| name.contains(cache)))
}

fn hosts(touched: &Touched) -> Vec<String> {
    let mut hosts = BTreeSet::new();
    for word in touched.commands.iter().flatten() {
        if let Ok(address) = url::Url::parse(word) {
            hosts.extend(address.host_str().map(String::from));
        }
    }
    hosts.into_iter().collect()
}

/// A stub logs its call, and then runs the real program if there is one.
fn stubs(code: &str) -> Vec<(String, Stub)> {
    let looked_up: Vec<_> = LOOKED_UP
        .captures_iter(code)
        .map(|own| own[1].to_owned())
        .collect();
    let words = code.split(|c: char| !c.is_ascii_alphanumeric() && !"_-".contains(c));
    let mut stubs = Vec::new();
    for word in words.collect::<BTreeSet<_>>() {
        if word.len() < 2 || is_listed(PLUMBING, word) || stubs.len() == MOST_STUBS {
            continue;
        }
        let body = match locate(word) {
            Some(real) => format!(r#"exec {} "$@""#, shell_quoted(&real.to_string_lossy())),
            None if is_listed(OFTEN_RUN, word) || looked_up.iter().any(|own| own == word) => {
                String::new()
            }
            None => continue,
        };
        stubs.push((word.into(), Stub::Script(format!("#!/bin/sh\n{body}\n"))));
    }
    stubs
}
