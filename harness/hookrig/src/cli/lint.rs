//! `hookrig lint`.

use std::path::{Path, PathBuf};

use super::review::Review;
use super::{Status, output};
use crate::inspect::findings::Ignores;
use crate::inspect::target::{self, Target};
use crate::lint::{self, fix};
use hookrig_exec::disk::shown;
use hookrig_runner::report::{Format, Report};

#[derive(Debug, clap::Args)]
pub struct LintArgs {
    /// Projects, plugin directories or settings files [default: the current plugin or project]
    paths: Vec<PathBuf>,
    /// Read your own and the managed settings too, with installed plugins
    #[arg(long)]
    user: bool,
    /// Apply the safe edits, and report what is left. A safe edit deactivates nothing, and activates nothing that can decide a call
    #[arg(long)]
    fix: bool,
    /// Apply the unsafe edits too, and list what each activates
    #[arg(long, requires = "fix")]
    unsafe_fixes: bool,
    /// Print the edits as a diff, and change no file
    #[arg(long, requires = "fix")]
    dry_run: bool,
    /// Pass over a directory that has no settings and no plugin
    #[arg(long)]
    if_present: bool,
    #[command(flatten)]
    review: Review,
}

pub fn main(args: &LintArgs) -> anyhow::Result<Status> {
    let paths = args.paths_or_default()?;
    let mut report = Report::new("Lint");
    if let [only] = &paths[..] {
        report.subject = hookrig_runner::report::TestSubject::of_project(only);
    }
    let mut targets = Vec::new();
    for path in &paths {
        targets.extend(args.targets_in(path, &mut report)?);
    }
    report.follow(targets.iter().map(|target| target.runtime));
    let ignores = args.review.own_ignores(&paths)?;
    let baseline = args.review.baseline()?;
    if args.fix {
        args.apply_fixes(&targets, &ignores, &mut report)?;
    }
    let found = targets
        .iter()
        .flat_map(|target| lint::lint(target, args.user))
        .chain(
            paths
                .iter()
                .flat_map(|path| target::marketplace_faults(path)),
        );
    super::review::add_findings(&mut report, found.collect(), &targets, &ignores, baseline);
    args.review.output.finish(&report)
}

impl LintArgs {
    fn paths_or_default(&self) -> anyhow::Result<Vec<PathBuf>> {
        if !self.paths.is_empty() {
            return Ok(self.paths.clone());
        }
        Ok(vec![target::current_setup(self.review.runtime)?])
    }

    fn targets_in(&self, path: &Path, report: &mut Report) -> anyhow::Result<Vec<Target>> {
        if self.user {
            return target::find_on_the_machine(path, self.review.runtime);
        }
        if !self.if_present {
            return target::find(path, self.review.runtime);
        }
        let targets = target::find_any(path, self.review.runtime)?;
        if targets.is_empty() {
            report.note(format!(
                "there are no settings and no plugin in `{}`, so nothing was checked there",
                shown(path)
            ));
        }
        Ok(targets)
    }

    fn apply_fixes(
        &self,
        targets: &[Target],
        ignores: &Ignores,
        report: &mut Report,
    ) -> anyhow::Result<()> {
        let options = fix::FixOptions {
            user: self.user,
            unsafe_fixes: self.unsafe_fixes,
            is_wanted: &|found| !ignores.covers(found),
        };
        let fixed = fix::fix(targets, &options)?;
        if fixed.is_empty() {
            report.note("nothing to fix");
        }
        for file in fixed {
            let name = shown(&file.file);
            for risk in &file.risks {
                report.note(format!("an unsafe fix in {name} {risk}"));
            }
            if !self.dry_run {
                file.save()?;
                report.note(format!("fixed {name}"));
                continue;
            }
            report.note(format!("--fix would change {name}"));
            // The other formats have the edits among the findings.
            if self.review.output.format == Format::Text {
                output::say(&(file.diff() + "\n"))?;
            }
        }
        Ok(())
    }
}
