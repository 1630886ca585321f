//! What lint, audit and init need to know of Copilot CLI's rules and matchers.

use std::path::Path;

use super::job::first_word;
use super::permission::RulePattern;
use super::profile::PROFILE;
use super::tools::own_name;
use super::{Copilot, foreign_fields};
use crate::{Advice, Mistake};
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::protocol::Event;
use hookrig_core::engine::state::Layout;
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::Document;
use hookrig_core::settings::{Component, Handler, HandlerKind, Rule, Scope};
use hookrig_core::step::Call;
use serde_json::Value;

impl Advice for Copilot {
    /// Where there is no keychain, the tokens lie in `config.json`.
    fn without_credentials(&self, file: &Path, text: &str) -> String {
        let state = Document::any_json(file, text).filter(|_| file.ends_with("config.json"));
        let Some(Value::Object(mut fields)) = state.map(|state| state.root().value.clone()) else {
            return text.into();
        };
        fields.retain(|name, _| !name.to_lowercase().contains("token"));
        Value::Object(fields).to_string()
    }

    fn saved_trust(&self, layout: &Layout, disk: &dyn Disk) -> Option<bool> {
        super::settings::is_listed_as_trusted(layout, disk).then_some(true)
    }

    /// Copilot CLI's rules are flags, so no file under review contains any.
    fn review_rules(&self, _: &SessionState) -> Vec<Diagnostic> {
        Vec::new()
    }

    fn review_layout(&self, state: &SessionState, _: Option<&Path>) -> Vec<Diagnostic> {
        let handlers = state.config.handlers.iter();
        handlers
            .filter_map(|handler| foreign_fields::review(handler, state))
            .collect()
    }

    fn makes_executable(&self, handler: &Handler, script: &str) -> bool {
        let HandlerKind::Command(command) = &handler.kind else {
            return false;
        };
        // Only in a plugin is a variable filled in before the script is looked for.
        let is_a_path = !script.contains('$') || handler.scope == Scope::Plugin;
        command.args.is_none() && is_a_path && first_word(&command.command) == script
    }

    /// Copilot CLI ignores `if`, so the loader has already reported it.
    fn review_filter(&self, _: &Event, _: &Handler) -> Option<Diagnostic> {
        None
    }

    fn review_matcher_part(&self, part: &str, selects: &dyn Fn(&str) -> bool) -> Option<Mistake> {
        let name = part.trim_matches(['(', ')', '^', '$']);
        if let Some(rest) = name.strip_prefix("mcp__") {
            let (server, tool) = rest.split_once("__").unwrap_or((rest, ".*"));
            let meant = PROFILE.mcp.join(server, tool);
            if selects(&meant.replace(".*", "a")) {
                return None;
            }
            return Some(Mistake {
                cause: format!(
                    "contains {name}, which selects nothing: MCP tools are named SERVER-TOOL"
                ),
                help: format!("Add {meant}."),
            });
        }
        let tool = own_name(name);
        let is_a_tool = super::tools::find(tool).is_some();
        if !is_a_tool || selects(tool) {
            return None;
        }
        let help = format!(
            "Put only | between names. Write {tool} under an event such as preToolUse, and {} under PreToolUse.",
            super::tools::claude_name(tool)
        );
        Some(Mistake {
            cause: format!("contains {name}, but never selects the tool {tool}"),
            help,
        })
    }

    /// An exit 2 after a call is already reported when the handler's answer is read.
    fn late_objection(&self) -> Option<Diagnostic> {
        None
    }

    fn command_for_rule(&self, rule: &Rule) -> Option<String> {
        let pattern = RulePattern::parse(&rule.text).filter(|pattern| pattern.kind == "shell")?;
        Some(pattern.argument?.trim_end_matches(":*").into())
    }

    /// The hooks of custom agents are not simulated.
    fn call_for_component(&self, _: &Component) -> Option<Call> {
        None
    }
}
