//! What the rules and the mode make of a call: outside paths first, then deny rules, then allow rules.

mod pattern;

pub use pattern::RulePattern;

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::effect::file_of;
use super::events::plain_name;
use super::flags::Flags;
use super::settings;
use super::shell::{CommandParts, CommandPath};
use super::tools::{self, ToolAccess};
use crate::shared::decisions::{allow, ask};
use crate::shared::mcp::undeclared_annotations;
use crate::shared::settings::setting;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::path::{normalize, resolve};
use hookrig_core::engine::state::{Decision, SessionState, ToolCall};
use hookrig_core::expect::PossibleOutcome;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::Behavior;
use hookrig_core::spec::{ClauseId, clause};
use hookrig_core::trace::Verdict;

/// Applies a session's flags and rules to a call.
struct PermissionJudge<'a> {
    state: &'a SessionState<'a>,
    flags: Flags,
}

/// Decides a call by the hooks' verdict, the rules and the mode.
pub fn decide(call: &ToolCall, verdict: Verdict, state: &SessionState) -> Decision {
    let judge = PermissionJudge::new(state);
    match (verdict, tools::access(&call.tool)) {
        (Verdict::Ask, _) => ask(clause!("copilot.before-tool"), "a hook asks, in any mode"),
        (Verdict::Allow, access) if allow_counts(&access, state) => allow(
            clause!("copilot.hook-allow"),
            "a hook allows the call, which outranks every rule",
        ),
        (_, ToolAccess::Shell) => judge.command(call.text("command").unwrap_or_default()),
        (_, ToolAccess::Read) => judge.reading(&paths_read(call, state)),
        (_, ToolAccess::Write) => {
            let patched = tools::patched_files(call).map(|path| normalize(&state.cwd.join(path)));
            let decisions = patched.map(|path| judge.writing(&path));
            let strictest = decisions.max_by_key(|decision| decision.behavior);
            strictest.unwrap_or_else(|| judge.writing(&file_of(call, state)))
        }
        (_, ToolAccess::Mcp { server, tool }) => {
            let covers = |rule: RulePattern| rule.covers_mcp(server, tool);
            let decision = judge.by_rules(clause!("copilot.rules"), &call.tool, &covers);
            let clause = clause!("copilot.mcp-annotations");
            match state.layout.tool_annotations.get(&call.tool) {
                _ if decision.behavior != Behavior::Ask => decision,
                Some(hints) if hints["readOnlyHint"] == true => {
                    allow(clause, "its server calls it read-only")
                }
                None if settings::has_mcp_server(server, state) => undeclared_annotations(clause),
                _ => decision,
            }
        }
        (_, ToolAccess::Free) => allow(clause!("copilot.modes"), "the tool needs no permission"),
    }
}

/// Whether a hook's allow takes effect. Observed: any permissionRequest handler, whatever its
/// matcher, cancels it for every tool but the shell.
fn allow_counts(access: &ToolAccess, state: &SessionState) -> bool {
    let mut events = state
        .config
        .handlers
        .iter()
        .map(|handler| plain_name(&handler.event));
    matches!(access, ToolAccess::Shell) || !events.any(|event| event == "permissionRequest")
}

/// The text of the notification that fires when the user is asked.
pub fn question(call: &ToolCall, state: &SessionState) -> String {
    let path = file_of(call, state);
    match tools::access(&call.tool) {
        ToolAccess::Shell => format!("Run command: {}", call.text("command").unwrap_or_default()),
        ToolAccess::Write if !PermissionJudge::new(state).is_outside(&path) => {
            format!("Edit file: {}", path.display())
        }
        ToolAccess::Write | ToolAccess::Read => {
            format!("Path permission needed: {}", path.display())
        }
        _ => format!("Use tool: {}", call.tool),
    }
}

/// The paths that a reading tool names. The search tools take `paths` as well as `path`.
pub fn paths_read(call: &ToolCall, state: &SessionState) -> Vec<PathBuf> {
    let named = match &call.input["paths"] {
        Value::String(path) => vec![path.as_str()],
        Value::Array(paths) => paths.iter().filter_map(Value::as_str).collect(),
        _ => return vec![file_of(call, state)],
    };
    let absolute = named.iter().map(|path| normalize(&state.cwd.join(path)));
    absolute.collect()
}

