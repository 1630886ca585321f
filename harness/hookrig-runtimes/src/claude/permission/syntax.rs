//! The text of a rule: a tool's name, and a specifier in brackets.

use super::super::tools;
use hookrig_core::settings::Behavior;
use hookrig_core::syntax::wildcard::wildcard;

/// A permission rule, split into its tool and its specifier.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsedRule<'a> {
    pub tool: &'a str,
    /// The text in brackets. None when the rule is about the whole tool.
    pub specifier: Option<String>,
}

/// Parses a rule (rule.syntax).
pub fn parse(text: &str) -> ParsedRule<'_> {
    let (tool, specifier) = match text.strip_suffix(')').and_then(|rest| rest.split_once('(')) {
        Some((tool, specifier)) if !tool.is_empty() => (tool, specifier),
        _ => (text, ""),
    };
    let specifier = match specifier {
        "" | "*" => None,
        escaped => Some(unescape(escaped)),
    };
    ParsedRule {
        tool: tools::current_name(tool),
        specifier,
    }
}

fn unescape(specifier: &str) -> String {
    if !specifier.contains('\\') {
        return specifier.into();
    }
    specifier
        .replace("\\(", "(")
        .replace("\\)", ")")
        .replace("\\\\", "\\")
}

/// Why the runtime skips a rule when it loads it (rule.syntax).
pub fn skip_reason(text: &str, behavior: Behavior) -> Option<&'static str> {
    if text.trim().is_empty() {
        return Some("it is empty");
    }
    if !brackets_pair_up(text) {
        return Some("its brackets do not pair up");
    }
    if text.ends_with("()") && text.matches('(').count() == 1 {
        return Some("its brackets are empty");
    }
    let ParsedRule { tool, specifier } = parse(text);
    let allows = behavior == Behavior::Allow;
    // A deny or ask rule on an MCP tool can test a parameter (rule.parameter).
    if tool.starts_with("mcp__") && (text.ends_with("(*)") || (allows && specifier.is_some())) {
        return Some("an MCP rule takes no specifier");
    }
    match (tool, specifier.as_deref()) {
        ("Bash", Some(":*")) => Some("it has nothing before `:*`"),
        ("Read" | "Edit" | "Write" | "Glob", Some(specifier)) if specifier.contains(":*") => {
            Some("`:*` is for Bash, and not for a rule about files")
        }
        ("WebFetch", Some(specifier)) if !specifier.contains(':') || specifier.contains("://") => {
            Some("WebFetch takes only `domain:HOST`")
        }
        _ if allows && tool.contains('*') && !starts_with_one_server(tool) => {
            Some("an allow rule takes `*` in a name only after `mcp__SERVER__`")
        }
        _ => None,
    }
}

fn brackets_pair_up(text: &str) -> bool {
    let unescaped = text
        .replace("\\\\", "")
        .replace("\\(", "")
        .replace("\\)", "");
    unescaped.matches('(').count() == unescaped.matches(')').count()
}

fn starts_with_one_server(tool: &str) -> bool {
    tool.strip_prefix("mcp__")
        .and_then(|rest| rest.split_once("__"))
        .is_some_and(|(server, _)| !server.contains('*'))
}

impl ParsedRule<'_> {
    /// Whether the rule is about this tool: by name, by a wildcard or by its server
    /// (rule.whole-tool).
    pub fn names(&self, tool: &str) -> bool {
        if wildcard(self.tool, tool) {
            return true;
        }
        let is_a_server = self
            .tool
            .strip_prefix("mcp__")
            .is_some_and(|rest| !rest.contains("__"));
        is_a_server && tool.starts_with(&format!("{}__", self.tool))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(hookrig_test_macros::seeded!(512))]

        #[test]
        fn any_text_names_a_part_of_itself(text in r"(Bash|mcp__)?[a()*:\\_ é]{0,10}") {
            let _ = skip_reason(&text, Behavior::Allow);
            prop_assert!(text.starts_with(parse(&text).tool));
        }
    }
}
