//! How Claude Code reads a matcher: as everything, a list of exact names, or a regular expression.

use serde_json::Value;

use super::tools;
use hookrig_core::engine::protocol::Event;
use hookrig_core::engine::state::Selection;
use hookrig_core::spec::clause;
use hookrig_core::syntax::js_regex::{RegexFault, regex_test};
use hookrig_core::text::nearest;

/// A parsed matcher.
#[derive(Debug, PartialEq, Eq)]
pub enum ClaudeMatcher<'a> {
    Everything,
    Names(Vec<&'a str>),
    Regex(&'a str),
}

impl<'a> ClaudeMatcher<'a> {
    pub fn parse(text: &'a str, event: &Event) -> Self {
        // File names contain commas, spaces and hyphens, so these events take them literally.
        let narrow = matches!(event.name, "FileChanged" | "StopFailure");
        let plain = |c: char| {
            c.is_ascii_alphanumeric() || "_|".contains(c) || (!narrow && "- ,".contains(c))
        };
        if text.is_empty() || text == "*" {
            Self::Everything
        } else if text.chars().all(plain) {
            Self::Names(
                text.split(['|', ','])
                    .map(str::trim)
                    .filter(|name| !name.is_empty())
                    .collect(),
            )
        } else {
            Self::Regex(text)
        }
    }

    pub fn selects(&self, subject: &str) -> Selection {
        match self {
            Self::Everything => {
                Selection::new(true, clause!("matcher.everything"), "selects everything")
            }
            Self::Names(names)
                if names
                    .iter()
                    .any(|name| tools::current_name(name) == subject) =>
            {
                Selection::new(true, clause!("matcher.exact"), "selected")
            }
            Self::Names(names) => {
                Selection::new(false, clause!("matcher.exact"), near_miss(names, subject))
            }
            Self::Regex(pattern) => by_regex(pattern, subject),
        }
    }
}

fn by_regex(pattern: &str, subject: &str) -> Selection {
    let regex = clause!("matcher.regex");
    match search(pattern, subject) {
        Ok(true) => Selection::new(true, regex, "selected"),
        Ok(false) if pattern.contains(&format!("{subject}(")) => {
            let text = format!("sees only the name {subject}; arguments belong in `if`");
            Selection::new(false, clause!("matcher.no-arguments"), text)
        }
        Ok(false) => Selection::new(false, regex, format!("does not match {subject}")),
        Err(RegexFault::Invalid(cause)) => {
            let text =
                format!("is not a valid regular expression ({cause}), so it selects nothing");
            Selection::new(false, clause!("matcher.invalid-regex"), text)
        }
        Err(RegexFault::TooSlow) => Selection::maybe(None, regex, RegexFault::limits()),
    }
}

/// Tests a regular expression on a subject, and also on the names that a tool used to have.
fn search(pattern: &str, subject: &str) -> Result<bool, RegexFault> {
    let renamed = tools::RENAMED
        .iter()
        .filter(|(_, current)| *current == subject);
    for name in std::iter::once(subject).chain(renamed.map(|(former, _)| *former)) {
        if regex_test(pattern, name)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn near_miss(names: &[&str], subject: &str) -> String {
    let part = names.iter().copied().find(|name| subject.starts_with(name));
    match part.or_else(|| nearest(subject, names.iter().copied())) {
        Some(name) => format!("is a list of exact names, and {name} is not {subject}"),
        None => format!("does not name {subject}"),
    }
}

/// The name that the event's matchers test, if they test one.
pub fn subject<'a>(event: &Event, payload: &'a Value) -> Option<&'a str> {
    let field = event.subject?;
    let value = payload[field].as_str().unwrap_or_default();
    // event.file-changed: only the base name counts.
    if field == "file_path" {
        return value.rsplit('/').next();
    }
    Some(value)
}

pub fn matches(event: &Event, matcher: Option<&str>, payload: &Value) -> Selection {
    let Some(subject) = subject(event, payload) else {
        let text = format!("is ignored on {}", event.name);
        return Selection::new(true, clause!("matcher.ignored"), text);
    };
    ClaudeMatcher::parse(matcher.unwrap_or_default(), event).selects(subject)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::claude::events;
    use rstest::rstest;
    use serde_json::json;

    #[rstest]
    #[case::exact_name("Bash", "Bash", true)]
    #[case::list("Edit , Write", "Write", true)]
    #[case::prefix_is_not_a_match("mcp__memory", "mcp__memory__read", false)]
    #[case::regex_is_unanchored("Edit.*", "NotebookEdit", true)]
    #[case::former_name("^Task$", "Agent", true)]
    #[case::invalid("*Edit", "Edit", false)]
    fn matcher_selects(#[case] matcher: &str, #[case] tool: &str, #[case] selected: bool) {
        let event = events::row("PreToolUse").unwrap().event;
        assert_eq!(
            matches(&event, Some(matcher), &json!({"tool_name": tool})).selected,
            selected
        );
    }
}
