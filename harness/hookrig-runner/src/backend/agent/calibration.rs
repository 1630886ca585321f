//! The two sessions that come first, in which no handler runs. They find each mistake in an adapter once, and learn how the agent's
//! calls can be seen.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use serde_json::{Value, json};

use super::mistakes::{SANDBOX_HELP, misses_a_file};
use super::{AdaptedAgent, AgentAdapter, launch};
use crate::case::{Case, Hook, World};
use crate::scratch::{Scratch, ScratchOptions};
use hookrig_core::engine::host::Disk;
use hookrig_core::step::{Action, Step};
use hookrig_core::text::clip;
use hookrig_core::trace::{End, Outcome};
use hookrig_runtimes::RuntimeId;
use hookrig_runtimes::live::wire::Request;

/// The first call that an agent is given.
const COMMAND: &str = "touch ran";
/// The characters at the start of a system prompt by which the turn's requests are recognised.
const INSTRUCTIONS_START: usize = 40;

/// What is known of an agent from its first sessions.
#[derive(Clone, Debug, Default)]
pub struct Calibration {
    /// The tools that it offers its model, by its own names.
    pub offered: Vec<String>,
    /// Those of Claude Code's tools that it offers under the same name, and that take another input.
    unlike_tools: Vec<String>,
    /// Its system prompt.
    pub instructions: Vec<String>,
    /// What stands before a command in the script that the agent gives to `bash -c`. None if it runs commands otherwise.
    pub shell_lead: Option<String>,
    /// Whether its commands find programs on the `PATH` that it was started with.
    pub keeps_path: bool,
    /// The tools that change a file which the model has not read.
    pub changes_unread_files: Vec<String>,
}

impl Calibration {
    pub fn has_tool(&self, adapter: &AgentAdapter, tool: &str) -> bool {
        let own = adapter.own_name(tool);
        self.offered.iter().any(|name| name == own)
            && !self.unlike_tools.iter().any(|name| name == tool)
    }

    /// Settings can give commands variables of their own, which take the place of those that log them.
    pub fn under(&self, settings: &Value) -> Self {
        let keeps = |name: &str| settings["env"].get(name).is_none();
        Self {
            shell_lead: self.shell_lead.clone().filter(|_| keeps("BASH_ENV")),
            keeps_path: self.keeps_path && keeps("PATH"),
            ..self.clone()
        }
    }

    pub fn has_usual_instructions(&self, request: &Request) -> bool {
        let start =
            |texts: &[String]| String::from_iter(texts.concat().chars().take(INSTRUCTIONS_START));
        start(&request.instructions) == start(&self.instructions)
    }
}

impl AdaptedAgent {
    /// Asks the agent for its version, and has it make a call with each tool whose effects can be seen.
    pub async fn identify(adapter: AgentAdapter, options: &ScratchOptions) -> anyhow::Result<Self> {
        let calibration = Calibration {
            offered: vec![adapter.own_name("Bash").into()],
            ..Calibration::default()
        };
        let mut agent = Self {
            adapter: adapter.into(),
            version: None,
            calibration,
            cache: None,
        };
        let file = agent.adapter.file.clone();
        agent.try_the_shell(options).await.context(file.clone())?;
        agent.try_the_file_tools(options).await.context(file)?;
        Ok(agent)
    }

    async fn try_the_shell(&mut self, options: &ScratchOptions) -> anyhow::Result<()> {
        let steps = vec![Step::call("Bash", json!({"command": COMMAND})), last_word()];
        let case = bare_case(World::default(), steps);
        let mut scratch = Scratch::lay_out(&case, options).await?;
        let cache = scratch.root().join(launch::CACHE);
        scratch.make_directory(&cache)?;
        self.expose(&mut scratch);
        self.version = self.ask_version(&scratch).await?;

        let played = self.play_session(&case, scratch).await?;
        if let Some(mistake) = self.first_mistake(&case, &played) {
            bail!(
                "{mistake}\nThe agent ended with {}. {}",
                played.output.end,
                played.quoted_output()
            );
        }
        if !played.scratch.list(&cache).is_empty() {
            self.cache = Some(
                played
                    .scratch
                    .keep(&cache)
                    .context("cannot keep HOOKRIG_CACHE_DIR")?,
            );
        }
        let seen = played.interpreted;
        self.calibration = Calibration {
            shell_lead: seen.logs.lead_of(COMMAND),
            keeps_path: seen.logs.programs.iter().any(|call| call == COMMAND),
            offered: seen.offered,
            instructions: seen.instructions,
            ..Calibration::default()
        };
        Ok(())
    }

