//! Plays a case on a real CLI, against a scripted model.

mod child;
mod claude;
mod director;
mod gemini;
mod markers;
mod mcp;
pub mod relay;
mod server;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, bail};

use self::child::Child;
use self::director::Director;
use self::server::{Server, Wire};
use crate::case::{self, Case};
use crate::engine::host::Launch;
use crate::exec::disk::RealDisk;
use crate::exec::scratch::{self, Scratch};
use crate::limits::LIVE_START;
use crate::runtime::RuntimeId;
use crate::settings::Config;
use crate::text::clip;
use crate::trace::{End, Trace};

/// A real CLI that has told us what it is.
#[derive(Debug)]
pub struct Cli {
    pub runtime: RuntimeId,
    pub version: String,
    binary: PathBuf,
}

/// One case, laid out for a CLI.
struct Stage<'a> {
    cli: &'a Cli,
    case: &'a Case,
    scratch: &'a Scratch,
    /// What the mock makes of the settings. It only tunes how the CLI is watched, and never what is seen.
    config: &'a Config,
    server: &'a Server,
    director: Shared,
}

#[derive(Clone)]
struct Shared(Arc<Mutex<Director>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Director> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Cli {
    pub async fn identify(binary: &Path, options: &scratch::Options) -> anyhow::Result<Self> {
        let found = binary.canonicalize().with_context(|| {
            format!(
                "--live takes the path of a binary, and {} cannot be read",
                binary.display()
            )
        })?;
        let mut scratch = Scratch::empty(Path::new("/"), options)?;
        expose(&found, &mut scratch)?;
        let ask = async |flag: &str| {
            let (program, cwd) = (
                found.to_string_lossy().into(),
                scratch.layout.project.clone(),
            );
            let env = BTreeMap::from([("GEMINI_CLI_NO_RELAUNCH".into(), "1".into())]);
            scratch
                .spawner
                .run(
                    &Launch {
                        program,
                        args: vec![flag.into()],
                        cwd,
                        env,
                        timeout: LIVE_START,
                    },
                    b"",
                )
                .await
        };
        let said = ask("--version").await;
        let version = said
            .stdout
            .split_whitespace()
            .next()
            .unwrap_or_default()
            .to_owned();
        let is_version =
            said.end == End::Exit(0) && version.starts_with(|c: char| c.is_ascii_digit());
        let runtime = if is_version && said.stdout.contains("(Claude Code)") {
            RuntimeId::ClaudeCode
        } else if is_version && ask("--help").await.stdout.contains("Gemini CLI") {
            RuntimeId::GeminiCli
        } else {
            let (stdout, stderr) = (
                clip(said.stdout.trim(), 200),
                clip(said.stderr.trim(), 2000),
            );
            bail!(
                "{} is neither Claude Code nor Gemini CLI. `--version`: {}\nstdout: {stdout}\nstderr: {stderr}",
                binary.display(),
                said.end
            );
        };
        Ok(Self {
            runtime,
            version,
            binary: found,
        })
    }

    /// Why this CLI cannot play the case, if it cannot.
    pub fn declines(&self, case: &Case) -> Option<String> {
        let [wanted, own] = [case.runtime, self.runtime].map(|id| id.runtime().profile().title);
        if wanted != own {
            return Some(format!(
                "it is for {}, and the binary is {own}",
                case.runtime
            ));
        }
        case.world
            .settings
            .contains_key(&crate::settings::Scope::Managed)
            .then(|| "a real CLI reads managed settings only from a system folder".into())
    }

    pub async fn play(&self, case: &Case, options: &scratch::Options) -> anyhow::Result<Trace> {
        let mut scratch = Scratch::lay_out(case, options).await?;
        expose(&self.binary, &mut scratch)?;
        let runtime = self.runtime.runtime();
        let config = case.runtime.runtime().load(&scratch.layout, &RealDisk);
        let markers = markers::plant(runtime, &config, &mut scratch)
            .context("cannot prepare the settings")?;
        let director = Director::new(runtime, &config, case, &scratch.placeholders, markers);
        let director = Shared(Arc::new(Mutex::new(director)));
        let wire: &'static dyn Wire = if self.runtime == RuntimeId::GeminiCli {
            &gemini::Gemini
        } else {
            &claude::Messages
        };
        let server = Server::start(wire, director.clone(), &mut scratch)
            .context("cannot serve the scripted model")?;
        let stage = Stage {
            cli: self,
            case,
            scratch: &scratch,
            config: &config,
            server: &server,
            director,
        };
        if self.runtime == RuntimeId::GeminiCli {
            gemini::drive(&stage).await?
        } else {
            claude::drive(&stage).await?
        }
        let mut trace = stage.director.lock().trace(&scratch.layout);
        scratch.placeholders.contract_trace(&mut trace);
        Ok(trace)
    }
}

/// Lets a confined process read the CLI, the packages beside it, and this program, which relays to the model.
fn expose(binary: &Path, scratch: &mut Scratch) -> anyhow::Result<()> {
    if let Some(confinement) = &mut scratch.spawner.confinement {
        let packages = binary
            .ancestors()
            .filter(|folder| folder.ends_with("node_modules"))
            .last();
        confinement.readable.extend([
            packages.unwrap_or(binary).to_owned(),
            std::env::current_exe()?,
        ]);
    }
    Ok(())
}

impl Stage<'_> {
    fn spawn(&self, args: Vec<String>, env: &[(&str, &str)]) -> anyhow::Result<Child> {
        let mut command = self.server.reach()?;
        command.push(self.cli.binary.to_string_lossy().into());
        command.extend(args);
        let env = env
            .iter()
            .chain(&[("SHELL", "/bin/bash")])
            .filter(|(name, _)| !self.case.world.env.contains_key(*name));
        let env = env
            .map(|(name, value)| ((*name).into(), (*value).into()))
            .collect();
        let launch = Launch {
            program: command.remove(0),
            args: command,
            cwd: self.scratch.layout.project.clone(),
            env,
            timeout: LIVE_START,
        };
        Child::spawn(&self.scratch.spawner, &launch)
    }

    /// A file of the harness's own, beside the project and the home.
    fn log(&self, name: &str) -> PathBuf {
        self.scratch.root().join(name)
    }

    /// A silent handler that adds each payload to a log.
    fn spy(&self, log: &str) -> serde_json::Value {
        let command = format!(
            "{{ cat; echo; }} >> {}",
            crate::text::shell_quoted(&self.log(log).to_string_lossy())
        );
        serde_json::json!([{"hooks": [{"type": "command", "command": command}]}])
    }

    /// The payloads that a spy has seen since the last call.
    fn spied(&self, log: &str) -> Vec<serde_json::Value> {
        let text = std::fs::read_to_string(self.log(log)).unwrap_or_default();
        let _ = std::fs::remove_file(self.log(log));
        text.lines().flat_map(serde_json::from_str).collect()
    }

    /// A spy costs a process for each call, so it is planted only where an input can matter.
    fn watches_inputs(&self) -> bool {
        fn expects(steps: &[case::Step]) -> bool {
            steps.iter().any(|step| {
                step.expect
                    .as_ref()
                    .is_some_and(|expect| expect.input.is_some())
                    || expects(step.inner())
            })
        }
        !self.config.handlers.is_empty() || expects(&self.case.steps)
    }
}
