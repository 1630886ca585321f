//! Telling safe edits from unsafe ones, by loading the setup with and without them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::drafts::{Drafts, real_path};
use super::faults::is_structural;
use super::risks::{EditedFile, Reload, Risk};
use crate::inspect::target::LoadedTarget;
use crate::inspect::target::{self, Home, Target};
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::engine::host::Disk;
use hookrig_core::settings::Config;
use hookrig_runtimes::RuntimeId;

/// How many risks a finding's help names. The JSON has them all.
const MOST_NAMED: usize = 3;

/// One way in which an edited file gets loaded.
struct Reader {
    target: Target,
    /// Whether the file is set up for this runtime, which may otherwise only happen to read it.
    is_intended: bool,
    before: Config,
}

/// Gives each finding the risks of its edits. Drops the edits of a file that is not UTF-8, where
/// their offsets would be wrong.
pub fn classify(setup: &LoadedTarget, found: &mut [Diagnostic]) {
    let mut by_file: BTreeMap<PathBuf, Vec<&mut Diagnostic>> = BTreeMap::new();
    for finding in found.iter_mut().filter(|one| !one.edits.is_empty()) {
        let file = finding.place.as_ref().map(|place| place.file.clone());
        let file = file.unwrap_or_default();
        by_file.entry(file).or_default().push(finding);
    }
    for (file, findings) in by_file {
        let Some(text) = setup.text(&file) else {
            findings.into_iter().for_each(|one| one.edits.clear());
            continue;
        };
        let readers = readers(setup, &file);
        // Edits to values are tried all at once, since a load for each would take quadratic time.
        let (structural, values): (Vec<_>, Vec<_>) =
            findings.into_iter().partition(|one| is_structural(one));
        let batches = structural.into_iter().map(|one| vec![one]).chain([values]);
        for batch in batches.filter(|batch| !batch.is_empty()) {
            let edits = batch.iter().flat_map(|one| one.edits.clone()).collect();
            let edited = EditedFile::new(real_path(&file), &text, edits);
            assign(risks(setup, &readers, &edited), batch);
        }
    }
}

/// Every runtime with the whole project or plugin, and with the file alone where it lies alone.
/// The target's own runtime always gets the file alone too: another file's switch may hide its handlers.
fn readers(setup: &LoadedTarget, file: &Path) -> Vec<Reader> {
    let own = setup.target.runtime;
    let others = RuntimeId::shipping().filter(|id| *id != own);
    let mut readers = Vec::new();
    for runtime in std::iter::once(own).chain(others) {
        let is_alone = setup.target.home == Home::Unknown;
        let whole = (!is_alone).then_some(None);
        let alone = (is_alone || runtime == own).then(|| Some(file.to_owned()));
        for named in whole.into_iter().chain(alone) {
            let target = Target {
                runtime,
                file: named,
                ..setup.target.clone()
            };
            readers.push(Reader {
                is_intended: runtime == own || is_set_up_for(&target, file, setup.disk),
                before: target.config_on(&setup.layout, setup.disk),
                target,
            });
        }
    }
    readers
}

fn is_set_up_for(target: &Target, file: &Path, disk: &dyn Disk) -> bool {
    let runtime = target.runtime.runtime();
    match &target.home {
        Home::Project(root) => target::is_project(root, target.runtime),
        Home::Plugin(root) => {
            let plugins = runtime.conventions().plugins.as_ref();
            plugins.is_some_and(|plugins| disk.kind(&root.join(plugins.manifest)).is_some())
        }
        Home::Unknown => {
            let mut names = runtime.profile().settings.iter();
            names.any(|(_, name)| Path::new(name).file_name() == file.file_name())
        }
    }
}

fn risks(setup: &LoadedTarget, readers: &[Reader], edited: &EditedFile) -> Vec<Risk> {
    let mut drafts = Drafts::over(setup.disk);
    drafts.set(&edited.path, edited.text.clone());
    let mut seen = HashSet::new();
    let mut risks = Vec::new();
    for reader in readers {
        let runtime = reader.target.runtime.runtime();
        let reload = Reload {
            setup,
            runtime,
            is_intended: reader.is_intended,
            edited,
            before: &reader.before,
            after: &drafts.config(&reader.target, &setup.layout),
        };
        for mut risk in reload.risks() {
            if !seen.insert(risk.clone()) {
                continue;
            }
            if reader.target.runtime != setup.target.runtime {
                risk.text += &format!(" (in {})", runtime.profile().title);
            }
            risks.push(risk);
        }
    }
    risks
}

/// A risk goes to the findings at its handler or rule. If there is none, it goes to them all.
fn assign(risks: Vec<Risk>, mut batch: Vec<&mut Diagnostic>) {
    let mut by_offset: HashMap<usize, Vec<usize>> = HashMap::new();
    for (index, finding) in batch.iter().enumerate() {
        if let Some(span) = finding.place.as_ref().and_then(|place| place.span.as_ref()) {
            by_offset.entry(span.value.start).or_default().push(index);
        }
    }
    for risk in risks {
        let at_the_place = risk.offsets.iter().filter_map(|at| by_offset.get(at));
        let mut causes: Vec<usize> = at_the_place.flatten().copied().collect();
        if causes.is_empty() {
            causes.extend(0..batch.len());
        }
        for index in causes {
            batch[index].edit_risks.push(risk.text.clone());
        }
    }
    for finding in batch {
        let Some(help) = unsafe_help(&finding.edit_risks) else {
            continue;
        };
        // Findings that differ only in their risks still have one cause.
        let cause = format!("{}\n{}", finding.why.text, finding.help);
        finding.cause.get_or_insert(cause);
        finding.help += &help;
    }
}

fn unsafe_help(risks: &[String]) -> Option<String> {
    let (named, rest) = risks.split_at(risks.len().min(MOST_NAMED));
    let mut list = named.join("; ");
    if !rest.is_empty() {
        list += &format!("; and {} more", rest.len());
    }
    (!named.is_empty())
        .then(|| format!(" --fix leaves this to you, or to --unsafe-fixes: it {list}."))
}
