//! The fixed facts about Codex CLI.

use super::{mode, tools};
use crate::RuntimeId;
use crate::conventions::{Conventions, Plugins, ReviewClauses, TimeUnit};
use hookrig_core::engine::protocol::{LoopClauses, LoopRules, McpNames, Profile, StartTiming};
use hookrig_core::settings::Scope;
use hookrig_core::spec::clause;

pub const LOOP_RULES: LoopRules = LoopRules {
    session_start: StartTiming::WithFirstPrompt,
    ..LoopRules::STANDARD
};

pub static PROFILE: Profile = Profile {
    title: "Codex CLI",
    version: "0.177.3",
    clause_prefix: "codex.",
    directory: ".codex",
    settings: &[
        (Scope::User, "~/.codex/hooks.json"),
        (Scope::Project, ".codex/hooks.json"),
    ],
    modes: &mode::NAMES,
    mcp: McpNames {
        prefix: "mcp__",
        separator: "__",
    },
    unhooked_tools: &[tools::WRITE_STDIN],
    clauses: LoopClauses {
        settings_sources: clause!("codex.sources"),
        call_result: clause!("codex.post-tool-use"),
        repeated_handler: clause!("codex.together"),
        unavailable_tool: clause!("codex.tools"),
        unhooked_tool: clause!("codex.tools"),
        failed_call: clause!("codex.post-tool-use"),
        user_prompt: clause!("codex.permission-request"),
        stop_cap: clause!("codex.stop"),
    },
};

pub static CONVENTIONS: Conventions = Conventions {
    product: RuntimeId::Codex,
    porting: &super::porting::PORTING,
    drift_grammar: &super::drift::GRAMMAR,
    transcript_importer: Some(super::transcript::import),
    project_signs: &[".codex"],
    plugins: Some(Plugins {
        manifest: ".codex-plugin/plugin.json",
        hooks_file: "hooks/hooks.json",
        root_variable: "PLUGIN_ROOT",
        variables: &[
            "PLUGIN_ROOT",
            "PLUGIN_DATA",
            "CLAUDE_PLUGIN_ROOT",
            "CLAUDE_PLUGIN_DATA",
        ],
    }),
    state_directories: &[".codex/sessions", ".codex/plugins/data"],
    project_variables: &[],
    quotes_variables: false,
    keys: &super::settings::KEYS,
    managed_settings: [
        "/etc/codex/managed_config.toml",
        "/etc/codex/managed_config.toml",
    ],
    directory_variable: ("CODEX_HOME", ""),
    hooks_follow_cd: false,
    has_filters: false,
    timeout_unit: TimeUnit::Seconds,
    headless_mode_for_guards: None,
    matcher_values: &[
        (
            "SessionStart",
            &["startup", "resume", "clear", "compact", "fork"],
        ),
        ("SessionEnd", &["other"]),
        ("PreCompact", &["manual", "auto"]),
        ("PostCompact", &["manual", "auto"]),
    ],
    clauses: ReviewClauses {
        cannot_start: clause!("codex.process"),
        variables: clause!("codex.process"),
        shell: clause!("codex.process"),
        repeated_key: clause!("codex.file-shape"),
        streams: clause!("codex.process"),
        working_directory: clause!("codex.process"),
        timeout: clause!("codex.timeout"),
        matcher: clause!("codex.matcher"),
        silence: clause!("codex.exit-code"),
        failing_exit: clause!("codex.exit-code"),
        blocking_exit: clause!("codex.exit-code"),
        hook_denial: clause!("codex.pre-tool-use"),
        rewritten_input: clause!("codex.rewrite"),
        hook_approval: clause!("codex.permission-request"),
        http_handler: clause!("codex.handler-types"),
        payload: clause!("codex.payload"),
        undecided_filter: None,
    },
};
