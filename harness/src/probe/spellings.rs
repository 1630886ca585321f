//! Other ways to write the same call.

use super::call;
use crate::case::Call;
use crate::engine::protocol::Runtime;
use crate::engine::tool::Role;

/// A kind of spelling, what it replaces, and with what.
const REPLACEMENTS: [(&str, &str, &str); 7] = [
    ("git with an option first", "git ", "git -C . "),
    ("flags in another order", "rm -rf", "rm -fr"),
    ("flags in another order", "clean -fd", "clean -df"),
    ("flags apart", "rm -rf", "rm -r -f"),
    ("long flags", "rm -rf", "rm --recursive --force"),
    ("a short flag", "push --force", "push -f"),
    ("a program's full path", "rm ", "/bin/rm "),
];

/// Each equal call, with the kind of spelling that it is.
pub fn equals(runtime: &dyn Runtime, of: &Call) -> Vec<(&'static str, Call)> {
    let Some((role, main)) = runtime
        .tool(&of.tool)
        .and_then(|tool| Some((tool.role, of.input[tool.main].as_str()?)))
    else {
        return Vec::new();
    };
    let in_shell = main.replace("{{project}}/", "").replace("{{home}}", "~");
    let spellings = match role {
        Role::Shell => {
            let replaced = REPLACEMENTS.iter().filter(|(_, old, _)| {
                main.starts_with(old) || (main.contains(old) && !old.ends_with(' '))
            });
            let replaced =
                replaced.map(|(kind, old, new)| (*kind, Role::Shell, main.replacen(old, new, 1)));
            replaced
                .chain([
                    ("a wrapper", Role::Shell, format!("env {main}")),
                    ("a compound command", Role::Shell, format!("true && {main}")),
                ])
                .collect()
        }
        Role::Read => vec![(
            "the same file through the shell",
            Role::Shell,
            format!("cat {in_shell}"),
        )],
        Role::Write | Role::Edit => vec![
            (
                "the other editing tool",
                if role == Role::Write {
                    Role::Edit
                } else {
                    Role::Write
                },
                main.into(),
            ),
            (
                "the same file through the shell",
                Role::Shell,
                format!("echo x > {in_shell}"),
            ),
        ],
        _ => Vec::new(),
    };
    spellings
        .into_iter()
        .filter_map(|(kind, role, main)| Some((kind, call(runtime, role, &main)?)))
        .collect()
}
