//! `hookrig lint`.

use std::path::PathBuf;

use super::review::Review;
use super::{Status, output};
use crate::exec::disk::shown;
use crate::findings::Ignores;
use crate::lint::{self, fix};
use crate::report::{Format, Report};
use crate::target::{self, Target};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Projects, plugin folders or settings files [default: the current plugin or project]
    paths: Vec<PathBuf>,
    /// Read your own home settings too
    #[arg(long)]
    user: bool,
    /// Apply the edits that are certain and allow nothing new, and report what is left
    #[arg(long)]
    fix: bool,
    /// Print the edits as a diff, and change no file
    #[arg(long, requires = "fix")]
    dry_run: bool,
    #[command(flatten)]
    review: Review,
}

pub fn main(args: &Args) -> anyhow::Result<Status> {
    let paths = args.paths_or_default()?;
    let mut targets = Vec::new();
    for path in &paths {
        targets.extend(target::find(path, args.review.runtime)?);
    }
    let mut report = Report::new("Lint");
    let ignores = args.review.own_ignores(&paths)?;
    let baseline = args.review.baseline()?;
    if args.fix {
        args.mend(&targets, &ignores, &mut report)?;
    }
    let found = targets
        .iter()
        .flat_map(|target| lint::lint(target, args.user));
    super::review::add_findings(&mut report, found.collect(), &targets, &ignores, baseline);
    args.review.output.finish(&report)
}

impl Args {
    fn paths_or_default(&self) -> anyhow::Result<Vec<PathBuf>> {
        if !self.paths.is_empty() {
            return Ok(self.paths.clone());
        }
        let project = super::explain::current_project()?;
        let here = std::env::current_dir()?;
        match target::plugin_around(&here, self.review.runtime) {
            // Where no project is in sight, `project` is merely the current folder.
            Some((plugin, _)) if plugin.starts_with(&project) || !is_a_project(&project) => {
                Ok(vec![plugin])
            }
            _ => Ok(vec![project]),
        }
    }

    fn mend(
        &self,
        targets: &[Target],
        ignores: &Ignores,
        report: &mut Report,
    ) -> anyhow::Result<()> {
        let mended = fix::mend(targets, self.user, &|found| !ignores.covers(found))?;
        if mended.is_empty() {
            report.note("nothing to fix");
        }
        for file in mended {
            let name = shown(&file.file);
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

fn is_a_project(folder: &std::path::Path) -> bool {
    crate::runtime::RuntimeId::shipping().any(|id| target::is_project(folder, id))
}
