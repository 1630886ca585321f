//! The fixed facts about Gemini CLI.

use super::settings::extension;
use crate::RuntimeId;
use crate::conventions::{Conventions, Plugins, ReviewClauses, TimeUnit};
use hookrig_core::engine::protocol::{
    Flow, LoopClauses, LoopRules, McpNames, Profile, SessionLifetime, StopReasonRoute, StopState,
};
use hookrig_core::settings::Scope;
use hookrig_core::spec::clause;

pub const USER_SETTINGS: &str = "~/.gemini/settings.json";
pub const PROJECT_SETTINGS: &str = ".gemini/settings.json";

pub const LOOP_RULES: LoopRules = LoopRules {
    after_declining: Flow::EndTurn,
    session_lifetime: SessionLifetime::OnePrompt,
    stop_block_limit: 99,
    stop_reason: StopReasonRoute::Prompt,
    reset_by_call: &[StopState::BlockCount, StopState::ActiveFlag],
    ..LoopRules::STANDARD
};

pub static PROFILE: Profile = Profile {
    title: "Gemini CLI",
    version: "0.72.0",
    clause_prefix: "gemini.",
    directory: ".gemini",
    settings: &[
        (Scope::User, USER_SETTINGS),
        (Scope::Project, PROJECT_SETTINGS),
    ],
    modes: &["default", "auto_edit", "yolo", "plan"],
    mcp: McpNames {
        prefix: "mcp_",
        separator: "_",
    },
    unhooked_tools: &[],
    clauses: LoopClauses {
        settings_sources: clause!("gemini.settings"),
        call_result: clause!("gemini.after-tool"),
        repeated_handler: clause!("gemini.merge"),
        unavailable_tool: clause!("gemini.modes"),
        unhooked_tool: clause!("gemini.before-tool"),
        failed_call: clause!("gemini.after-tool"),
        user_prompt: clause!("gemini.ask"),
        stop_cap: clause!("gemini.after-agent"),
    },
};

pub static CONVENTIONS: Conventions = Conventions {
    product: RuntimeId::GeminiCli,
    porting: &super::porting::PORTING,
    drift_grammar: &super::drift::GRAMMAR,
    transcript_importer: None,
    project_signs: &[".gemini"],
    plugins: Some(Plugins {
        manifest: extension::MANIFEST,
        hooks_file: extension::HOOKS_FILE,
        root_variable: extension::ROOT,
        variables: &[extension::ROOT, "workspacePath"],
    }),
    state_directories: &[".gemini/tmp"],
    // The last is set for the sake of hooks that were written for Claude Code.
    project_variables: &["GEMINI_PROJECT_DIR", "GEMINI_CWD", "CLAUDE_PROJECT_DIR"],
    quotes_variables: true,
    keys: &super::settings::KEYS,
    managed_settings: [
        "/etc/gemini-cli/settings.json",
        "/Library/Application Support/GeminiCli/settings.json",
    ],
    directory_variable: ("GEMINI_CLI_HOME", ".gemini"),
    hooks_follow_cd: false,
    has_filters: false,
    timeout_unit: TimeUnit::Milliseconds,
    headless_mode_for_guards: Some("yolo"),
    matcher_values: &[
        ("SessionStart", &["startup", "resume", "clear"]),
        (
            "SessionEnd",
            &["exit", "clear", "logout", "prompt_input_exit", "other"],
        ),
        ("PreCompress", &["manual", "auto"]),
    ],
    clauses: ReviewClauses {
        cannot_start: clause!("gemini.process"),
        payload: clause!("gemini.payload"),
        variables: clause!("gemini.process"),
        shell: clause!("gemini.process"),
        repeated_key: clause!("gemini.settings"),
        streams: clause!("gemini.process"),
        working_directory: clause!("gemini.process"),
        timeout: clause!("gemini.process"),
        matcher: clause!("gemini.matcher"),
        silence: clause!("gemini.exit-codes"),
        failing_exit: clause!("gemini.exit-codes"),
        blocking_exit: clause!("gemini.exit-codes"),
        http_handler: clause!("gemini.settings"),
        undecided_filter: None,
        hook_denial: clause!("gemini.before-tool"),
        rewritten_input: clause!("gemini.before-tool"),
        hook_approval: clause!("gemini.before-tool"),
    },
};
