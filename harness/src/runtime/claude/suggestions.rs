//! The "always allow" choices that a PermissionRequest hook is shown, in their common forms.

use std::path::Path;

use serde_json::{Value, json};

use super::permission;
use crate::engine::state::{SessionState, ToolCall};
use crate::settings::Behavior;
use crate::trace::Verdict;

/// None when an ask rule or a hook forced the prompt, as no new rule would prevent it.
pub fn for_call(call: &ToolCall, state: &SessionState) -> Option<Value> {
    let unaided = permission::decide(call, Verdict::None, state);
    if unaided.behavior != Behavior::Ask || !unaided.rules.is_empty() {
        return None;
    }
    let rule = |content: Option<String>, destination: &str| {
        let mut rule = json!({"toolName": call.tool});
        if let Some(content) = content {
            rule["ruleContent"] = json!(content);
        }
        json!({"type": "addRules", "rules": [rule], "behavior": "allow", "destination": destination})
    };
    let suggestion = match call.tool.as_str() {
        "Bash" => {
            let prefix: Vec<_> = call.text("command")?.split_whitespace().take(2).collect();
            rule(Some(format!("{} *", prefix.join(" "))), "localSettings")
        }
        "Edit" | "NotebookEdit" | "Write" => {
            json!({"type": "setMode", "mode": "acceptEdits", "destination": "session"})
        }
        "Read" => rule(
            Some(format!(
                "/{}/**",
                Path::new(call.text("file_path")?).parent()?.display()
            )),
            "session",
        ),
        "WebFetch" => {
            let url = url::Url::parse(call.text("url")?).ok()?;
            rule(Some(format!("domain:{}", url.host_str()?)), "localSettings")
        }
        _ => rule(None, "localSettings"),
    };
    Some(json!([suggestion]))
}
