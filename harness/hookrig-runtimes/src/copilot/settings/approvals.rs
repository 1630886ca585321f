//! The approvals that the user has saved for a project, which count as allow rules (copilot.rules).

use super::{CopilotLoader, home_directory, rule};
use crate::shared::settings::read_json;
use hookrig_core::engine::path::resolve;
use hookrig_core::settings::{Behavior, Node, Scope};

impl CopilotLoader<'_> {
    pub(super) fn saved_approvals(&mut self) {
        let file = home_directory(self.layout).join("permissions-config.json");
        let document = read_json(&file, self.disk);
        let project = self.layout.project.to_string_lossy();
        let locations = document
            .as_ref()
            .and_then(|saved| saved.root().get("locations"));
        let Some(saved) = locations.and_then(|locations| locations.get(&project)) else {
            return;
        };
        for approval in saved.list("tool_approvals") {
            for text in patterns(approval) {
                let rule = rule(Behavior::Allow, text, Scope::User, approval.place());
                self.config.rules.push(rule);
            }
        }
        for directory in saved
            .list("allowed_directories")
            .filter_map(|node| node.value.as_str())
        {
            let directory = resolve(&self.layout.project.join(directory), self.disk);
            self.config.directories.push(directory);
        }
    }
}

/// The `--allow-tool` patterns that are equivalent to an approval.
fn patterns(approval: Node) -> Vec<String> {
    match (
        approval.text("kind"),
        approval.text("serverName"),
        approval.text("toolName"),
    ) {
        (Some("commands"), ..) => {
            let names = approval
                .list("commandIdentifiers")
                .filter_map(|name| name.value.as_str());
            names.map(|name| format!("shell({name})")).collect()
        }
        (Some("write"), ..) => vec!["write".into()],
        (Some("mcp"), Some(server), Some(tool)) => vec![format!("{server}({tool})")],
        (Some("mcp"), Some(server), None) => vec![server.into()],
        // The other kinds are about tools that need no approval in a headless session, or are not offered.
        _ => Vec::new(),
    }
}
