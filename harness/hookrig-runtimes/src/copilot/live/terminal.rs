//! Driving Copilot CLI in its terminal, and reading from its log of events how each call ended.

use std::time::Duration;

use super::outcome::file_call;
use super::{arguments, environment, file_inputs, provider_url, write_settings};
use crate::copilot::settings::home_directory;
use crate::live::terminal::{Controls, Dialog, Indicator, TerminalUser};
use crate::live::{LiveCase, unrecognized};

static CONTROLS: Controls = Controls {
    indicator: Indicator::Screen,
    // The footer is the last line.
    idle: r"(/ commands|\? help|! shell)[^\n]*\s*\z",
    working: r"(Working|Cancelling|Loading|esc (esc )?(interrupt|cancel))[^\n]*\s*\z",
    input: r"(?m)^\s*❯",
    dialogs: &[Dialog::new("Confirm folder trust", "Yes")],
    question: r"│ ❯ \d\. ",
    approval: r"│ ❯ 1\. Yes",
    transient: r"^\S (Working|Cancelling|Loading)",
    thinking: |_| Duration::ZERO,
};

pub async fn drive(case: &LiveCase<'_>) -> anyhow::Result<()> {
    write_settings(case)?;
    let url = provider_url(case);
    let user = TerminalUser::start(case, &CONTROLS, arguments(case), &environment(&url)).await?;
    user.play().await?;
    let mut succeeded = Vec::new();
    for event in case.session_log(&home_directory(case.layout).join("session-state")) {
        match event["type"].as_str().unwrap_or_default() {
            "tool.execution_complete" => succeeded.extend(file_call(case, &event["data"])?),
            "session.error" => return Err(unrecognized(&event["data"].to_string())),
            _ => {}
        }
    }
    file_inputs(case, &succeeded)
}
