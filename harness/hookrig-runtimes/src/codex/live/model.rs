//! The Responses API, with the calls spelt as Codex's model spells them.

use serde_json::Value;

use crate::codex::transcript;
use crate::live::wire::{Reply, Request, Wire, responses};

pub struct CodexWire;

impl Wire for CodexWire {
    fn read(&self, path: &str, body: &Value) -> Option<Request> {
        let mut request = responses::read(path, body)?;
        let metadata = &body["client_metadata"];
        let turn = metadata["x-codex-turn-metadata"].as_str().unwrap_or("{}");
        let turn: Value = serde_json::from_str(turn).unwrap_or_default();
        request.is_aside = metadata.get("x-openai-subagent").is_some() || turn["request_kind"] == "compaction"
// The terminal asks for a title, as JSON.
|| body["text"].get("format").is_some();
        Some(request)
    }

    fn write(&self, reply: Reply, _: &Value) -> String {
        responses::write(reply, transcript::call_item)
    }
}
