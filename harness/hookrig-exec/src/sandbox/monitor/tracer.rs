//! The trace of each job in this supervisor: what it starts, reads, writes, looks for and tries to reach.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::caller::Caller;
use super::calls::{ChangeKind, FileOperation};
use crate::sandbox::Restrictions;
use crate::scratch_area::locked;
use hookrig_core::engine::path::normalize;
use hookrig_core::text::is_listed;
use hookrig_core::trace::{Refusal, RefusalKind, RunActivity};

/// How many entries of one kind a job's trace keeps, and how many arguments of one command.
const MOST_ENTRIES: usize = 512;
const MOST_ARGUMENTS: usize = 48;

/// Programs that do what their arguments or their script say, and nothing of their own accord.
const INTERPRETERS: &str =
    "sh bash dash zsh python node bun deno ruby perl php env timeout xargs nohup setsid nice";

/// Directories of packages and caches. Interpreters read there all the time.
const NOT_ITS_OWN: [&str; 4] = ["node_modules", "site-packages", "__pycache__", ".cache"];
const SYSTEM: [&str; 7] = ["/usr", "/lib", "/lib64", "/etc", "/proc", "/sys", "/dev"];

/// By the process group that each job leads.
static JOBS: Mutex<BTreeMap<i32, RunActivity>> = Mutex::new(BTreeMap::new());

/// Notes the system calls of one case.
pub struct Tracer {
    /// The case's own directory.
    root: PathBuf,
    /// The job of each thread that has been seen.
    jobs: HashMap<i32, i32>,
    /// Whether a thread runs a handler's own code, until it starts another program.
    runs_own_code: HashMap<i32, bool>,
    /// The last program that a thread did not find in a directory of programs.
    last_miss: HashMap<i32, PathBuf>,
    /// The files that a job has made and then removed or renamed, each after that job.
    temporary: HashSet<(Option<i32>, String)>,
}

impl Tracer {
    /// None unless the case is confined, and is to be traced.
    pub fn for_case(restrictions: &Restrictions) -> Option<Self> {
        Some(Self {
            root: restrictions.traces.clone()?,
            jobs: HashMap::new(),
            runs_own_code: HashMap::new(),
            last_miss: HashMap::new(),
            temporary: HashSet::new(),
        })
    }

    pub fn note(&mut self, access: &FileOperation, caller: &Caller) {
        match access {
            FileOperation::Run(program, arguments) => self.note_run(program, *arguments, caller),
            FileOperation::Look(path) if is_in_a_bin(path) => self.note_search(path, caller),
            FileOperation::Look(path) => self.note_read(path, false, caller),
            FileOperation::Read(path) => self.note_read(path, true, caller),
            FileOperation::File(change, path) => self.note_change(*change, path, caller),
            _ => {}
        }
    }

    /// Notes the address that a call was refused, or the name in the DNS query that it sends.
    pub fn note_network(&mut self, refusal: Option<&Refusal>, sent: &[u8], caller: &Caller) {
        let address = refusal.filter(|refusal| {
            matches!(refusal.kind, RefusalKind::Connection | RefusalKind::Socket)
        });
        let Some(host) = queried_name(sent).or(address.map(|own| own.target.clone())) else {
            return;
        };
        self.change(caller, |job| {
            // A resolver that gets no answer tries the name again in each of its search domains.
            let is_a_retry = |known: &String| host.starts_with(&format!("{known}."));
            if !job.hosts.iter().any(is_a_retry) && job.hosts.len() < MOST_ENTRIES {
                job.hosts
                    .retain(|known| !known.starts_with(&format!("{host}.")));
                job.hosts.insert(host);
            }
        });
    }

    fn note_run(&mut self, program: &Path, arguments: u64, caller: &Caller) {
        // Even a job whose program cannot be started has a trace.
        self.change(caller, |_| {});
        if is_in_a_bin(program) {
            self.note_search(program, caller);
        } else if !program.exists() {
            self.note_read(program, true, caller);
        }
        if program.is_file() && self.runs_own_code(caller) {
            let mut words = caller.strings(arguments, MOST_ARGUMENTS);
            words.splice(..words.len().min(1), [text(program)]);
            self.change(caller, |job| {
                if job.commands.len() < MOST_ENTRIES {
                    job.commands.push(words);
                }
            });
        }
        if program.is_file() {
            self.runs_own_code.remove(&caller.id());
        }
    }

    /// A search of `PATH` shows as the same name being tried in one directory after another.
    fn note_search(&mut self, path: &Path, caller: &Caller) {
        let Some(name) = path.file_name().filter(|_| self.runs_own_code(caller)) else {
            return;
        };
        let is_there = path.exists();
        let earlier = self.last_miss.insert(caller.id(), path.into());
        if is_there || earlier.is_some_and(|own| own != path && own.ends_with(name)) {
            self.change(caller, |job| {
                *job.sought_programs.entry(text(name.as_ref())).or_default() |= is_there;
            });
        } else {
            self.note_read(path, false, caller);
        }
    }

    fn note_read(&mut self, path: &Path, is_opened: bool, caller: &Caller) {
        let is_inside = path.starts_with(&self.root);
        if !is_inside && (!is_opened || is_of_the_system(path)) {
            return;
        }
        let name = text(&normalize(path));
        if is_incidental(path, &self.root) {
            return;
        }
        let is_missing = !path.exists();
        if is_missing || (is_inside && is_opened && path.is_file()) {
            self.change(caller, |job| {
                let files = if is_missing {
                    &mut job.missing_files
                } else {
                    &mut job.read
                };
                if files.len() < MOST_ENTRIES {
                    files.insert(name);
                }
            });
        }
    }