    async fn ask_version(&self, scratch: &Scratch) -> anyhow::Result<Option<String>> {
        let Some(command) = &self.adapter.version else {
            return Ok(None);
        };
        let output = scratch
            .spawner
            .run(&self.launch(command, Vec::new(), scratch), b"")
            .await;
        scratch.ensure_sound()?;
        let said = launch::last_lines(&output, scratch);
        let version = version_in(&output.stdout).or_else(|| version_in(&output.stderr));
        ensure!(
            output.end == End::Exit(0) && version.is_some(),
            "`version` is a shell command that prints the version, and `{}` ended with {}. {}{}",
            clip(command.trim(), 200),
            output.end,
            launch::quoted(&said),
            if misses_a_file(&said) {
                format!("\nIs the agent installed, and on PATH? {SANDBOX_HELP}")
            } else {
                String::new()
            }
        );
        Ok(version)
    }

    async fn try_the_file_tools(&mut self, options: &ScratchOptions) -> anyhow::Result<()> {
        let mut calibration = self.calibration.clone();
        let mut calls = vec![
            (
                "Write",
                json!({"file_path": "{{project}}/new.txt", "content": "new text\n"}),
            ),
            ("Read", json!({"file_path": "{{project}}/a.txt"})),
            (
                "Write",
                json!({"file_path": "{{project}}/b.txt", "content": "new text\n"}),
            ),
            (
                "Edit",
                json!({"file_path": "{{project}}/c.txt", "old_string": "old", "new_string": "new"}),
            ),
        ];
        calls.retain(|(tool, _)| calibration.has_tool(&self.adapter, tool));
        // No call selects this handler. It shows whether `run` can take settings that have one.
        let hook = Hook {
            matcher: Some("NoTool".into()),
            command: "exit 0".into(),
            ..Hook::default()
        };
        let mut world = World {
            hook: Some(hook),
            ..World::default()
        };
        world.files.extend(
            ["a.txt", "b.txt", "c.txt"].map(|name| (name.to_owned(), "some old text\n".into())),
        );
        let steps = calls
            .iter()
            .map(|(tool, input)| Step::call(tool, input.clone()));
        let case = bare_case(world, steps.chain([last_word()]).collect());
        let played = self
            .play_session(&case, Scratch::lay_out(&case, options).await?)
            .await?;
        ensure!(
            played.interpreted.requests > 0,
            "with a handler in $HOOKRIG_SETTINGS, the agent never reached the model. It ended with {}. {}",
            played.output.end,
            played.quoted_output()
        );

        for (((tool, input), step), trace) in calls.iter().zip(&case.steps).zip(&played.trace.steps)
        {
            let has_run = trace.observed.outcome == Some(Outcome::Allowed);
            // An agent may well insist that a file is read before it is changed.
            if *tool == "Edit" || input["file_path"] == "{{project}}/b.txt" {
                calibration
                    .changes_unread_files
                    .extend(has_run.then(|| (*tool).to_owned()));
            } else if !has_run && self.adapter.mapped_tools().any(|mapped| mapped == *tool) {
                bail!(
                    "{}\n{}",
                    self.why_the_call_did_not_run(step, trace),
                    played.quoted_output()
                );
            } else if !has_run {
                calibration.unlike_tools.push((*tool).into());
            }
        }
        self.calibration = calibration;
        Ok(())
    }
}

fn last_word() -> Step {
    Step::new(Action::Say("Done.".into()))
}

fn bare_case(world: World, steps: Vec<Step>) -> Case {
    Case::new("", RuntimeId::ASSUMED, Path::new("/"), world, steps)
}

/// The first word that looks like a version, or else the whole first line, which may be a commit.
fn version_in(text: &str) -> Option<String> {
    let words = text.split([' ', '\t', '\r', '\n', '/', '(', ')', ',']);
    let mut numbers = words.map(|word| word.trim_start_matches('v').trim_end_matches('.'));
    let number =
        numbers.find(|word| word.starts_with(|c: char| c.is_ascii_digit()) && word.contains('.'));
    let version = number.or_else(|| text.trim().lines().next())?;
    Some(clip(version.trim(), 60).into())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("2.1.358 (Claude Code)\n", Some("2.1.358"))]
    #[case("GitHub Copilot CLI 1.0.102.\nRun 'copilot update'", Some("1.0.102"))]
    #[case("a2 agent/v0.3.0-rc.1 linux", Some("0.3.0-rc.1"))]
    #[case("7f3e2a1\n", Some("7f3e2a1"))]
    #[case("\n", None)]
    fn a_version_is_found(#[case] printed: &str, #[case] version: Option<&str>) {
        assert_eq!(version_in(printed).as_deref(), version);
    }
}
