//! The command-line flags that affect permissions: a case's `args`.

use std::path::Path;

use serde_json::{Value, json};

use super::super::{PROFILE, front_matter};
use super::ClaudeLoader;
use hookrig_core::settings::{Document, Scope};

/// The parsed permission flags of a session.
#[derive(Default)]
pub struct PermissionArgs {
    allowed: Vec<String>,
    denied: Vec<String>,
    pub directories: Vec<String>,
    mode: Option<String>,
    agent: Option<String>,
}

const SIMULATED: &str = "--allowedTools, --disallowedTools, --add-dir, --permission-mode, \
    --dangerously-skip-permissions, --allow-dangerously-skip-permissions and --agent";

pub fn parse(words: &[String]) -> Result<PermissionArgs, String> {
    let mut args = PermissionArgs::default();
    for group in words.chunk_by(|_, next| !next.starts_with('-')) {
        let (flag, values) = match group[0].split_once('=') {
            Some((flag, _)) if group.len() > 1 => {
                return Err(format!("{} follows the value of {flag}", group[1]));
            }
            Some((flag, value)) => (flag, vec![value.to_owned()]),
            None => (group[0].as_str(), group[1..].to_vec()),
        };
        args.take(flag, &values)?;
    }
    Ok(args)
}

impl PermissionArgs {
    /// Whether `--allowedTools` names one of these tools.
    pub fn allows_any(&self, tools: &[&str]) -> bool {
        let mut names = self
            .allowed
            .iter()
            .filter_map(|rule| rule.split('(').next());
        names.any(|name| tools.contains(&name))
    }

    fn take(&mut self, flag: &str, values: &[String]) -> Result<(), String> {
        match (flag, values) {
            ("--allowedTools" | "--allowed-tools", [_, ..]) => {
                self.allowed.extend(front_matter::list(&json!(values)));
            }
            ("--disallowedTools" | "--disallowed-tools", [_, ..]) => {
                self.denied.extend(front_matter::list(&json!(values)));
            }
            ("--add-dir", [_, ..]) => self.directories.extend_from_slice(values),
            ("--permission-mode", [mode]) if PROFILE.modes.contains(&mode.as_str()) => {
                self.mode = Some(mode.clone());
            }
            ("--dangerously-skip-permissions", []) => self.mode = Some("bypassPermissions".into()),
            ("--allow-dangerously-skip-permissions", []) => {}
            ("--agent", [name]) => self.agent = Some(name.clone()),
            _ => {
                let written = format!("{flag} {}", values.join(" "));
                return Err(format!(
                    "`{}` is not simulated. The flags that are, each with its values: {SIMULATED} (clause {})",
                    written.trim_end(),
                    hookrig_core::spec::clause!("settings.args"),
                ));
            }
        }
        Ok(())
    }
}

impl ClaudeLoader<'_> {
    /// Loads the flags as the settings that they are equivalent to.
    pub(super) fn args(&mut self, args: &PermissionArgs) {
        if self.layout.args.is_empty() {
            return;
        }
        let mut settings = json!({"permissions": {
            "allow": args.allowed,
            "deny": args.denied,
            "additionalDirectories": args.directories,
        }});
        if let Some(mode) = &args.mode {
            settings["permissions"]["defaultMode"] = Value::from(mode.as_str());
        }
        if let Some(agent) = &args.agent {
            settings["agent"] = Value::from(agent.as_str());
        }
        let document = Document::of(Path::new("args"), 1, settings);
        self.settings(document.root(), Scope::Flag);
    }
}
