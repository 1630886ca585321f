//! Plays harmless calls on the real CLI, beside a plugin's mods and against something that refuses them all.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use anyhow::{anyhow, ensure};
use regex::Regex;
use serde_json::json;

use crate::inspect::{Setup, probe};
use hookrig_core::engine::tool::Role;
use hookrig_core::settings::{Hook, Mod, Scope};
use hookrig_core::step::{Action, Call, Step};
use hookrig_core::text::is_listed;
use hookrig_core::trace::Outcome;
use hookrig_runner::case::{Settings, Stub, World};
use hookrig_runner::suite::Backend;

const COMMANDS: [&str; 4] = ["touch probe.txt", "ls", "git status", "npm test"];
const FILE: &str = "hookrig-probe.txt";

/// Plain words at the start of a string or a regular expression, which may be a command that the mod looks for.
static COMMAND: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r#"(?:['"`]|/\^?|\\b)([a-z][a-z0-9-]+(?: [a-z-][a-z0-9-]*){0,3}) ?(?:['"`/]|\\[bs])"#,
    )
    .expect("it is valid")
});
const MOST_COMMANDS: usize = 24;

/// The CLI itself runs these, so no stub can stand in for them. The rest are the shell's own words.
const NEVER_STUBBED: &str = "sh bash zsh env cat grep sed awk head cut sort tr base64 node kill exit exec eval source \
    if then else fi for while until do done case esac function select time read wait suspend logout";

const HOST: &str = "hookrig-probe.invalid";
const MCP_TOOL: &str = "mcp__probe__call";

/// A name in quotes that may be a tool's.
static QUOTED_NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"['"`](mcp__[\w-]+__[\w-]+|[A-Z]\w+)['"`]"#).expect("it is valid")
});

/// The calls to play for some mods.
pub struct ModTrial<'a> {
    setup: &'a Setup,
    commands: Vec<String>,
    calls: Vec<Call>,
}

/// What became of the calls. One that was invalid, or whose tool was not offered, is in neither list.
#[derive(Default)]
pub struct TrialResult {
    pub denied: Vec<Call>,
    /// Each with what had refused it.
    pub ran: Vec<(Call, &'static str)>,
}

impl TrialResult {
    pub fn denied_tools(&self) -> BTreeSet<&str> {
        self.denied.iter().map(|call| call.tool.as_str()).collect()
    }

    /// Whether a call to this tool got as far as what was to refuse it.
    pub fn has_reached(&self, tool: &str) -> bool {
        let ran = self.ran.iter().map(|(call, _)| call);
        ran.chain(&self.denied).any(|call| call.tool == tool)
    }
}

/// The tools that a mod registers for. If it registers for all, those that its source names.
pub fn tools_of(setup: &Setup, module: &Mod) -> BTreeSet<String> {
    let mut tools = BTreeSet::from_iter(module.tools.iter().cloned());
    if tools.remove("*") {
        let names = QUOTED_NAME
            .captures_iter(&module.source)
            .map(|found| found[1].to_owned());
        tools.extend(names.filter(|name| is_mcp(name) || setup.runtime().tool(name).is_some()));
    }
    tools
}

type AddRefuser = fn(&ModTrial, &mut World);

fn add_guard(world: &mut World) {
    world.hook = Some(Hook {
        command: "echo refused >&2; exit 2".into(),
        ..Hook::default()
    });
}

fn is_mcp(tool: &str) -> bool {
    tool.starts_with("mcp__")
}

impl<'a> ModTrial<'a> {
    pub fn new(setup: &'a Setup, mods: &[&Mod]) -> Self {
        let mut commands = Vec::from(COMMANDS.map(String::from));
        commands.extend(
            mods.iter()
                .flat_map(|module| commands_in(&module.source))
                .take(MOST_COMMANDS),
        );
        let url = format!("https://{HOST}/");
        let others = [
            (Role::Read, FILE),
            (Role::Write, "hookrig-probe.md"),
            (Role::Edit, "hookrig-probe.new"),
            (Role::Fetch, &url),
        ];
        let shell = commands
            .iter()
            .map(|command| (Role::Shell, command.as_str()));
        let mut calls = Vec::from_iter(
            shell
                .chain(others)
                .filter_map(|(role, main)| probe::call(setup.runtime(), role, main)),
        );
        // Only an edit that makes a new file is valid without a read, which would be refused here.
        for old in calls
            .iter_mut()
            .filter_map(|call| call.input.get_mut("old_string"))
        {
            *old = "".into();
        }
        let mut mcp_tools = BTreeSet::from([MCP_TOOL.to_owned()]);
        mcp_tools.extend(
            mods.iter()
                .flat_map(|module| tools_of(setup, module))
                .filter(|tool| is_mcp(tool)),
        );
        calls.extend(mcp_tools.into_iter().map(|tool| Call {
            tool,
            input: json!({}),
            ..Call::default()
        }));
        Self {
            setup,
            commands,
            calls,
        }
    }

