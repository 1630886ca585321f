//! What a handler printed, as a runtime that is written in JavaScript parses it.

use serde_json::{Map, Value};

/// A handler's stdout, classified by whether it is a JSON object.
pub enum Printed {
    Nothing,
    /// Text that does not start with `{`.
    Text,
    /// Text that starts with `{`, but does not parse.
    Broken(serde_json::Error),
    Object(Map<String, Value>),
}

pub fn classify(stdout: &str) -> Printed {
    let text = trim(stdout);
    if text.is_empty() {
        return Printed::Nothing;
    }
    if !text.starts_with('{') {
        return Printed::Text;
    }
    parse(text).map_or_else(Printed::Broken, Printed::Object)
}

/// Trims as JavaScript does, which counts a byte order mark as white space.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// Parses a JSON object as JavaScript does.
pub fn parse(text: &str) -> serde_json::Result<Map<String, Value>> {
    serde_json::from_str(&without_lone_surrogates(text))
}

/// Replaces each half of a surrogate pair that stands alone. JavaScript accepts these, and Python
/// writes one for a byte that is not UTF-8.
fn without_lone_surrogates(text: &str) -> std::borrow::Cow<'_, str> {
    if !text.contains("\\ud") && !text.contains("\\uD") {
        return text.into();
    }
    let escape = r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|(\\u[dD][89a-fA-F][0-9a-fA-F]{2})|\\.";
    let mut fixed = text.to_owned();
    let escape = regress::Regex::new(escape).expect("a valid pattern");
    for lone in escape.find_iter(text).filter_map(|found| found.group(1)) {
        fixed.replace_range(lone, "\\ufffd");
    }
    fixed.into()
}
