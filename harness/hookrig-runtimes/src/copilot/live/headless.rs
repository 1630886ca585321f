//! Driving Copilot CLI headless: one process for each prompt.

use std::time::Duration;

use super::outcome::file_call;
use super::{arguments, environment, file_inputs, provider_url, write_settings};
use crate::live::{Rig, unrecognized};

pub async fn drive(rig: &Rig<'_>) -> anyhow::Result<()> {
    write_settings(rig)?;
    let url = provider_url(rig);
    let mut resumes = false;
    while let Some(prompt) = rig.next_prompt() {
        let mut arguments = arguments(rig);
        arguments.push("--output-format=json".into());
        if resumes {
            arguments.push("--continue".into());
        }
        arguments.push(format!("--prompt={prompt}"));
        resumes |= turn(rig, arguments, &environment(&url)).await?;
    }
    Ok(())
}

/// Whether the model got a request, which leaves a session to resume.
async fn turn(rig: &Rig<'_>, arguments: Vec<String>, env: &[(&str, &str)]) -> anyhow::Result<bool> {
    let mut cli = rig.machine.spawn(arguments, env)?;
    cli.send(None, Duration::ZERO);
    let mut ended = false;
    let mut spoke = false;
    let mut succeeded = Vec::new();
    while let Some(event) = cli.next().await? {
        match event["type"].as_str().unwrap_or_default() {
            "assistant.message" => spoke = true,
            "tool.execution_complete" => succeeded.extend(file_call(rig, &event["data"])?),
            "session.error" => return Err(unrecognized(&event["data"].to_string())),
            "result" => ended = true,
            _ => {}
        }
    }
    if !ended {
        return Err(cli.failure("ended without a result").await);
    }
    file_inputs(rig, &succeeded)?;
    Ok(spoke)
}