    fn note_change(&mut self, change: ChangeKind, path: &Path, caller: &Caller) {
        let name = text(path);
        // bash opens the terminal whenever it starts, but not as a redirection does.
        let is_for_the_terminal =
            path == Path::new("/dev/tty") && change == ChangeKind::CreateOrWrite;
        let is_a_stream =
            (path.starts_with("/dev") && !is_for_the_terminal) || path.starts_with("/proc");
        if is_a_stream || change == ChangeKind::Metadata || is_incidental(path, &self.root) {
            return;
        }
        let exists = path.symlink_metadata().is_ok();
        let mut temporary = std::mem::take(&mut self.temporary);
        self.change(caller, |job| match change {
            _ if job.written.len() + job.removed.len() >= MOST_ENTRIES => {}
            // A file that it made itself was only temporary.
            ChangeKind::Remove if job.written.remove(&name) => {
                temporary.insert((job.process, name));
            }
            // `mv` tries twice where its target exists.
            ChangeKind::Remove if !exists || temporary.contains(&(job.process, name.clone())) => {}
            ChangeKind::Remove => drop(job.removed.insert(name)),
            ChangeKind::Create if exists => {}
            _ => drop(job.written.insert(name)),
        });
        self.temporary = temporary;
    }

    fn change(&mut self, caller: &Caller, edit: impl FnOnce(&mut RunActivity)) {
        let group = || caller.groups().last().copied().unwrap_or_default();
        let job = *self.jobs.entry(caller.id()).or_insert_with(group);
        edit(locked(&JOBS).entry(job).or_insert_with(|| RunActivity {
            process: Some(job),
            ..RunActivity::default()
        }));
    }

    fn runs_own_code(&mut self, caller: &Caller) -> bool {
        let entry = self.runs_own_code.entry(caller.id());
        *entry.or_insert_with(|| is_own_code(&caller.arguments(), &self.root))
    }
}

/// Whether a process with these arguments does what a handler's author wrote. An installed tool
/// does not, and nor does the script of one, such as a version manager's shim.
fn is_own_code(arguments: &[String], root: &Path) -> bool {
    let Some((program, rest)) = arguments.split_first() else {
        return false;
    };
    let is_own = |path: &str| {
        (!path.starts_with('/') || Path::new(path).starts_with(root))
            && !is_incidental(Path::new(path), root)
    };
    let name = program.rsplit('/').next().unwrap_or_default();
    if !is_listed(
        INTERPRETERS,
        name.trim_end_matches(|c: char| !c.is_alphabetic()),
    ) {
        // The supervisor starts the handler's first program.
        let is_the_supervisor = rest.first().is_some_and(|own| own.starts_with("--be-"));
        return is_the_supervisor || (program.contains('/') && is_own(program));
    }
    let script = rest
        .iter()
        .find(|word| !word.starts_with('-') || *word == "-c");
    script.is_none_or(|script| is_own(script))
}

/// The name in a DNS query. None for any other bytes.
fn queried_name(bytes: &[u8]) -> Option<String> {
    // After the id: the flags of a recursive query, one question, and no answer.
    let [_, _, 1, _, 0, 1, 0, 0, 0, 0, _, _, rest @ ..] = bytes else {
        return None;
    };
    let (mut rest, mut labels) = (rest, Vec::new());
    while let [length @ 1..=63, after @ ..] = rest {
        let (label, after) = after.split_at_checked(usize::from(*length))?;
        labels.push(String::from_utf8_lossy(label));
        rest = after;
    }
    (!labels.is_empty()).then(|| labels.join("."))
}

fn is_in_a_bin(path: &Path) -> bool {
    let directory = path.parent().unwrap_or(path);
    ["bin", "sbin", "shims"]
        .iter()
        .any(|name| directory.ends_with(name))
}

fn is_of_the_system(path: &Path) -> bool {
    SYSTEM.iter().any(|top| path.starts_with(top))
}

fn is_incidental(path: &Path, root: &Path) -> bool {
    let inside = path.strip_prefix(root).unwrap_or(path);
    let is_hookrigs = ["stubs", "measured"]
        .iter()
        .any(|top| inside.starts_with(top));
    is_hookrigs
        || inside
            .iter()
            .any(|name| NOT_ITS_OWN.iter().any(|own| name == *own))
}

fn text(path: &Path) -> String {
    path.to_string_lossy().into()
}

/// What the job that leads this group has done so far. None where nothing is traced.
pub fn take_activity_of(group: i32) -> Option<RunActivity> {
    locked(&JOBS).remove(&group)
}

/// What the processes that jobs have left behind have done since.
pub fn take_all_activity() -> Vec<RunActivity> {
    std::mem::take(&mut *locked(&JOBS)).into_values().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_handlers_code_is_told_from_an_installed_tools() {
        let is_own = |line: &str| {
            let words: Vec<_> = line.split(' ').map(String::from).collect();
            is_own_code(&words, Path::new("/case"))
        };
        assert!(is_own("/bin/sh -c /usr/bin/true"));
        assert!(is_own("/opt/python3.12 -u /case/project/guard.py"));
        assert!(is_own("bash hooks/guard.sh"));
        assert!(is_own("/case/project/bin/guard"));
        assert!(!is_own("bash /opt/shims/python3 /case/project/guard.py"));
        assert!(!is_own("node /case/project/node_modules/.bin/eslint"));
        assert!(!is_own("git -C /case/project status"));
    }

    #[test]
    fn only_a_dns_query_gives_a_name() {
        let query = b"id\x01\x20\0\x01\0\0\0\0\0\x01\x03api\x07invalid\0\0\x01\0\x01";
        assert_eq!(queried_name(query).as_deref(), Some("api.invalid"));
        assert_eq!(queried_name(&query[..15]), None);
        assert_eq!(queried_name(b"GET / HTTP/1.1\r\n"), None);
    }
}
