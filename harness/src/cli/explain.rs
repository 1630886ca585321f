//! `hookrig explain`.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use serde_json::{Value, json};

use super::{HELD, Status, output};
use crate::backend::mock;
use crate::case::{Action, Call, Case, Step, World};
use crate::engine::protocol::overlay;
use crate::exec::sandbox::Sandbox;
use crate::report::{self, Report, terminal};
use crate::runtime::RuntimeId;
use crate::scratch;
use crate::settings::Scope;
use crate::suite::{self, Backend};
use crate::text::{did_you_mean, inert, map_strings};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The tool that the model calls
    tool: String,
    /// Its command, path, pattern or URL, or its whole input as a JSON object
    #[arg(allow_hyphen_values = true)]
    arg: Option<String>,
    /// Further fields of the input, as a JSON object
    #[arg(long, value_name = "JSON")]
    input: Option<String>,
    /// The prompt that comes before the call
    #[arg(long, value_name = "TEXT")]
    prompt: Option<String>,
    /// The permission mode
    #[arg(long)]
    mode: Option<String>,
    /// Approve the call if the user is asked
    #[arg(long)]
    approve: bool,
    /// Further paths of the project to copy. May repeat
    #[arg(long, value_name = "PATH")]
    include: Vec<String>,
    /// [default: reference, unless the project has only the settings of another runtime]
    #[arg(long, value_enum)]
    runtime: Option<RuntimeId>,
    /// Start from your own home settings
    #[arg(long)]
    user: bool,
    /// Confine the hooks
    #[arg(long)]
    sandbox: bool,
    #[command(flatten)]
    output: output::Args,
}

/// The nearest folder at or above this one that has a runtime's settings, short of the caller's home.
pub fn current_project() -> anyhow::Result<PathBuf> {
    let (here, home) = (std::env::current_dir()?, std::env::home_dir());
    let is_root = |folder: &&Path| {
        folder.join(".git").exists()
            || RuntimeId::shipping().any(|id| crate::target::is_project(folder, id))
    };
    let below_home = here
        .ancestors()
        .take_while(|folder| Some(*folder) != home.as_deref());
    Ok(below_home
        .filter(|folder| folder.parent().is_some())
        .find(is_root)
        .unwrap_or(&here)
        .to_owned())
}

pub async fn main(args: Args) -> anyhow::Result<Status> {
    let project = current_project()?;
    let id = args
        .runtime
        .unwrap_or_else(|| crate::target::runtime_of(&project, RuntimeId::Reference));
    let (runtime, mut report) = (id.runtime(), Report::new("Explanation"));
    let profile = runtime.profile();
    let sample = match runtime.tool(&args.tool) {
        Some(tool) => tool.sample(args.arg.as_deref()),
        None if profile.mcp.fits(&args.tool) => json!({}),
        None => bail!(
            "{} has no tool `{}`{}",
            profile.title,
            args.tool,
            did_you_mean(&args.tool, runtime.tools().iter().map(|tool| tool.name))
        ),
    };
    let object = |text: &str| serde_json::from_str(text).map(Value::Object);
    let input = match args.arg.as_deref().map(object) {
        Some(Ok(whole)) => whole,
        Some(Err(error)) if sample == json!({}) => {
            bail!("the input of {} must be a JSON object: {error}", args.tool)
        }
        _ => sample,
    };
    let input = overlay(
        input,
        &args
            .input
            .as_deref()
            .map_or(Ok(Value::Null), object)
            .context("--input must be a JSON object")?,
    );
    let input = map_strings(&input, &|text| {
        text.replace(&format!("{}/", project.display()), "{{project}}/")
    });

    let world = World {
        project: Some(project.clone()),
        include: args.include,
        mode: args.mode,
        ..World::default()
    };
    crate::case::check_world(&world, runtime).map_err(anyhow::Error::msg)?;
    let call = Action::Call(Call {
        tool: args.tool,
        input,
        approve: args.approve,
        ..Call::default()
    });
    let steps = args
        .prompt
        .map(Action::Prompt)
        .into_iter()
        .chain([call])
        .map(Step::new)
        .collect();
    let sandbox = args
        .sandbox
        .then(|| Sandbox::detect(std::slice::from_ref(&project)))
        .transpose()?;
    report.notes.extend(sandbox.as_ref().map(Sandbox::describe));
    let scratch = scratch::Options {
        user: args.user,
        sandbox,
        ..scratch::Options::default()
    };
    let backend = Backend::Mock(mock::Options {
        scratch,
        keep_payloads: true,
        ..mock::Options::default()
    });
    let played = backend
        .play(Case::new("explain", id, &project, world, steps))
        .await;
    match &played.trace {
        Err((_, reason)) => bail!("{reason}"),
        Ok(trace) if trace.used_proposal => report.note(crate::runtime::PROPOSAL),
        Ok(_) => {}
    }
    for (_, local) in profile
        .settings
        .iter()
        .filter(|(scope, file)| *scope == Scope::Local && project.join(file).exists())
    {
        report.note(format!("{local} is copied only with --include {local}"));
    }
    // It expects nothing, so it holds if it could be played.
    report.push(report::CaseResult {
        status: report::Status::Passed,
        reason: None,
        ..suite::judge(played)
    });
    let notes: String = report
        .notes
        .iter()
        .map(|note| format!("note: {}\n", inert(note)))
        .collect();
    args.output
        .finish_with(&report, &(terminal::explanation(&report.cases[0]) + &notes))
        .map(|_| HELD)
}