fn outside(path: &Path) -> Decision {
    let text = format!("{} is outside the allowed directories", path.display());
    ask(clause!("copilot.paths"), text)
}

impl<'a> PermissionJudge<'a> {
    fn new(state: &'a SessionState<'a>) -> Self {
        let mut flags = Flags::of(state.layout).in_mode(state.mode);
        if state.layout.session == SessionKind::Interactive
            && setting(state.config, &["defaultPermissionMode"]) == "allow-all"
        {
            flags = flags.in_mode("allow-all");
        }
        if setting(state.config, &["permissions"])["disableBypassPermissionsMode"] == "disable" {
            (flags.all_tools, flags.all_paths, flags.all_urls) = (false, false, false);
        }
        Self { state, flags }
    }

    fn is_outside(&self, path: &Path) -> bool {
        let real = resolve(path, self.state.disk);
        let mut directories = self.state.config.directories.iter();
        let tmp = &self.state.layout.tmp;
        let is_temporary =
            tmp.is_absolute() && real.starts_with(tmp) && !self.flags.disallows_temp_dir;
        let is_inside = is_temporary
            || real.starts_with(&self.state.layout.project)
            || directories.any(|directory| real.starts_with(directory));
        !is_inside && !self.flags.all_paths && path != Path::new("/dev/null")
    }

    /// Whether a path is in one of the user's skills. Observed: the reading tools need no approval
    /// there.
    fn is_in_a_skill(&self, path: &Path) -> bool {
        let disk = self.state.disk;
        let skills = settings::home_directory(self.state.layout).join("skills");
        let real = resolve(path, disk);
        let skill = real
            .ancestors()
            .find(|directory| directory.parent() == Some(&skills));
        skill.is_some_and(|skill| disk.kind(&skill.join("SKILL.md")).is_some())
    }

    /// The index of the first rule of this behavior for which `covers` is true.
    fn rule(&self, behavior: Behavior, covers: &dyn Fn(RulePattern) -> bool) -> Option<usize> {
        let mut rules = self.state.rules(behavior);
        let found = rules.find(|(_, rule)| RulePattern::parse(&rule.text).is_some_and(covers));
        found.map(|(index, _)| index)
    }

    fn denial(&self, clause: ClauseId, covers: &dyn Fn(RulePattern) -> bool) -> Option<Decision> {
        let index = self.rule(Behavior::Deny, covers)?;
        let text = format!("the rule {} denies it", self.state.config.rules[index].text);
        Some(Decision {
            rules: vec![index],
            ..Decision::new(Behavior::Deny, Why::new(clause, text))
        })
    }

    fn by_rules(
        &self,
        clause: ClauseId,
        what: &str,
        covers: &dyn Fn(RulePattern) -> bool,
    ) -> Decision {
        if let Some(denial) = self.denial(clause.clone(), covers) {
            return denial;
        }
        if self.flags.all_tools {
            return allow(clause!("copilot.modes"), "all tools are allowed");
        }
        let Some(index) = self.rule(Behavior::Allow, covers) else {
            return ask(clause, format!("no rule allows {what}"));
        };
        let text = format!("the rule {} allows it", self.state.config.rules[index].text);
        Decision {
            rules: vec![index],
            ..allow(clause, text)
        }
    }

    fn reading(&self, paths: &[PathBuf]) -> Decision {
        for path in paths {
            if self.is_outside(path) && !self.is_in_a_skill(path) {
                return outside(path);
            }
            let covers = |rule: RulePattern| rule.covers_path("read", path);
            if let Some(denial) = self.denial(clause!("copilot.path-rules"), &covers) {
                return denial;
            }
        }
        allow(clause!("copilot.modes"), "reading needs no approval")
    }

    fn writing(&self, path: &Path) -> Decision {
        if self.is_outside(path) {
            return outside(path);
        }
        let covers = |rule: RulePattern| rule.covers_path("write", path);
        self.by_rules(clause!("copilot.path-rules"), "this write", &covers)
    }

