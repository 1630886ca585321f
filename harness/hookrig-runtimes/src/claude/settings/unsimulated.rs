//! The settings and variables that can change an outcome, and that the mock does not follow.

use super::super::variables::is_on;
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::{Config, Node, Reach, Scope, Unsimulated};
use hookrig_core::spec::clause;

/// These count only in the environment that Claude Code is started with.
const STARTING_SWITCHES: [&str; 2] = ["CLAUDE_CODE_SAFE_MODE", "CLAUDE_CODE_SIMPLE"];

pub fn in_settings(root: Node, scope: Scope, config: &mut Config) {
    if let Some(enabled) = root.get("sandbox").and_then(|node| node.get("enabled")) {
        // The last scope that sets it decides.
        let reach = Reach::Approval("Bash");
        config.unsimulated.retain(|known| known.reach != reach);
        if enabled.value == true {
            let cause = "sandbox.enabled may approve a shell command";
            config.unsimulated.push(note(reach, cause).at(enabled));
        }
    }
    if scope != Scope::Managed {
        return;
    }
    for key in ["policyHelper", "strictPluginOnlyCustomization"] {
        if let Some(node) = root.get(key).filter(|node| node.value != false) {
            let cause = format!("{key} changes which hooks and rules are loaded");
            let unsimulated = note(Reach::Everything, &cause).at(node);
            config.unsimulated.push(unsimulated);
        }
    }
}

pub fn in_variables(layout: &Layout, config: &mut Config) {
    let mut causes = Vec::new();
    for name in STARTING_SWITCHES {
        if layout.env.get(name).is_some_and(|value| is_on(value)) {
            causes.push(format!("{name} changes which hooks are loaded"));
        }
    }
    if layout.env.contains_key("CLAUDE_CONFIG_DIR") {
        causes.push("CLAUDE_CONFIG_DIR moves the user's settings".into());
    }
    let prefix = "CLAUDE_CODE_SHELL_PREFIX";
    if layout.env.contains_key(prefix) || config.env.contains_key(prefix) {
        causes.push(format!("{prefix} wraps every command in a program"));
    }
    for cause in causes {
        config.unsimulated.push(note(Reach::Everything, &cause));
    }
}

fn note(reach: Reach, cause: &str) -> Unsimulated {
    Unsimulated::new(reach, clause!("settings.not-simulated"), cause)
}
