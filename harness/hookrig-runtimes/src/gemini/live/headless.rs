//! Driving Gemini CLI headless: one process for each prompt.

use std::time::Duration;

use serde_json::{Value, json};

use super::outcome::classify;
use super::{arguments, environment, file_inputs, has_after_tool_hooks, setup};
use crate::live::LiveCase;
use hookrig_core::trace::{Key, Outcome};

pub async fn drive(case: &LiveCase<'_>) -> anyhow::Result<()> {
    // The CLI prints nothing when it stops at a confirmation.
    setup::prepare(
        case,
        &json!({"hooks": {"Notification": [setup::spy(case, "asked")]}}),
    )?;
    let is_trusted = (!case.layout.untrusted).to_string();
    let mut env = environment(case);
    env.push(("GEMINI_CLI_TRUST_WORKSPACE", &is_trusted));
    let mut resumes = false;
    while let Some(prompt) = case.next_prompt() {
        let mut own = vec![
            "--output-format=stream-json".into(),
            format!("--prompt={prompt}"),
        ];
        if resumes {
            own.push("--resume=latest".into());
        }
        resumes |= play_turn(case, [own, arguments(case)].concat(), &env)
            .await?
            .has_reply;
    }
    Ok(())
}

/// What one process has printed so far.
#[derive(Default)]
struct Turn {
    /// The model has answered a request, which leaves a session to resume.
    has_reply: bool,
    has_ended: bool,
    /// The ids of the calls that have no result yet.
    waiting: Vec<String>,
    /// The ids of the calls that ran.
    ran: Vec<String>,
}

async fn play_turn(
    case: &LiveCase<'_>,
    arguments: Vec<String>,
    env: &[(&str, &str)],
) -> anyhow::Result<Turn> {
    let mut cli = case.machine.spawn(arguments, env)?;
    cli.send(None, Duration::ZERO);
    let mut turn = Turn::default();
    while let Some(event) = cli.next().await? {
        turn.read(&event, case)?;
    }
    let is_asking = !case.spied("asked")?.is_empty();
    if !turn.has_ended && !is_asking {
        return Err(cli.failure("ended without a result").await);
    }
    file_inputs(case, &turn.ran)?;
    turn.file_unanswered(is_asking, case);
    Ok(turn)
}

impl Turn {
    fn read(&mut self, event: &Value, case: &LiveCase) -> anyhow::Result<()> {
        let id = event["tool_id"].as_str().unwrap_or_default().to_owned();
        match event["type"].as_str().unwrap_or_default() {
            "message" => self.has_reply |= event["role"] == "assistant",
            "tool_use" => {
                self.has_reply = true;
                self.waiting.push(id);
            }
            "tool_result" => {
                self.waiting.retain(|other| *other != id);
                if let Some(seen) = case.director.lock().call(&id) {
                    let (outcome, by) = classify(event, has_after_tool_hooks(case))?;
                    seen.outcome = Some(outcome);
                    seen.by = by;
                    if outcome == Outcome::Allowed {
                        self.ran.push(id);
                    }
                }
            }
            "result" => self.has_ended = true,
            _ => {}
        }
        Ok(())
    }

    fn file_unanswered(&self, is_asking: bool, case: &LiveCase) {
        let mut director = case.director.lock();
        for id in &self.waiting {
            let approves = director.approves(id);
            let Some(seen) = director.call(id) else {
                continue;
            };
            seen.outcome = Some(if is_asking {
                Outcome::Asked
            } else {
                Outcome::Skipped
            });
            // Nothing can answer a confirmation in a headless session.
            if is_asking && approves {
                seen.unobservable
                    .extend([Key::Outcome, Key::Fired, Key::ModelSees]);
            }
        }
    }
}
