//! The "always allow" choices that a PermissionRequest hook is shown, in their common forms.

use std::path::Path;

use serde_json::{Value, json};

use super::{permission, tools};
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::settings::Behavior;
use hookrig_core::trace::Verdict;

/// The suggestions for a call. None when an ask rule, a hook or the tool itself forced the prompt,
/// as no new rule would prevent it.
pub fn for_call(call: &ToolCall, state: &SessionState) -> Option<Value> {
    let unaided = permission::decide(call, Verdict::None, state);
    if unaided.behavior != Behavior::Ask
        || !unaided.rules.is_empty()
        || tools::needs_an_answer(&call.tool)
    {
        return None;
    }
    let tool = call.tool.as_str();
    let suggestion = match tool {
        "Bash" => {
            let prefix: Vec<_> = call.text("command")?.split_whitespace().take(2).collect();
            let pattern = format!("{} *", prefix.join(" "));
            allow_rule(tool, Some(pattern), "localSettings")
        }
        "Edit" | "NotebookEdit" | "Write" => {
            json!({"type": "setMode", "mode": "acceptEdits", "destination": "session"})
        }
        "Read" => {
            let directory = Path::new(call.text("file_path")?).parent()?;
            allow_rule(
                tool,
                Some(format!("/{}/**", directory.display())),
                "session",
            )
        }
        "WebFetch" => {
            let url = url::Url::parse(call.text("url")?).ok()?;
            let domain = format!("domain:{}", url.host_str()?);
            allow_rule(tool, Some(domain), "localSettings")
        }
        _ => allow_rule(tool, None, "localSettings"),
    };
    Some(json!([suggestion]))
}

fn allow_rule(tool: &str, specifier: Option<String>, destination: &str) -> Value {
    let mut rule = json!({"toolName": tool});
    if let Some(specifier) = specifier {
        rule["ruleContent"] = json!(specifier);
    }
    json!({"type": "addRules", "rules": [rule], "behavior": "allow", "destination": destination})
}
