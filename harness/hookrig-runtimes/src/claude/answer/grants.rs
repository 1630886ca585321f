//! The `updatedPermissions` of a PermissionRequest answer.

use std::path::PathBuf;

use serde::Deserialize;
use serde_json::Value;

use super::super::profile::current_mode_name;
use hookrig_core::engine::answer::Grant;
use hookrig_core::settings::{Behavior, Rule, Scope};

#[derive(Deserialize)]
struct PermissionUpdate {
    #[serde(flatten)]
    change: PermissionChange,
    destination: Destination,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum PermissionChange {
    AddRules {
        rules: Vec<RuleEntry>,
        behavior: Behavior,
    },
    ReplaceRules {
        rules: Vec<RuleEntry>,
        behavior: Behavior,
    },
    RemoveRules {
        rules: Vec<RuleEntry>,
        behavior: Behavior,
    },
    SetMode {
        mode: String,
    },
    AddDirectories {
        directories: Vec<PathBuf>,
    },
    RemoveDirectories {
        directories: Vec<PathBuf>,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RuleEntry {
    tool_name: String,
    rule_content: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Destination {
    Session,
    CliArg,
    LocalSettings,
    ProjectSettings,
    UserSettings,
}

pub fn parse(updates: &Value) -> Result<Vec<Grant>, String> {
    let updates = Vec::<PermissionUpdate>::deserialize(updates)
        .map_err(|error| format!("updatedPermissions: {error}"))?;
    Ok(updates.into_iter().flat_map(grants).collect())
}

fn grants(update: PermissionUpdate) -> Vec<Grant> {
    let scope = update.destination.scope();
    match update.change {
        PermissionChange::AddRules { rules, behavior } => added(&rules, behavior, scope),
        PermissionChange::ReplaceRules { rules, behavior } => {
            let mut grants = vec![Grant::DropRules {
                behavior,
                scope,
                only: None,
            }];
            grants.extend(added(&rules, behavior, scope));
            grants
        }
        PermissionChange::RemoveRules { rules, behavior } => {
            let only = Some(rules.iter().map(RuleEntry::text).collect());
            vec![Grant::DropRules {
                behavior,
                scope,
                only,
            }]
        }
        // Only a session that was started with that mode can enter it.
        PermissionChange::SetMode { mode } if mode == "bypassPermissions" => Vec::new(),
        PermissionChange::SetMode { mode } => vec![Grant::Mode(current_mode_name(&mode).into())],
        PermissionChange::AddDirectories { directories } => {
            directories.into_iter().map(Grant::Directory).collect()
        }
        PermissionChange::RemoveDirectories { directories } => {
            directories.into_iter().map(Grant::DropDirectory).collect()
        }
    }
}

fn added(entries: &[RuleEntry], behavior: Behavior, scope: Scope) -> Vec<Grant> {
    let rules = entries.iter().map(|entry| Rule {
        behavior,
        text: entry.text(),
        scope,
        ..Rule::default()
    });
    rules.map(Grant::Rule).collect()
}

impl RuleEntry {
    fn text(&self) -> String {
        match &self.rule_content {
            Some(content) => format!("{}({content})", self.tool_name),
            None => self.tool_name.clone(),
        }
    }
}

impl Destination {
    fn scope(self) -> Scope {
        match self {
            Self::Session | Self::CliArg => Scope::Flag,
            Self::LocalSettings => Scope::Local,
            Self::ProjectSettings => Scope::Project,
            Self::UserSettings => Scope::User,
        }
    }
}