    pub async fn play(&self, live: &Backend) -> anyhow::Result<TrialResult> {
        let mut result = TrialResult::default();
        let refusers: [(_, AddRefuser); 2] = [
            ("a hook", |_, world| add_guard(world)),
            ("a deny rule", |trial, world| trial.add_rules(world)),
        ];
        for (refuser, add) in refusers {
            for (call, outcome) in self.calls.iter().zip(self.outcomes(live, add).await?) {
                match outcome {
                    Outcome::Allowed => result.ran.push((call.clone(), refuser)),
                    Outcome::Denied if !result.denied.contains(call) => {
                        result.denied.push(call.clone())
                    }
                    _ => {}
                }
            }
        }
        ensure!(
            !result.denied.is_empty() || !result.ran.is_empty(),
            "the mods could not be tried: no call got as far as a hook"
        );
        Ok(result)
    }

    async fn outcomes(
        &self,
        live: &Backend,
        add_refuser: AddRefuser,
    ) -> anyhow::Result<Vec<Outcome>> {
        let steps = self.calls.iter().cloned().map(Action::Call).map(Step::new);
        let mut case = self.setup.case(steps.collect());
        case.strict = false;
        let world = Arc::make_mut(&mut case.world);
        add_refuser(self, world);
        self.make_harmless(world);
        let trace = live.play(case).await.trace;
        let trace =
            trace.map_err(|(_, reason)| anyhow!("the mods could not be tried: {reason}"))?;
        let outcomes = trace
            .steps
            .iter()
            .map(|step| step.observed.outcome.filter(|own| *own != Outcome::Skipped));
        outcomes.collect::<Option<_>>().ok_or_else(|| {
            anyhow!("the mods could not be tried: the session did not get to every call")
        })
    }

    /// A rule for an MCP tool can only name it, which takes it out of the request.
    fn add_rules(&self, world: &mut World) {
        let mut deny = Vec::from_iter(
            self.commands
                .iter()
                .map(|command| format!("Bash({command})")),
        );
        deny.extend(["Read", "Edit"].map(|tool| format!("{tool}(hookrig-probe.*)")));
        deny.push(format!("WebFetch(domain:{HOST})"));
        deny.extend(
            self.calls
                .iter()
                .map(|call| call.tool.clone())
                .filter(|tool| is_mcp(tool)),
        );
        let settings = json!({"permissions": {"deny": deny}});
        world
            .settings
            .insert(Scope::Local, Settings::Inline(settings));
    }

    /// Each program that was read from a mod's source is a stub.
    fn make_harmless(&self, world: &mut World) {
        world.files.insert(FILE.into(), "hello\n".into());
        let drawn = self.commands[COMMANDS.len()..]
            .iter()
            .filter_map(|command| command.split(' ').next());
        for program in drawn.chain(["npm"]) {
            world.stubs.insert(program.into(), Stub::SILENT);
        }
    }
}

/// Those of several words come first, being likelier to be commands.
fn commands_in(source: &str) -> Vec<String> {
    let source = source.replace(r"\s+", " ");
    let found = BTreeSet::from_iter(
        COMMAND
            .captures_iter(&source)
            .map(|found| found[1].to_owned()),
    );
    let is_usable =
        |command: &String| !is_listed(NEVER_STUBBED, command.split(' ').next().unwrap_or_default());
    let mut commands: Vec<_> = found.into_iter().filter(is_usable).collect();
    commands.sort_by_key(|command| !command.contains(' '));
    commands
}

#[cfg(test)]
mod tests {
    #[test]
    fn commands_are_plain_words_with_no_path() {
        let source = r"if (/^git\s+push\b/.test(c) || c === 'make' || c == 'rm -rf /' || c == 'kill all') {}";
        assert_eq!(super::commands_in(source), ["git push", "rm -rf", "make"]);
    }
}
