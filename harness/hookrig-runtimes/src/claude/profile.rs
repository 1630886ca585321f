//! The fixed facts about Claude Code.

use crate::RuntimeId;
use crate::conventions::{Conventions, Plugins, ReviewClauses, TimeUnit};
use hookrig_core::engine::protocol::{
    CallGate, Duplicate, LoopClauses, LoopRules, McpNames, Profile,
};
use hookrig_core::settings::Scope;
use hookrig_core::spec::clause;

/// Settings, front matter and answers may call the default mode `manual`.
pub fn current_mode_name(mode: &str) -> &str {
    if mode == "manual" { "default" } else { mode }
}

pub const LOOP_RULES: LoopRules = LoopRules {
    call_gates: &[
        CallGate::Offered,
        CallGate::NotTrimmed,
        CallGate::Input,
        CallGate::Hooks,
        CallGate::Permission,
    ],
    duplicate_that_runs: Duplicate::Last,
    stop_block_limit: 8,
    ..LoopRules::STANDARD
};

pub static PROFILE: Profile = Profile {
    title: "Claude Code",
    version: "2.1.358",
    clause_prefix: "",
    directory: ".claude",
    settings: &[
        (Scope::User, "~/.claude/settings.json"),
        (Scope::Project, ".claude/settings.json"),
        (Scope::Local, ".claude/settings.local.json"),
    ],
    modes: &[
        "default",
        "acceptEdits",
        "plan",
        "dontAsk",
        "bypassPermissions",
        "auto",
    ],
    mcp: McpNames {
        prefix: "mcp__",
        separator: "__",
    },
    unhooked_tools: &["EndConversation"],
    clauses: LoopClauses {
        settings_sources: clause!("settings.scopes"),
        call_result: clause!("payload.response"),
        unhooked_tool: clause!("loop.end-conversation"),
        failed_call: clause!("event.post-tool-use-failure"),
        repeated_handler: clause!("merge.repeats"),
        unavailable_tool: clause!("loop.unavailable"),
        user_prompt: clause!("loop.user-prompt"),
        stop_cap: clause!("loop.stop-cap"),
    },
};

pub static CONVENTIONS: Conventions = Conventions {
    product: RuntimeId::ClaudeCode,
    porting: &PORTING,
    drift_grammar: &super::drift::GRAMMAR,
    transcript_importer: Some(super::import::import),
    project_signs: &[".claude"],
    plugins: Some(Plugins {
        manifest: ".claude-plugin/plugin.json",
        hooks_file: "hooks/hooks.json",
        root_variable: "CLAUDE_PLUGIN_ROOT",
        variables: &["CLAUDE_PLUGIN_ROOT", "CLAUDE_PLUGIN_DATA"],
    }),
    state_directories: &[
        ".claude/projects",
        ".claude/session-env",
        ".claude/plugins/data",
    ],
    project_variables: &["CLAUDE_PROJECT_DIR"],
    quotes_variables: false,
    keys: &super::settings::KEYS,
    managed_settings: [
        "/etc/claude-code/managed-settings.json",
        "/Library/Application Support/ClaudeCode/managed-settings.json",
    ],
    directory_variable: ("CLAUDE_CONFIG_DIR", ""),
    hooks_follow_cd: true,
    has_filters: true,
    timeout_unit: TimeUnit::Seconds,
    headless_mode_for_guards: None,
    matcher_values: &[
        (
            "SessionStart",
            &["startup", "resume", "clear", "compact", "fork"],
        ),
        ("Setup", &["init", "maintenance"]),
        ("PreCompact", &["manual", "auto"]),
        ("PostCompact", &["manual", "auto"]),
    ],
    clauses: ReviewClauses {
        cannot_start: clause!("exit.cannot-start"),
        payload: clause!("payload.fields"),
        variables: clause!("process.variables"),
        shell: clause!("process.shell"),
        repeated_key: clause!("settings.no-effect"),
        streams: clause!("process.streams"),
        working_directory: clause!("process.cwd"),
        timeout: clause!("process.timeout"),
        matcher: clause!("matcher.exact"),
        silence: clause!("exit.silence-is-no-decision"),
        failing_exit: clause!("exit.other-is-no-decision"),
        blocking_exit: clause!("exit.two-outranks-json"),
        http_handler: clause!("handler.http-status"),
        undecided_filter: Some(clause!("if.cannot-tell")),
        hook_denial: clause!("event.pre-tool-use"),
        rewritten_input: clause!("input.replaces"),
        hook_approval: clause!("permission.order"),
    },
};

/// Ported cases are written in this runtime's own terms.
pub static PORTING: crate::Porting = crate::Porting {
    call: |call| Some(call.clone()),
    mode: |mode| PROFILE.modes.iter().copied().find(|known| *known == mode),
};
