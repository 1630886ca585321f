//! The `updatedPermissions` of a PermissionRequest answer.

use std::path::PathBuf;

use serde::Deserialize;
use serde_json::Value;

use super::super::profile::current_mode_name;
use hookrig_core::engine::answer::Grant;
use hookrig_core::settings::{Behavior, Rule, Scope};

#[derive(Deserialize)]
struct Update {
    #[serde(flatten)]
    change: Change,
    destination: Destination,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Change {
    AddRules {
        rules: Vec<Entry>,
        behavior: Behavior,
    },
    ReplaceRules {
        rules: Vec<Entry>,
        behavior: Behavior,
    },
    RemoveRules {
        rules: Vec<Entry>,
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
struct Entry {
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
    let updates = Vec::<Update>::deserialize(updates)
        .map_err(|error| format!("updatedPermissions: {error}"))?;
    Ok(updates.into_iter().flat_map(grants).collect())
}

fn grants(update: Update) -> Vec<Grant> {
    let scope = update.destination.scope();
    match update.change {
        Change::AddRules { rules, behavior } => added(&rules, behavior, scope),
        Change::ReplaceRules { rules, behavior } => {
            let mut grants = vec![Grant::DropRules {
                behavior,
                scope,
                only: None,
            }];
            grants.extend(added(&rules, behavior, scope));
            grants
        }
        Change::RemoveRules { rules, behavior } => {
            let only = Some(rules.iter().map(Entry::text).collect());
            vec![Grant::DropRules {
                behavior,
                scope,
                only,
            }]
        }
        // Only a session that was started with that mode can enter it.
        Change::SetMode { mode } if mode == "bypassPermissions" => Vec::new(),
        Change::SetMode { mode } => vec![Grant::Mode(current_mode_name(&mode).into())],
        Change::AddDirectories { directories } => {
            directories.into_iter().map(Grant::Directory).collect()
        }
        Change::RemoveDirectories { directories } => {
            directories.into_iter().map(Grant::DropDirectory).collect()
        }
    }
}

fn added(entries: &[Entry], behavior: Behavior, scope: Scope) -> Vec<Grant> {
    let rules = entries.iter().map(|entry| Rule {
        behavior,
        text: entry.text(),
        scope,
        ..Rule::default()
    });
    rules.map(Grant::Rule).collect()
}

impl Entry {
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
