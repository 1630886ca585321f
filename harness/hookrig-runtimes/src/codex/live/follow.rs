//! Following the app server's messages, and filing what they show under the step that is being played.
//!
//! The scripted model may be a step ahead of the messages, so the step is counted from them alone.

use serde_json::{Value, json};

use super::outcome::classify;
use crate::live::{LiveCase, unrecognized};
use hookrig_core::syntax::shell;
use hookrig_core::text::strings;
use hookrig_core::trace::{By, Observed, Outcome};

/// Reads the messages of one app server.
pub struct Follower<'a> {
    case: &'a LiveCase<'a>,
    /// The id of the main thread. A subagent has another.
    pub thread: Value,
    /// The last turn that has ended.
    pub ended_turn: Value,
    /// How many replies of this turn belong to no step.
    pub unscripted_replies: usize,
    /// How many prompts and replies have begun.
    played: usize,
    is_in_a_reply: bool,
    /// The ids of the calls of the last reply.
    calls: Vec<String>,
    /// What the model was told of a call, where that is neither a known result nor a known refusal.
    unknown_reply: Option<String>,
}

impl<'a> Follower<'a> {
    pub fn new(case: &'a LiveCase<'a>) -> Self {
        Self {
            case,
            thread: Value::Null,
            ended_turn: Value::Null,
            unscripted_replies: 0,
            played: 0,
            is_in_a_reply: false,
            calls: Vec::new(),
            unknown_reply: None,
        }
    }

    pub fn begin_turn(&mut self) {
        self.played += 1;
        self.unscripted_replies = 0;
    }

    fn begin_reply(&mut self) {
        if self.is_in_a_reply {
            return;
        }
        self.is_in_a_reply = true;
        self.played += 1;
        self.calls.clear();
        if self.case.director.lock().played(self.played).is_none() {
            self.unscripted_replies += 1;
        }
    }

    fn for_step(&self, file: impl FnOnce(&mut Observed)) {
        if let Some(seen) = self.case.director.lock().played(self.played) {
            file(seen);
        }
    }

    /// The call whose id is a part of this one. A patch that a command holds has an id of its own.
    fn call_of(&self, id: &Value) -> Option<&str> {
        let mut parts = id.as_str().unwrap_or_default().split(':');
        let named = parts.find_map(|part| self.calls.iter().find(|call| *call == part));
        match (named, self.calls.as_slice()) {
            (Some(call), _) | (None, [call]) => Some(call),
            _ => None,
        }
    }

    fn for_call(&self, id: &Value, file: impl FnOnce(&mut Observed)) {
        if let Some(id) = self.call_of(id)
            && let Some(seen) = self.case.director.lock().call(id)
        {
            file(seen);
        }
    }

    /// Gives the answer, if the message is a question for the user.
    pub fn follow(&mut self, message: &Value) -> anyhow::Result<Option<Value>> {
        let parameters = &message["params"];
        let Some(method) = message["method"].as_str() else {
            return Ok(None);
        };
        if message.get("id").is_some() {
            if !method.ends_with("/requestApproval") && !method.contains("elicitation") {
                return Err(unrecognized(&message.to_string()));
            }
            return Ok(Some(self.answer(method, parameters)));
        }
        if parameters["threadId"] != self.thread {
            return Ok(None);
        }
        match method {
            "rawResponseItem/completed" => self.item(&parameters["item"]),
            "item/completed" => self.item_completed(&parameters["item"]),
            "rawResponse/completed" => self.is_in_a_reply = false,
            "hook/started" => self.hook_started(&parameters["run"]),
            "hook/completed" => self.hook_completed(&parameters["run"]),
            "warning" => self.for_step(|seen| {
                seen.user_sees.extend(strings(parameters, &["message"]));
            }),
            "turn/completed" => self.ended_turn = parameters["turn"].clone(),
            _ => {}
        }
        match self.unknown_reply.take() {
            Some(reply) => Err(unrecognized(&reply)),
            None => Ok(None),
        }
    }

    fn item_completed(&self, item: &Value) {
        let is_a_call = self.calls.iter().any(|call| item["id"] == *call);
        if is_a_call && (item["status"] == "completed" || item["type"] == "imageView") {
            self.for_call(&item["id"], |seen| {
                seen.outcome.get_or_insert(Outcome::Allowed);
            });
        }
    }

    fn item(&mut self, item: &Value) {
        match (item["call_id"].as_str(), item.get("output")) {
            (Some(_), Some(output)) => {
                let told = strings(output, &["text"]).join("\n");
                let mut is_known = true;
                self.for_call(&item["call_id"], |seen| is_known = conclude(seen, &told));
                self.unknown_reply = (!is_known).then_some(told);
            }
            (Some(id), None) => {
                self.begin_reply();
                self.calls.push(id.into());
            }
            (None, _) if item["role"] == "assistant" => self.begin_reply(),
            (None, _) => {}
        }
    }

    fn hook_started(&mut self, run: &Value) {
        // It can be announced before the reply that it follows.
        if run["eventName"] == "postModelRequest" {
            self.begin_reply();
        }
        // A hook may replace the output with any text, but the call has run.
        if run["eventName"] == "postToolUse" {
            self.for_call(&run["id"], |seen| seen.outcome = Some(Outcome::Allowed));
        }
    }

    fn hook_completed(&self, run: &Value) {
        let entries = run["entries"].as_array().into_iter().flatten();
        let shown = entries.filter(|entry| entry["kind"] != "context");
        let texts = shown.flat_map(|entry| strings(entry, &["text"]));
        self.for_step(|seen| seen.user_sees.extend(texts));
        let guards = run["eventName"] == "preToolUse" || run["eventName"] == "permissionRequest";
        if guards && run["status"] == "blocked" {
            self.for_call(&run["id"], |seen| {
                seen.outcome = Some(Outcome::Denied);
                seen.by = Some(By::Hook);
            });
        }
    }

    fn answer(&self, method: &str, question: &Value) -> Value {
        let id = &question["itemId"];
        let approves = self
            .call_of(id)
            .is_some_and(|id| self.case.director.lock().approves(id));
        if !approves {
            self.for_call(id, |seen| {
                seen.outcome = Some(Outcome::Asked);
                seen.input = input_in(question);
            });
        }
        let word = if approves { "accept" } else { "decline" };
        if method.contains("elicitation") {
            return json!({"action": word});
        }
        json!({"decision": word})
    }
}

/// Settles a call that no hook and no question has settled, by what the model is told.
/// Returns whether it is settled.
fn conclude(seen: &mut Observed, told: &str) -> bool {
    if seen.outcome.is_none()
        && let Some((outcome, by)) = classify(told)
    {
        (seen.outcome, seen.by) = (Some(outcome), by);
    }
    seen.outcome.is_some()
}

/// The input about which the user is asked. A question about a patch does not hold it.
fn input_in(question: &Value) -> Option<Value> {
    if let Some(input) = question["_meta"].get("tool_params") {
        return Some(input.clone());
    }
    // Such as `/usr/bin/bash -lc 'touch x'`.
    let invocation = shell::parse(question["command"].as_str()?).ok()?;
    let line = invocation.commands().first()?.words.last()?.literal()?;
    Some(json!({"command": line}))
}
