//! What lint, audit and init need to know of Claude Code's rules, matchers and components.

mod filters;
mod own_servers;
mod rules;
mod searches;
mod settings;

use std::path::Path;

use serde_json::json;

use super::Claude;
use crate::{Advice, KnownSettings, Marketplaces, Mistake, SettingEffect};
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::diagnostic::RuleId;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::protocol::{Event, HookProtocol};
use hookrig_core::engine::state::{Layout, SessionState};
use hookrig_core::settings::HandlerKind;
use hookrig_core::settings::{Component, ComponentKind, Config, Handler, Node, Rule};
use hookrig_core::spec::clause;
use hookrig_core::step::Call;

const KNOWN_SETTINGS: KnownSettings = &[
    (
        SettingEffect::Inert,
        "model fallbackModel effortLevel alwaysThinkingEnabled outputStyle language theme tui verbose \
         attribution includeCoAuthoredBy includeGitInstructions cleanupPeriodDays respectGitignore \
         companyAnnouncements spinnerTipsEnabled spinnerVerbs showTurnDuration showThinkingSummaries \
         showMessageTimestamps terminalProgressBarEnabled prefersReducedMotion autoCompactEnabled \
         syntaxHighlightingDisabled promptSuggestionEnabled feedbackSurveyRate timeZone timeFormat \
         description version author homepage repository license keywords",
    ),
    (
        SettingEffect::Additive,
        "hooks permissions.allow permissions.ask permissions.deny permissions.additionalDirectories \
         permissions.disableBypassPermissionsMode permissions.disableAutoMode",
    ),
    (SettingEffect::Simulated, "permissions.defaultMode"),
];

impl Advice for Claude {
    fn saved_trust(&self, layout: &Layout, disk: &dyn Disk) -> Option<bool> {
        super::settings::is_trusted(layout, disk).then_some(true)
    }

    fn keeps_working_directory(&self, state: &SessionState) -> bool {
        super::variables::is_set_on("CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR", state)
    }

    fn review_rules(&self, state: &SessionState) -> Vec<Diagnostic> {
        rules::review(state)
    }

    fn review_layout(&self, state: &SessionState, file: Option<&Path>) -> Vec<Diagnostic> {
        let mut found = settings::review(state, file);
        found.extend(own_servers::review(state, self.events()));
        found.extend(state.config.handlers.iter().filter_map(cannot_approve));
        let before_tool = self
            .event("PreToolUse")
            .filter(|_| !self.keeps_search_tools);
        found.extend(before_tool.and_then(|event| searches::review(event, state)));
        found
    }

    fn marketplaces(&self) -> Option<&'static dyn Marketplaces> {
        Some(&super::settings::Marketplace)
    }

    fn unsimulated_tools(&self) -> &'static [&'static str] {
        &["PowerShell"]
    }

    fn load_listed(&self, entry: Node, layout: &Layout, disk: &dyn Disk) -> Option<Config> {
        Some(super::settings::load_listed(
            self.events(),
            entry,
            layout,
            disk,
        ))
    }

    fn known_settings(&self) -> KnownSettings {
        KNOWN_SETTINGS
    }

    fn review_filter(&self, event: &Event, handler: &Handler) -> Option<Diagnostic> {
        filters::review(event, handler)
    }

    /// A plain word is matched exactly, so the name of an MCP server selects none of its tools.
    fn review_matcher_part(&self, part: &str, selects: &dyn Fn(&str) -> bool) -> Option<Mistake> {
        let server = part.strip_prefix("mcp__")?.trim_end_matches('_');
        let is_a_name = server
            .chars()
            .all(|c| c.is_alphanumeric() || "_-".contains(c));
        let stem = part.trim_end_matches('_');
        if !is_a_name || server.contains("__") || selects(&format!("{stem}__tool")) {
            return None;
        }
        Some(Mistake {
            cause: format!("names the server {part}, and none of its tools"),
            help: format!("Write {stem}__.*"),
        })
    }

    fn late_objection(&self) -> Option<Diagnostic> {
        Some(Diagnostic::new(
            clause!("event.post-tool-use-failure"),
            "it exits 2 after every call that succeeds, which undoes nothing, and it is never called for a call that fails",
            "Use PreToolUse to stop a call, and PostToolUseFailure to handle a failure.",
        ))
    }

    fn command_for_rule(&self, rule: &Rule) -> Option<String> {
        let pattern = rule.text.strip_prefix("Bash(")?.strip_suffix(')')?;
        Some(pattern.replace(":*", " *").replace('*', "x"))
    }

    fn call_for_component(&self, component: &Component) -> Option<Call> {
        let (tool, input) = match component.kind {
            ComponentKind::Skill => ("Skill", json!({"skill": component.name})),
            ComponentKind::Agent => (
                "Agent",
                json!({"description": "Delegate", "prompt": "Do the task.", "subagent_type": component.name}),
            ),
        };
        Some(Call {
            tool: tool.into(),
            input,
            ..Call::default()
        })
    }
}

/// A prompt handler can only say ok or not, and neither answers a permission prompt.
fn cannot_approve(handler: &Handler) -> Option<Diagnostic> {
    let is_futile =
        handler.event == "PermissionRequest" && matches!(handler.kind, HandlerKind::Prompt { .. });
    let text = "a prompt handler cannot approve a call, so the user is still asked";
    let help = "Use a command handler that prints a decision, or auto mode.";
    let diagnostic =
        Diagnostic::new(clause!("handler.model"), text, help).of_kind(RuleId::IneffectiveSetting);
    is_futile.then(|| diagnostic.at(handler.place.clone()))
}