    fn command(&self, source: &str) -> Decision {
        let Some(parts) = CommandParts::of(source, self.state) else {
            return self.unparsed_command();
        };
        if let Some(question) = parts.places.iter().find_map(|place| self.place(place)) {
            return question;
        }
        let names_a_program = |rule: RulePattern| {
            let mut programs = parts.programs.iter();
            rule.is_all("shell") || programs.any(|program| rule.denies_program(program, source))
        };
        let names_a_url = |rule: RulePattern| parts.urls.iter().any(|url| rule.covers_url(url));
        let denial = self.denial(clause!("copilot.shell-rules"), &names_a_program);
        if let Some(denial) = denial.or_else(|| self.denial(clause!("copilot.urls"), &names_a_url))
        {
            return denial;
        }
        if self.flags.all_tools {
            return allow(clause!("copilot.modes"), "all tools are allowed");
        }
        self.approve(&parts).unwrap_or_else(|question| question)
    }

    /// The decision to ask about a path in a command, if that path needs approval.
    fn place(&self, place: &CommandPath) -> Option<Decision> {
        match place {
            CommandPath::Known(path) => self.is_outside(path).then(|| outside(path)),
            CommandPath::BelowMissing { .. } if self.flags.all_paths => None,
            CommandPath::BelowMissing {
                directory,
                is_certain,
            } => {
                let text = format!(
                    "it names a path after `cd` to {}, which does not exist",
                    directory.display()
                );
                Some(Decision {
                    possible: if *is_certain {
                        &[]
                    } else {
                        PossibleOutcome::UP_TO_THE_MODE
                    },
                    ..ask(clause!("copilot.paths"), text)
                })
            }
        }
    }

    /// Allows a command if rules cover each URL, each program that is not read-only, and any
    /// redirect to a file. The error is the decision to ask.
    fn approve(&self, parts: &CommandParts) -> Result<Decision, Decision> {
        let mut rules = Vec::new();
        let mut require = |clause, what: &str, covers: &dyn Fn(RulePattern) -> bool| {
            let rule = self.rule(Behavior::Allow, covers);
            rules.push(rule.ok_or_else(|| ask(clause, format!("no rule allows {what}")))?);
            Ok::<(), Decision>(())
        };
        if !self.flags.all_urls {
            for url in &parts.urls {
                require(clause!("copilot.urls"), url, &|rule| rule.covers_url(url))?;
            }
        }
        let shell_rules = || clause!("copilot.shell-rules");
        if parts.programs.is_empty() {
            require(shell_rules(), "a command that names no program", &|rule| {
                rule.is_all("shell")
            })?;
        }
        for program in parts
            .programs
            .iter()
            .filter(|program| !program.is_read_only)
        {
            let what = format!("`{}`", program.name_to_allow());
            require(shell_rules(), &what, &|rule| rule.allows_program(program))?;
        }
        if parts.writes_a_file {
            require(shell_rules(), "its redirect", &|rule| rule.is_all("write"))?;
        }
        if rules.is_empty() {
            return Ok(allow(
                clause!("copilot.read-only"),
                "it counts as read-only",
            ));
        }
        Ok(Decision {
            rules,
            ..allow(shell_rules(), "rules allow each part of it")
        })
    }

    /// Decides a command that does not parse. The runtime judges whatever its parser recovers, so
    /// the outcome is often unknown.
    fn unparsed_command(&self) -> Decision {
        if let Some(denial) =
            self.denial(clause!("copilot.shell-rules"), &|rule| rule.is_all("shell"))
        {
            return denial;
        }
        let has_deny_rules = self.state.rules(Behavior::Deny).next().is_some();
        if self.flags.all_tools && self.flags.all_paths && !has_deny_rules {
            return allow(clause!("copilot.modes"), "everything is allowed");
        }
        Decision {
            possible: PossibleOutcome::UP_TO_THE_RULES,
            ..ask(clause!("copilot.shell-rules"), "the command does not parse")
        }
    }
}
