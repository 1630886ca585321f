//! The text of a rule: a tool's name, and a specifier in brackets.

use super::super::tools;
use crate::engine::rule::wildcard;
use crate::settings::Behavior;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed<'a> {
    pub tool: &'a str,
    /// None when the rule is about the whole tool.
    pub specifier: Option<String>,
}

pub fn parse(text: &str) -> Parsed<'_> {
    let parts = text
        .strip_suffix(')')
        .and_then(|rest| rest.split_once('('))
        .filter(|(tool, _)| !tool.is_empty());
    let (tool, specifier) = parts.unwrap_or((text, ""));
    let specifier = (!["", "*"].contains(&specifier)).then(|| {
        specifier
            .replace("\\(", "(")
            .replace("\\)", ")")
            .replace("\\\\", "\\")
    });
    Parsed {
        tool: tools::current_name(tool),
        specifier,
    }
}

/// Why the runtime skips a rule when it loads it.
pub fn fault(text: &str, behavior: Behavior) -> Option<&'static str> {
    let Parsed { tool, specifier } = parse(text);
    let unescaped = text
        .replace("\\\\", "")
        .replace("\\(", "")
        .replace("\\)", "");
    let specifier = specifier.as_deref();
    Some(match (tool, specifier) {
        _ if text.trim().is_empty() => "it is empty",
        _ if unescaped.matches('(').count() != unescaped.matches(')').count() => {
            "its brackets do not pair up"
        }
        _ if text.ends_with("()") && text.matches('(').count() == 1 => "its brackets are empty",
        (_, Some(_)) if tool.starts_with("mcp__") && behavior == Behavior::Allow => {
            "an MCP rule takes no specifier"
        }
        _ if tool.starts_with("mcp__") && text.ends_with("(*)") => "an MCP rule takes no specifier",
        ("Bash", Some(":*")) => "it has nothing before `:*`",
        ("WebFetch", Some(specifier)) if !specifier.contains(':') || specifier.contains("://") => {
            "WebFetch takes only `domain:HOST`"
        }
        _ if behavior == Behavior::Allow && tool.contains('*') && !names_a_server(tool) => {
            "an allow rule takes `*` in a name only after `mcp__SERVER__`"
        }
        _ => return None,
    })
}

fn names_a_server(tool: &str) -> bool {
    tool.strip_prefix("mcp__")
        .and_then(|rest| rest.split_once("__"))
        .is_some_and(|(server, _)| !server.contains('*'))
}

impl Parsed<'_> {
    pub fn names(&self, tool: &str) -> bool {
        let is_server = self
            .tool
            .strip_prefix("mcp__")
            .is_some_and(|rest| !rest.contains("__"));
        wildcard(self.tool, tool)
            || (is_server
                && tool
                    .strip_prefix(self.tool)
                    .is_some_and(|rest| rest.starts_with("__")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::engine::seeded(512))]

        #[test]
        fn any_text_names_a_part_of_itself(text in r"(Bash|mcp__)?[a()*:\\_ é]{0,10}") {
            let _ = fault(&text, Behavior::Allow);
            prop_assert!(text.starts_with(parse(&text).tool));
        }
    }
}
