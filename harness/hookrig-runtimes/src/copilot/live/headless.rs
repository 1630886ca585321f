//! Driving Copilot CLI headless: one process for each prompt.

use std::time::Duration;

use super::outcome::file_call;
use super::{arguments, environment, file_inputs, provider_url, write_settings};
use crate::live::{LiveCase, unrecognized};

pub async fn drive(case: &LiveCase<'_>) -> anyhow::Result<()> {
    write_settings(case)?;
    let url = provider_url(case);
    let mut resumes = false;
    while let Some(prompt) = case.next_prompt() {
        let mut arguments = arguments(case);
        arguments.push("--output-format=json".into());
        if resumes {
            arguments.push("--continue".into());
        }
        arguments.push(format!("--prompt={prompt}"));
        resumes |= turn(case, arguments, &environment(&url)).await?;
    }
    Ok(())
}

/// Whether the model got a request, which leaves a session to resume.
async fn turn(
    case: &LiveCase<'_>,
    arguments: Vec<String>,
    env: &[(&str, &str)],
) -> anyhow::Result<bool> {
    let mut cli = case.machine.spawn(arguments, env)?;
    cli.send(None, Duration::ZERO);
    let mut ended = false;
    let mut spoke = false;
    let mut ends = Vec::new();
    while let Some(event) = cli.next().await? {
        match event["type"].as_str().unwrap_or_default() {
            "assistant.message" => spoke = true,
            "tool.execution_complete" => ends.push(event["data"].clone()),
            "session.error" => return Err(unrecognized(&event["data"].to_string())),
            "result" => ended = true,
            _ => {}
        }
    }
    if !ended {
        return Err(cli.failure("ended without a result").await);
    }
    let mut succeeded = Vec::new();
    for end in &ends {
        succeeded.extend(file_call(case, end)?);
    }
    file_inputs(case, &succeeded)?;
    Ok(spoke)
}
