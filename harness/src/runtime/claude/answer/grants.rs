//! The `updatedPermissions` of a PermissionRequest answer.

use serde::Deserialize;
use serde_json::Value;

use crate::engine::answer::Grant;
use crate::settings::{Behavior, Rule, Scope};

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
        directories: Vec<String>,
    },
    RemoveDirectories {
        directories: Vec<String>,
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

fn grants(
    Update {
        change,
        destination,
    }: Update,
) -> Vec<Grant> {
    let scope = match destination {
        Destination::Session | Destination::CliArg => Scope::Flag,
        Destination::LocalSettings => Scope::Local,
        Destination::ProjectSettings => Scope::Project,
        Destination::UserSettings => Scope::User,
    };
    let text = |entry: Entry| match entry.rule_content {
        Some(content) => format!("{}({content})", entry.tool_name),
        None => entry.tool_name,
    };
    let add = |rules: Vec<Entry>, behavior| {
        rules.into_iter().map(move |entry| {
            Grant::Rule(Rule {
                behavior,
                text: text(entry),
                scope,
                ..Rule::default()
            })
        })
    };
    match change {
        Change::AddRules { rules, behavior } => add(rules, behavior).collect(),
        Change::ReplaceRules { rules, behavior } => std::iter::once(Grant::DropRules {
            behavior,
            scope,
            only: None,
        })
        .chain(add(rules, behavior))
        .collect(),
        Change::RemoveRules { rules, behavior } => {
            vec![Grant::DropRules {
                behavior,
                scope,
                only: Some(rules.into_iter().map(text).collect()),
            }]
        }
        // Only a session that was started with that mode can enter it.
        Change::SetMode { mode } if mode == "bypassPermissions" => Vec::new(),
        Change::SetMode { mode } => vec![Grant::Mode(if mode == "manual" {
            "default".into()
        } else {
            mode
        })],
        Change::AddDirectories { directories } => directories
            .into_iter()
            .map(|to| Grant::Directory(to.into()))
            .collect(),
        Change::RemoveDirectories { directories } => directories
            .into_iter()
            .map(|gone| Grant::DropDirectory(gone.into()))
            .collect(),
    }
}
