//! The settings whose wrong type makes Claude Code drop the whole file. It tolerates any other key.

use hookrig_core::engine::shape::Shape::{
    self, Either, Flag, List, Number, Object, OneOf, Text, Texts, Whole,
};
use hookrig_core::engine::shape::Shapes;

const KEYS: &[(Shape, &str)] = &[
    (OneOf(&["bash", "powershell"]), "defaultShell"),
    (OneOf(&["chat", "transcript"]), "defaultView"),
    (OneOf(&["default", "fullscreen"]), "tui"),
    (
        OneOf(&["disable"]),
        "disableAutoMode disableDeepLinkRegistration",
    ),
    (
        OneOf(&["first-wins", "merge"]),
        "parentSettingsBehavior managedSourcesBehavior",
    ),
    (OneOf(&["latest", "stable", "rc"]), "autoUpdatesChannel"),
    (OneOf(&["notify", "quiet", "off"]), "feedbackDrafts"),
    (OneOf(&["transient", "ask"]), "daemonColdStart"),
    (
        OneOf(&["unrestricted", "small", "medium", "large"]),
        "workflowSizeGuideline",
    ),
    (Either(&Flag, &Object), "attribution"),
    (
        Either(&Text, &Texts),
        "forceLoginOrgUUID enabledMcpjsonServers",
    ),
    (Whole(1), "cleanupPeriodDays"),
    (
        Number,
        "desktopSessionCleanupPeriodDays skillListingMaxDescChars skillListingBudgetFraction feedbackSurveyRate",
    ),
    (
        Object,
        "permissions fileSuggestion env modelOverrides skillOverrides worktree statusLine enabledPlugins sandbox \
         spinnerVerbs pluginConfigs remote voice autoMode",
    ),
    (
        List,
        "strictKnownMarketplaces allowedMarketplaces blockedMarketplaces allowedChannelPlugins sshConfigs",
    ),
    (
        Texts,
        "fallbackModel availableModels disabledMcpjsonServers allowedHttpHookUrls httpHookAllowedEnvVars \
         pluginSuggestionMarketplaces companyAnnouncements claudeMdExcludes",
    ),
    (
        Text,
        "$schema apiKeyHelper customHeadersHelper proxyAuthHelper awsCredentialExport awsAuthRefresh gcpAuthRefresh \
         processWrapper attributionProject model prUrlTemplate otelHeadersHelper outputStyle language advisorModel \
         agent minimumVersion requiredMinimumVersion requiredMaximumVersion downloadsMirrorUrl plansDirectory \
         timeZone timeFormat autoMemoryDirectory claudeMd pluginTrustMessage",
    ),
    (
        Flag,
        "respectGitignore syncClaudeAiSkills syncClaudeAiPlugins wslInheritsWindowsSettings includeCoAuthoredBy \
         includeGitInstructions enforceAvailableModels enableAllProjectMcpServers disableClaudeAiConnectors \
         disableBundledSkills disableAllHooks disableReplyCheck disableAgentView disableRemoteControl \
         disableWorkflows disableArtifact enableArtifact enableWorkflows workflowKeywordTriggerEnabled \
         disableSkillShellExecution disableWindowsBashCommandSplit bashEditDiffEnabled respondToBashCommands \
         allowManagedHooksOnly allowManagedPermissionRulesOnly allowManagedMcpServersOnly allowAllClaudeAiMcps \
         allowClaudeInChromeWithManagedMcp disableCommandPluginSources disableSideloadFlags \
         allowNestedModelAccessUnderForceLogin forceRemoteSettingsRefresh skipWebFetchPreflight spinnerTipsEnabled \
         syntaxHighlightingDisabled terminalTitleFromRename alwaysThinkingEnabled fastMode fastModePerSessionOptIn \
         promptSuggestionEnabled emojiCompletionEnabled showClearContextOnPlanAccept channelsEnabled \
         prefersReducedMotion autoMemoryEnabled autoDreamEnabled showThinkingSummaries \
         skipDangerousModePermissionPrompt verbose autoCompactEnabled precomputeCompactionEnabled idleCompaction \
         switchModelsOnFlag autoContinueAtUsageLimit autoScrollEnabled wheelScrollAccelerationEnabled \
         fileCheckpointingEnabled showTurnDuration showMessageTimestamps terminalProgressBarEnabled \
         todoFeatureEnabled remoteControlAtStartup isolatePeerMachines autoUploadSessions inputNeededNotifEnabled \
         agentPushNotifEnabled skipAutoPermissionPrompt useAutoModeDuringPlan voiceEnabled",
    ),
];

pub const PERMISSIONS: Shapes = &[
    ("allow", List),
    ("ask", List),
    ("deny", List),
    (
        "defaultMode",
        OneOf(&[
            "default",
            "manual",
            "acceptEdits",
            "plan",
            "dontAsk",
            "bypassPermissions",
            "auto",
        ]),
    ),
    ("additionalDirectories", Texts),
    ("blockReadsOutsideWorkingDirectories", Flag),
    ("disableBypassPermissionsMode", OneOf(&["disable"])),
    ("disableAutoMode", OneOf(&["disable"])),
];

/// The settings below the top level, by their paths. `*` stands for every key of an object.
pub const NESTED: &[(Shape, &str)] = &[
    (Either(&Flag, &Texts), "enabledPlugins.*"),
    (
        Number,
        "statusLine.padding sandbox.network.httpProxyPort sandbox.network.socksProxyPort",
    ),
    (
        Text,
        "attribution.commit attribution.pr remote.defaultEnvironmentId worktree.baseRef modelOverrides.* skillOverrides.*",
    ),
    (
        Object,
        "sandbox.filesystem sandbox.network sandbox.credentials sandbox.ignoreViolations pluginConfigs.*",
    ),
    (
        Flag,
        "attribution.sessionUrl autoMode.classifyAllShell voice.enabled sandbox.enabled sandbox.failIfUnavailable \
         sandbox.autoAllowBashIfSandboxed sandbox.allowUnsandboxedCommands sandbox.enableWeakerNestedSandbox \
         sandbox.enableWeakerNetworkIsolation sandbox.network.allowLocalBinding sandbox.network.allowAllUnixSockets",
    ),
    (
        Texts,
        "autoMode.allow autoMode.soft_deny autoMode.hard_deny autoMode.environment worktree.symlinkDirectories \
         worktree.sparsePaths sandbox.excludedCommands sandbox.filesystem.allowWrite sandbox.filesystem.denyWrite \
         sandbox.filesystem.allowRead sandbox.filesystem.denyRead sandbox.network.allowUnixSockets \
         sandbox.network.allowedDomains sandbox.network.deniedDomains",
    ),
];

/// The fields that some of the objects above must have.
pub const REQUIRED: &[(&str, Shapes)] = &[
    (
        "spinnerVerbs",
        &[("mode", OneOf(&["append", "replace"])), ("verbs", Texts)],
    ),
    (
        "statusLine",
        &[("type", OneOf(&["command"])), ("command", Text)],
    ),
    (
        "fileSuggestion",
        &[("type", OneOf(&["command"])), ("command", Text)],
    ),
];

pub fn shape(key: &str) -> Option<Shape> {
    static SHAPES: std::sync::LazyLock<std::collections::HashMap<&str, Shape>> =
        std::sync::LazyLock::new(|| {
            KEYS.iter()
                .flat_map(|(shape, keys)| keys.split(' ').map(|key| (key, *shape)))
                .collect()
        });
    SHAPES.get(key).copied()
}
