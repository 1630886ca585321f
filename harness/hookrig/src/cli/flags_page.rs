//! Generates docs/flags.md from the help of each command.

#![allow(
    clippy::disallowed_methods,
    reason = "it keeps a file of the checkout current"
)]

use clap::CommandFactory;

use super::Subcommands;

/// Each flag as a table row, with the commands that have it in that very form.
fn rows() -> Vec<(String, Vec<String>)> {
    let mut rows: Vec<(String, Vec<String>)> = Vec::new();
    let mut top = Subcommands::command();
    top.build();
    for command in top.get_subcommands().filter(|own| !own.is_hide_set()) {
        for flag in command.get_arguments().filter(|own| !own.is_hide_set()) {
            if flag.get_long().is_none_or(|name| name == "help") {
                continue;
            }
            let help = flag.get_help().map(ToString::to_string).unwrap_or_default();
            let usage = flag.to_string().replace(['<', '>'], "");
            let row = format!("| `{usage}` | {} |\n", help.replace('|', r"\|"));
            match rows.iter_mut().find(|(known, _)| *known == row) {
                Some((_, commands)) => commands.push(command.get_name().into()),
                None => rows.push((row, vec![command.get_name().into()])),
            }
        }
    }
    rows
}

fn page() -> String {
    let mut rows = rows();
    rows.sort_by_key(|(_, commands)| (std::cmp::Reverse(commands.len()), commands.clone()));
    let mut page = String::from(
        "# Flags\n\nThis page is generated from `--help`. Each heading names the commands that take the flags under it.\n",
    );
    for group in rows.chunk_by(|a, b| a.1 == b.1) {
        page += &format!(
            "\n## {}\n\n| Flag | Effect |\n|---|---|\n",
            group[0].1.join(", ")
        );
        page.extend(group.iter().map(|(row, _)| row.as_str()));
    }
    page
}

#[test]
fn the_page_is_as_current_as_the_snapshots() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/flags.md");
    if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        std::fs::write(file, page()).unwrap();
    }
    assert_eq!(std::fs::read_to_string(file).unwrap(), page());
}
