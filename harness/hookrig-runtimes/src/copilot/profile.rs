//! The fixed facts about Copilot CLI.

use crate::RuntimeId;
use crate::conventions::{Conventions, Plugins, ReviewClauses, TimeUnit};
use hookrig_core::engine::protocol::{
    CallGate, EndTiming, LoopClauses, LoopPoint, LoopRules, McpNames, Profile, SessionLifetime,
    StopReasonRoute,
};
use hookrig_core::settings::Scope;
use hookrig_core::spec::clause;

pub const LOOP_RULES: LoopRules = LoopRules {
    call_gates: &[
        CallGate::Hooks,
        CallGate::EarlyFailure,
        CallGate::Offered,
        CallGate::Input,
        CallGate::Permission,
    ],
    session_lifetime: SessionLifetime::OnePrompt,
    session_end: EndTiming::WithinLastStep,
    stop_block_limit: 8,
    stop_reason: StopReasonRoute::Prompt,
    reset_by_call: &[],
    subagent_also_fires: &[LoopPoint::Prompt, LoopPoint::Stop],
    ..LoopRules::STANDARD
};

pub static PROFILE: Profile = Profile {
    title: "Copilot CLI",
    version: "1.0.102",
    clause_prefix: "copilot.",
    directory: ".github",
    settings: &[
        (Scope::User, "~/.copilot/hooks/hooks.json"),
        (Scope::Project, ".github/hooks/hooks.json"),
        (Scope::Local, ".github/copilot/settings.local.json"),
    ],
    modes: &["default", "allow-all-tools", "yolo"],
    mcp: McpNames {
        prefix: "",
        separator: "-",
    },
    unhooked_tools: &[],
    clauses: LoopClauses {
        settings_sources: clause!("copilot.sources"),
        call_result: clause!("copilot.after-tool"),
        repeated_handler: clause!("copilot.chain"),
        unavailable_tool: clause!("copilot.tools"),
        unhooked_tool: clause!("copilot.tools"),
        failed_call: clause!("copilot.tool-failure"),
        user_prompt: clause!("copilot.permission-order"),
        stop_cap: clause!("copilot.stop"),
    },
};

pub const PROJECT_VARIABLES: &[&str] = &["COPILOT_PROJECT_DIR", "CLAUDE_PROJECT_DIR"];
pub const PLUGIN_ROOT_VARIABLES: [&str; 3] =
    ["PLUGIN_ROOT", "COPILOT_PLUGIN_ROOT", "CLAUDE_PLUGIN_ROOT"];
pub const PLUGIN_DATA_VARIABLES: [&str; 2] = ["COPILOT_PLUGIN_DATA", "CLAUDE_PLUGIN_DATA"];

const NOTIFICATIONS: &[&str] = &[
    "permission_prompt",
    "elicitation_dialog",
    "shell_completed",
    "shell_detached_completed",
    "agent_completed",
    "agent_idle",
];

pub static CONVENTIONS: Conventions = Conventions {
    product: RuntimeId::CopilotCli,
    porting: &super::porting::PORTING,
    drift_grammar: &super::drift::GRAMMAR,
    transcript_importer: Some(super::transcript::import),
    project_signs: &[".github/hooks", ".github/copilot"],
    plugins: Some(Plugins {
        manifest: "plugin.json",
        hooks_file: "hooks/hooks.json",
        root_variable: "CLAUDE_PLUGIN_ROOT",
        variables: &[
            PLUGIN_ROOT_VARIABLES[0],
            PLUGIN_ROOT_VARIABLES[1],
            PLUGIN_ROOT_VARIABLES[2],
            PLUGIN_DATA_VARIABLES[0],
            PLUGIN_DATA_VARIABLES[1],
        ],
    }),
    state_directories: &[".copilot/session-state", ".copilot/plugin-data"],
    project_variables: PROJECT_VARIABLES,
    quotes_variables: false,
    keys: &super::settings::KEYS,
    managed_settings: [
        "/etc/github-copilot/managed-settings.json",
        "/Library/Application Support/GitHubCopilot/managed-settings.json",
    ],
    directory_variable: ("COPILOT_HOME", ""),
    hooks_follow_cd: false,
    has_filters: false,
    timeout_unit: TimeUnit::Seconds,
    headless_mode_for_guards: None,
    matcher_values: &[
        ("notification", NOTIFICATIONS),
        ("Notification", NOTIFICATIONS),
        ("preCompact", &["manual", "auto"]),
        ("PreCompact", &["manual", "auto"]),
    ],
    clauses: ReviewClauses {
        cannot_start: clause!("copilot.process"),
        variables: clause!("copilot.process"),
        shell: clause!("copilot.process"),
        repeated_key: clause!("copilot.hook-file"),
        streams: clause!("copilot.process"),
        working_directory: clause!("copilot.process"),
        timeout: clause!("copilot.timeout"),
        matcher: clause!("copilot.matcher"),
        silence: clause!("copilot.output"),
        failing_exit: clause!("copilot.exit-codes"),
        blocking_exit: clause!("copilot.exit-codes"),
        hook_denial: clause!("copilot.before-tool"),
        rewritten_input: clause!("copilot.rewrite"),
        hook_approval: clause!("copilot.hook-allow"),
        http_handler: clause!("copilot.process"),
        undecided_filter: None,
        payload: clause!("copilot.payload"),
    },
};
