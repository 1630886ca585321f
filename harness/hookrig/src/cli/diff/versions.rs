//! `hookrig diff --live`: choosing the cases and the real CLIs.

use std::sync::Arc;

use anyhow::{Context, ensure};

use super::{DiffArgs, load, path_or_current, revision_of};
use crate::cli::{play, progress};
use crate::diff;
use hookrig_core::text::count;
use hookrig_exec::sandbox::Sandbox;
use hookrig_runner::backend::live;
use hookrig_runner::case::Case;
use hookrig_runner::report::{Report, merge};
use hookrig_runner::scratch;
use hookrig_runner::suite::Backend;
use hookrig_runtimes::RuntimeId;

impl DiffArgs {
    pub(super) async fn compare_versions(
        &self,
        report: &mut Report,
    ) -> anyhow::Result<Vec<diff::DiffFailure>> {
        ensure!(
            self.from.is_empty(),
            "--from cannot go with --live: a real CLI runs the calls that it allows, so it plays case files only"
        );
        ensure!(
            self.live.len() > 1,
            "--live has to name two versions, the older first. `hookrig run --live` plays cases on one"
        );
        let mut cases = self.cases_for_versions()?;
        let scratch = self.scratch_for_versions(&cases, report)?;
        let mut versions = Vec::new();
        for binary in &self.live {
            let cli = live::Cli::identify(binary, &scratch).await?;
            versions.push(Arc::new(Backend::Live(cli, scratch.clone())));
        }
        self.select(&mut cases, &versions, report)?;
        let bar = progress::bar(cases.len() * versions.len(), "cases")?;
        let jobs = self.jobs.map(usize::from);
        diff::versions::compare(&versions, &cases, jobs, || bar.inc(1), report).await
    }

    /// Those that `--cases` names, or else those of PATH.
    fn cases_for_versions(&self) -> anyhow::Result<Vec<Case>> {
        ensure!(
            self.sides.len() < 2 && self.sides.iter().all(|side| revision_of(side).is_none()),
            "versions are compared on one setup, so name one PATH, which is no revision"
        );
        let path = path_or_current(self.sides.first(), None)?;
        let mut cases = match &self.cases[..] {
            [] => load(std::slice::from_ref(&path))?,
            named => load(named)?,
        };
        let is_setup_apart = !self.cases.is_empty() && !self.sides.is_empty();
        for case in &mut cases {
            let world = Arc::make_mut(&mut case.world);
            // A case that brings no setup of its own is about the one that was named.
            if is_setup_apart && world.project.is_none() && world.plugin.is_none() {
                let targets = crate::inspect::target::find(&path, Some(case.runtime)).ok();
                let own = targets.iter().flatten().next().map(|target| target.world());
                let own = own.unwrap_or_default();
                world.project = own.project;
                world.plugin = own.plugin;
            }
            self.surroundings.apply_to(world);
        }
        Ok(cases)
    }

    fn scratch_for_versions(
        &self,
        cases: &[Case],
        report: &mut Report,
    ) -> anyhow::Result<scratch::ScratchOptions> {
        let mut scratch = scratch::ScratchOptions {
            allow_prepare: self.allow_prepare || self.surroundings.allows_prepare(),
            session: self.surroundings.session,
            ..scratch::ScratchOptions::default()
        };
        if self.no_sandbox {
            report.note("no sandbox: allowed calls ran with your own rights");
            return Ok(scratch);
        }
        let sandbox = Sandbox::detect(&play::directories_of(cases)).context(
            "a real CLI runs the calls that it allows, so --live needs a sandbox or --no-sandbox",
        )?;
        report
            .notes
            .extend(self.verbose.then(|| sandbox.describe()));
        scratch.sandbox = Some(sandbox);
        Ok(scratch)
    }

    /// Keeps the cases that are for this CLI, and in the shard.
    fn select(
        &self,
        cases: &mut Vec<Case>,
        versions: &[Arc<Backend>],
        report: &mut Report,
    ) -> anyhow::Result<()> {
        let wanted = versions[0].runtime().map(RuntimeId::product);
        for other in versions {
            ensure!(
                other.runtime().map(RuntimeId::product) == wanted,
                "{} and {} are not versions of one CLI. --runtime compares runtimes",
                versions[0].title(),
                other.title()
            );
        }
        let wanted = wanted.unwrap_or_default();
        cases.retain(|case| case.runtime.product() == wanted);
        let all = count(cases.len(), "case");
        let title = wanted.runtime().profile().title;
        ensure!(!cases.is_empty(), "none of the cases is for {title}");
        let Some((index, parts)) = self.shard else {
            report.note(format!("played {all} on each version"));
            return Ok(());
        };
        report.shard = Some(merge::split(cases, index, parts));
        report.note(format!(
            "played {} of {all} on each version: shard {index}/{parts}",
            cases.len()
        ));
        Ok(())
    }
}
