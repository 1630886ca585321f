//! The text that Claude Code takes for an awk program that runs commands (bash.exact-only).

use std::sync::LazyLock;

use regex::RegexSet;

const SIGNS: [&str; 6] = [
    r"(?-u:\b)(system|extension)\s*\(",
    r"@(load|include)(?-u:\b)",
    // An indirect call.
    r"@[A-Za-z_][A-Za-z0-9_]*\s*\(",
    r"(^|[^|])\|&?\s*getline",
    // A pipe to a quoted command. Observed: it does not count if a `/` or a `%` comes between them.
    r#"(^|[^|])\|&?[^/|%";#{}]*""#,
    r#""/inet"#,
];

pub fn runs_commands(program: &str) -> bool {
    static SET: LazyLock<RegexSet> =
        LazyLock::new(|| RegexSet::new(SIGNS).expect("valid patterns"));
    SET.is_match(program)
}
