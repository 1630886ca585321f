//! `hookrig explain`.

use std::path::Path;

use anyhow::bail;

use super::{HELD, Status, confinement, output, surroundings};
use crate::explain::{Question, near_misses};
use crate::inspect::target;
use hookrig_core::engine::session::Extent;
use hookrig_core::settings::Scope;
use hookrig_core::step::{Action, Step};
use hookrig_core::text::{inert, map_strings, replace_directory};
use hookrig_core::trace::Trace;
use hookrig_exec::disk::{exists, shown};
use hookrig_exec::sandbox::Sandbox;
use hookrig_exec::walk::GitIgnores;
use hookrig_runner::backend::mock;
use hookrig_runner::case::{self, Case, World};
use hookrig_runner::detect;
use hookrig_runner::report::{self, CaseResult, Report, terminal};
use hookrig_runner::scratch;
use hookrig_runner::suite::{self, Backend};
use hookrig_runtimes::RuntimeId;

#[derive(Debug, clap::Args)]
pub struct ExplainArgs {
    /// The tool that the model calls, or the event to fire
    #[arg(value_name = "TOOL|EVENT")]
    name: String,
    /// Its command, path, pattern, URL or prompt, or its whole input as a JSON object
    #[arg(allow_hyphen_values = true)]
    arg: Option<String>,
    /// Further fields of the input, as a JSON object
    #[arg(long, value_name = "JSON")]
    input: Option<String>,
    /// The prompt that comes before the call
    #[arg(long, value_name = "TEXT")]
    prompt: Option<String>,
    /// The permission mode [default: the one in which the session starts]
    #[arg(long)]
    mode: Option<String>,
    /// Approve the call if the user is asked
    #[arg(long)]
    approve: bool,
    /// Further paths of the project to copy. May repeat
    #[arg(long, value_name = "PATH")]
    include: Vec<String>,
    /// [default: claude-code, or the one other runtime that the project or plugin is set up for]
    #[arg(long, value_enum)]
    runtime: Option<RuntimeId>,
    /// Show each hook's whole stdin and output
    #[arg(short, long)]
    verbose: bool,
    #[command(flatten)]
    confinement: confinement::ConfinementArgs,
    #[command(flatten)]
    surroundings: surroundings::SurroundingsArgs,
    #[command(flatten)]
    output: output::OutputArgs,
}

pub async fn main(args: ExplainArgs) -> anyhow::Result<Status> {
    let mut report = Report::new("Explanation");
    let case = args.case(&mut report)?;
    report.follow([case.runtime]);
    let left_out = args.surroundings.left_out(case.runtime);
    if args.verbose {
        report.show_background();
    }
    let played = args.backend(&case, &mut report)?.play(case).await;
    let mut near = Vec::new();
    match &played.trace {
        Err((_, reason)) => bail!("{reason}"),
        Ok(trace) => {
            near.extend(nearly_matched(&played.case, trace));
            let usual = played.case.runtime.runtime().profile().modes[0];
            if args.mode.is_none() && trace.mode != usual {
                report.note(format!(
                    "the session starts in {} mode. Choose another with --mode",
                    trace.mode
                ));
            }
            if trace.used_proposal {
                report.note(hookrig_runtimes::PROPOSAL);
            }
        }
    }
    // It expects nothing, so it holds if it could be played.
    report.push(CaseResult {
        status: report::Status::Passed,
        reason: None,
        ..suite::judge(played)
    });
    let mut text = String::from_iter(
        left_out
            .iter()
            .map(|note| format!("note: {}\n", inert(note))),
    );
    text += &terminal::explanation(&report.cases[0], &near, args.verbose);
    for note in &report.notes {
        text += &format!("note: {}\n", inert(note));
    }
    report.notes.splice(..0, left_out);
    report.notes.extend(near);
    args.output.finish_with(&report, &text).map(|_| HELD)
}

impl ExplainArgs {
    fn case(&self, report: &mut Report) -> anyhow::Result<Case> {
        let project = target::current_project()?;
        let plugin = target::plugin_around(&std::env::current_dir()?, self.runtime);
        let plugin = plugin.map(|(root, _)| root);
        let id = self
            .runtime
            .unwrap_or_else(|| default_runtime(&project, plugin.as_deref(), report));
        let question = Question {
            name: &self.name,
            argument: self.arg.as_deref(),
            fields: self.input.as_deref(),
            approve: self.approve,
        };
        let mut action = question.action(id.runtime())?;
        let mut world = World {
            // The home is no project: its `.claude` is the user's, and holds their history.
            project: Some(project.clone()).filter(|project| !target::is_the_home(project)),
            plugin,
            include: self.include.clone(),
            mode: self.mode.clone(),
            ..World::default()
        };
        if let Action::Call(call) = &mut action {
            call.input = self.in_scratch(&call.input, &world);
        } else {
            world.events = Some(vec![self.name.clone()]);
        }
        if let Action::Event { input, .. } = &mut action {
            *input = self.in_scratch(input, &world);
        }
        self.surroundings.apply_to(&mut world);
        case::check_world(&world, id.runtime()).map_err(anyhow::Error::msg)?;
        self.note_what_is_loaded(&world, id, &project, report);
        let prompt = self.prompt.clone().map(Action::Prompt);
        let steps = prompt.into_iter().chain([action]).map(Step::new).collect();
        Ok(Case::new("explain", id, &project, world, steps))
    }

