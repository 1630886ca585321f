//! What a handler printed, as a runtime that is written in JavaScript parses it.

use serde_json::{Map, Value};

pub enum Printed {
    Nothing,
    /// It does not start like an object.
    Text,
    /// It starts like an object, but does not parse.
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

/// JavaScript counts a byte order mark as white space.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

pub fn parse(text: &str) -> serde_json::Result<Map<String, Value>> {
    serde_json::from_str(&without_lone_surrogates(text))
}

/// JavaScript accepts half a surrogate pair, which Python writes for a byte that is not UTF-8.
fn without_lone_surrogates(text: &str) -> std::borrow::Cow<'_, str> {
    if !text.contains("\\ud") && !text.contains("\\uD") {
        return text.into();
    }
    let escape = r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|(\\u[dD][89a-fA-F][0-9a-fA-F]{2})|\\.";
    let mut mended = text.to_owned();
    let escape = regress::Regex::new(escape).expect("a valid pattern");
    for lone in escape.find_iter(text).filter_map(|found| found.group(1)) {
        mended.replace_range(lone, "\\ufffd");
    }
    mended.into()
}
