//! What `lint` and `audit` share: their flags, and the way from diagnostics to a report.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::output;
use crate::inspect::findings::{self, Baseline, Ignores};
use crate::inspect::target::Target;
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::text::count;
use hookrig_exec::disk::shown;
use hookrig_runner::report::Report;
use hookrig_runtimes::RuntimeId;

#[derive(Debug, clap::Args)]
pub struct Review {
    #[arg(long, value_enum, help = format!("[default: each one whose settings these are, otherwise {}]", RuntimeId::ASSUMED))]
    pub runtime: Option<RuntimeId>,
    /// Switch off rules by id. May repeat
    #[arg(
        long,
        visible_alias = "disable",
        value_name = "RULE",
        value_delimiter = ',',
        value_parser = rule_parser()
    )]
    ignore: Vec<RuleId>,
    /// The file of ignored rules [default: for lint the nearest .hookrig.toml, for audit none]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Report, and fail on, only the findings that this saved JSON result lacks
    #[arg(long, value_name = "RESULT")]
    baseline: Option<PathBuf>,
    #[command(flatten)]
    pub output: output::OutputArgs,
}

/// `--help` lists each rule with its summary.
fn rule_parser() -> impl TypedValueParser<Value = RuleId> {
    static IDS: LazyLock<Vec<String>> =
        LazyLock::new(|| RuleId::ALL.iter().map(|rule| rule.id()).collect());
    let rules = IDS.iter().zip(RuleId::ALL);
    let values =
        rules.map(|(id, rule)| PossibleValue::new(id.as_str()).help(rule.description().summary));
    PossibleValuesParser::new(values).try_map(|id| serde_json::from_value::<RuleId>(id.into()))
}

impl Review {
    /// For the user's own projects, whose files are obeyed.
    pub fn own_ignores(&self, paths: &[PathBuf]) -> anyhow::Result<Ignores> {
        let mut ignores = self.given_ignores()?;
        if self.config.is_none() {
            for path in paths {
                ignores.add_own(path)?;
            }
        }
        Ok(ignores)
    }

    /// For a directory that may be a stranger's, which gets no say in its own audit.
    pub fn untrusted_ignores(&self, path: &Path, report: &mut Report) -> anyhow::Result<Ignores> {
        if let (None, Some(file)) = (&self.config, Ignores::file_for(path)) {
            let file = shown(&file);
            report.note(format!(
                "{file} was not obeyed, since audit trusts nothing that it is given to audit. \
                 If it is yours, pass --config {file}"
            ));
        }
        self.given_ignores()
    }

    fn given_ignores(&self) -> anyhow::Result<Ignores> {
        let mut ignores = Ignores::new(&self.ignore);
        if let Some(file) = &self.config {
            ignores.add_named(file)?;
        }
        Ok(ignores)
    }

    pub fn baseline(&self) -> anyhow::Result<Baseline> {
        match &self.baseline {
            Some(file) => Baseline::read(file),
            None => Ok(Baseline::default()),
        }
    }
}

pub fn add_findings(
    report: &mut Report,
    mut found: Vec<Diagnostic>,
    targets: &[Target],
    ignores: &Ignores,
    baseline: Baseline,
) {
    for note in ignores.apply(&mut found) {
        report.note(note);
    }
    let findings = findings::collect(found, targets, baseline);
    if !findings.known.is_empty() {
        let known = count(findings.known.len(), "finding");
        report.note(format!("left out {known} that the baseline has too"));
    }
    report.findings = findings.new;
    report.known = findings.known;
}