    /// A path in the real project, or with `--user` in the real home, stands for the same one in its copy.
    fn in_scratch(&self, input: &serde_json::Value, world: &World) -> serde_json::Value {
        let home = std::env::home_dir().filter(|_| self.surroundings.user);
        let directories = [(&world.project, "{{project}}"), (&home, "{{home}}")];
        map_strings(input, &|text| {
            directories.iter().fold(
                text.into(),
                |text, (directory, placeholder)| match directory {
                    Some(directory) => {
                        replace_directory(&text, &directory.to_string_lossy(), placeholder)
                    }
                    None => text,
                },
            )
        })
    }

    fn note_what_is_loaded(
        &self,
        world: &World,
        id: RuntimeId,
        project: &Path,
        report: &mut Report,
    ) {
        if let Some(plugin) = &world.plugin {
            report.note(format!("the plugin at {} is loaded", shown(plugin)));
        }
        for (scope, file) in id.runtime().profile().settings {
            let is_included = self
                .include
                .iter()
                .any(|path| Path::new(file).starts_with(path));
            let path = project.join(file);
            let is_copied =
                || is_included || world.user || GitIgnores::above(project).tracks(&path);
            if *scope == Scope::Local && exists(&path) && !is_copied() {
                report.note(format!(
                    "{file} is copied only with --user or --include {file}"
                ));
            }
        }
    }

    fn backend(&self, case: &Case, report: &mut Report) -> anyhow::Result<Backend> {
        let reviewed = case.world.project.iter().chain(&case.world.plugin);
        let reviewed: Vec<_> = reviewed.cloned().collect();
        let mut scratch =
            scratch::ScratchOptions::confined_by(self.confinement.policy(), &reviewed)?;

        scratch.allow_prepare |= self.surroundings.allows_prepare();
        scratch.session = self.surroundings.session;
        let described = scratch.sandbox.as_ref().filter(|_| self.verbose);
        report.notes.extend(described.map(Sandbox::describe));
        let is_one_event = matches!(
            case.steps[..],
            [Step {
                action: Action::Event { .. },
                ..
            }]
        );
        Ok(Backend::Mock(mock::MockOptions {
            scratch,
            keep_payloads: true,
            uses_initial_mode: true,
            observes_effects: true,
            extent: if is_one_event {
                Extent::Steps
            } else {
                Extent::UpToTheLastStep
            },
            ..mock::MockOptions::default()
        }))
    }
}

/// Says so if the project is set up only for other runtimes, of which there are then several.
fn default_runtime(project: &Path, plugin: Option<&Path>, report: &mut Report) -> RuntimeId {
    let id = detect::default_runtime(Some(project), plugin);
    let set_up = detect::runtimes_of_project(project);
    if plugin.is_none() && !set_up.is_empty() && !set_up.contains(&id) {
        let names: Vec<_> = set_up.iter().map(RuntimeId::to_string).collect();
        report.note(format!(
            "this is {id}, but the project is set up for {}. Choose one with --runtime",
            names.join(" and ")
        ));
    }
    id
}

/// A sentence on each rule that nearly matched the call.
fn nearly_matched(case: &Case, trace: &Trace) -> Vec<String> {
    let (Some(Action::Call(call)), Some(step)) = (
        case.steps.last().map(|step| &step.action),
        trace.steps.last(),
    ) else {
        return Vec::new();
    };
    let tool = case.runtime.runtime().tool(&call.tool);
    let main = tool
        .and_then(|tool| call.input[tool.main].as_str())
        .unwrap_or_default();
    let mut sentences = Vec::new();
    for miss in near_misses(
        &trace.wiring.rules,
        call,
        &main.replace("{{project}}", ""),
        step,
    ) {
        let rule = miss.rule;
        let place = case::origin(case, &rule.place).unwrap_or(rule.place.clone());
        let mut sentence = format!(
            "the {} rule {} ({}:{}) nearly matches",
            rule.behavior,
            rule.text,
            shown(&place.file),
            place.line
        );
        if !miss.lacking.is_empty() {
            sentence += &format!(", but the call has no `{}`", miss.lacking.join("`, `"));
        }
        sentences.push(sentence);
    }
    sentences
}
