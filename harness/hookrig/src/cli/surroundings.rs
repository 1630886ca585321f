//! The flags that describe the session and give hooks what they need, for the commands that have no case file to say it.

use hookrig_core::session_kind::SessionKind;
use hookrig_runner::case::{Prepare, Stub, World};
use hookrig_runner::scratch::Secrets;
use hookrig_runner::scratch::files_of_the_machine;
use hookrig_runtimes::RuntimeId;

#[derive(Clone, Debug, Default, clap::Args)]
#[group(id = "surroundings")]
pub struct SurroundingsArgs {
    /// How the CLI is run: interactive or headless
    #[arg(long, value_name = "KIND", default_value_t)]
    pub session: SessionKind,
    /// Load your own and the managed settings too, with installed plugins and the scripts that these name
    #[arg(long)]
    pub user: bool,
    /// Give hooks this variable: with this value, or with yours. May repeat
    #[arg(long, value_name = "NAME[=VALUE]", value_parser = variable)]
    env: Vec<(String, Option<String>)>,
    /// A shell command that runs once before the hooks, with the network, such as `uv sync`
    #[arg(long, value_name = "CMD")]
    prepare: Option<String>,
    /// Put a program of this name first on PATH, which does nothing. May repeat
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = program)]
    stub: Vec<String>,
}

fn variable(text: &str) -> Result<(String, Option<String>), &'static str> {
    match text.split_once('=') {
        Some(("", _)) => Err("it takes the form NAME or NAME=VALUE"),
        Some((name, value)) => Ok((name.into(), Some(value.into()))),
        None => Ok((text.into(), None)),
    }
}

fn program(name: &str) -> Result<String, &'static str> {
    if name.contains('/') || ["", ".", ".."].contains(&name) {
        return Err("a stub's name is a program's, and cannot be a path");
    }
    Ok(name.into())
}

impl SurroundingsArgs {
    /// Call it once the rest of the world is in place, since `prepare` starts from that.
    pub fn apply_to(&self, world: &mut World) {
        world.user = self.user;
        for (name, value) in &self.env {
            match value {
                Some(value) => drop(world.env.insert(name.clone(), value.clone())),
                None => world.inherit.push(name.clone()),
            }
        }
        for name in &self.stub {
            world.stubs.insert(name.clone(), Stub::SILENT);
        }
        if let Some(command) = &self.prepare {
            let prepare = Prepare {
                command: command.clone(),
                world: world.clone(),
            };
            world.prepare = Some(prepare.into());
        }
    }

    /// A sentence on the settings of this machine that the command does not load.
    pub fn left_out(&self, runtime: RuntimeId) -> Option<String> {
        let files = files_of_the_machine(runtime.runtime());
        (!self.user && !files.is_empty()).then(|| {
            format!(
                "this leaves out {}, which can change the answer. --user loads them",
                files.join(", ")
            )
        })
    }

    /// The variables that are passed on by name.
    pub fn secrets(&self) -> Secrets {
        let mut world = World::default();
        self.apply_to(&mut world);
        Secrets::of(&world)
    }

    /// Whoever types `--prepare` has chosen the command, so it gets the network in a sandbox too.
    pub fn allows_prepare(&self) -> bool {
        self.prepare.is_some()
    }
}
