//! Settings that are written for Claude Code, and that Copilot CLI accepts but ignores.

use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::settings::Node;
use hookrig_core::spec::clause;

/// The ignored keys of a handler, each with the consequence and the help text.
const UNREAD_KEYS: [(&str, &str, &str); 6] = [
    (
        "if",
        "the handler runs for every call that its matcher selects",
        "Test the input in the hook.",
    ),
    (
        "async",
        "the session waits for the handler, and its answer counts",
        "Have it start its work in the background.",
    ),
    (
        "asyncRewake",
        "the session waits for the handler, and its answer counts",
        "Have it start its work in the background.",
    ),
    (
        "once",
        "the handler runs every time",
        "Have it note that it has run.",
    ),
    ("shell", "the command runs under bash", "Write it for bash."),
    (
        "args",
        "the command runs without them",
        "Put them in the command, or name the program under `exec`.",
    ),
];

pub fn unread_keys(handler: Node) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for (key, instead, help) in UNREAD_KEYS {
        let Some(field) = handler.get(key) else {
            continue;
        };
        let changes_nothing = match key {
            "args" => handler.get("exec").is_some() || field.items().next().is_none(),
            "shell" => field.value == "bash",
            _ => *field.value == false,
        };
        if !changes_nothing {
            warnings.push(unread(
                field,
                RuleId::IneffectiveSetting,
                &format!("`{key}`"),
                instead,
                help,
            ));
        }
    }
    warnings
}

pub fn unread_settings(settings: Node) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    let permissions = settings.get("permissions");
    for behavior in ["deny", "ask"] {
        if let Some(rules) = permissions.and_then(|permissions| permissions.get(behavior))
            && rules.items().next().is_some()
        {
            let what = format!("permissions.{behavior}");
            let help = "Start it with --deny-tool, or stop these calls with a hook.";
            let instead = "these rules stop nothing";
            warnings.push(unread(rules, RuleId::IneffectiveRule, &what, instead, help));
        }
    }
    if let Some(env) = settings.get("env")
        && env.fields().next().is_some()
        && settings.get("hooks").is_some()
    {
        let instead = "hooks do not get these variables";
        let help = "Set them under each handler's own `env`.";
        warnings.push(unread(
            env,
            RuleId::IneffectiveSetting,
            "`env`",
            instead,
            help,
        ));
    }
    warnings
}

fn unread(node: Node, kind: RuleId, what: &str, instead: &str, help: &str) -> Diagnostic {
    let text = format!("Copilot CLI ignores {what}, so {instead}");
    node.warning(kind, clause!("copilot.claude-settings"), text, help)
}
