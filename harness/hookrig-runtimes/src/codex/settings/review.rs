//! Reviews: a handler runs only while the user's config has the hash of its definition.

use ring::digest::{SHA256, digest};
use serde_json::{Value, json};

use super::hooks::Position;
use crate::codex::answer::CONTEXT_TOKENS;
use crate::codex::events::Family;
use crate::codex::job;
use crate::shared::settings::setting;
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::{Config, Handler, HandlerKind, Node};
use hookrig_core::spec::clause;
use hookrig_core::text::map_strings;
use std::path::{Path, PathBuf};

/// The user's reviews of handlers: `hooks.state` in their config.
pub struct Reviews {
    state: Value,
    /// The id and the directory of the plugin whose handlers are being loaded.
    plugin: Option<(String, PathBuf)>,
}

/// Whether the user's config says what is reviewed. In a case that has no reviews, every handler is.
pub fn has_own_reviews(layout: &Layout, config: &Config) -> bool {
    layout.machine.is_some() || !setting(config, &["hooks", "state"]).is_null()
}

impl Reviews {
    pub fn of(config: &Config) -> Self {
        Self {
            state: setting(config, &["hooks", "state"]).clone(),
            plugin: None,
        }
    }

    pub fn enter_plugin(&mut self, id: String, root: &Path) {
        self.plugin = Some((id, root.into()));
    }

    /// Fails if the handler is switched off, or has no review that matches its definition.
    pub fn check(
        &self,
        position: &Position,
        handler: &Handler,
        node: Node,
        layout: &Layout,
    ) -> Result<(), Box<Diagnostic>> {
        let file = &handler.place.file;
        let source = match &self.plugin {
            Some((id, root)) => {
                format!("{id}:{}", file.strip_prefix(root).unwrap_or(file).display())
            }
            None => file.display().to_string(),
        };
        let written = map_strings(node.value, &|text| layout.on_the_machine(text));
        let key = format!(
            "{source}:{}:{}:{}",
            snake_case(position.event.name),
            position.group,
            position.handler
        );
        let review = &self.state[key];
        let cause = match review["trusted_hash"].as_str() {
            _ if review["enabled"] == false => "the user has switched it off",
            None => "nobody has reviewed it",
            // For a plugin's handler, a hash of the plugin's files follows.
            Some(reviewed) if !reviewed.starts_with(&hash(position, handler, &written)) => {
                "it has changed, or moved, since it was reviewed"
            }
            Some(_) => return Ok(()),
        };
        Err(Box::new(node.warning(
            RuleId::NeverFires,
            clause!("codex.review"),
            format!("this handler never runs: {cause}"),
            "Review it with /hooks in Codex.",
        )))
    }
}

fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && !snake.is_empty() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

/// The digest of the handler as JSON, with its defaults filled in, its keys sorted and no space.
fn hash(position: &Position, handler: &Handler, written: &Value) -> String {
    let event = position.event;
    let mut definition = json!({
        "type": written["type"],
        "timeout": job::timeout_seconds(event, written["timeout"].as_u64()),
        "statusMessage": written["statusMessage"],
        "onFailure": written["onFailure"],
    });
    if let HandlerKind::McpTool { server, tool } = &handler.kind {
        definition["server"] = json!(server);
        definition["tool"] = json!(tool);
        definition["input"] = written.get("input").cloned().unwrap_or(json!({}));
    } else {
        definition["command"] = written["command"].clone();
        definition["async"] = json!(written["async"] == true);
        if Family::of(event).takes_context() && handler.context_limit != Some(CONTEXT_TOKENS) {
            definition["additionalContextLimit"] = json!(handler.context_limit);
        }
    }
    if let Some(fields) = definition.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    let mut identity = json!({"event_name": snake_case(event.name), "hooks": [definition]});
    if let (Some(matcher), Some(_)) = (&handler.matcher, event.subject) {
        identity["matcher"] = json!(matcher);
    }
    identity.sort_all_objects();
    let digest = digest(&SHA256, identity.to_string().as_bytes());
    let bytes = digest.as_ref().iter();
    let hex: String = bytes.map(|byte| format!("{byte:02x}")).collect();
    format!("sha256:{hex}")
}
