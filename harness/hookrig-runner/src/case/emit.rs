//! Writing values, and whole case files, as YAML that people would write.

use serde_json::Value;

/// On one line, in YAML's flow style.
pub fn flow(value: &Value) -> String {
    match value {
        Value::String(text) => scalar(text),
        Value::Array(items) => format!(
            "[{}]",
            items.iter().map(flow).collect::<Vec<_>>().join(", ")
        ),
        Value::Object(fields) => {
            let fields = fields
                .iter()
                .map(|(key, value)| format!("{}: {}", scalar(key), flow(value)));
            format!("{{{}}}", fields.collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}

/// On one line, as JSON, with nothing in it that YAML would take for a line break or refuse.
pub fn json(value: &Value) -> String {
    let unprintable = |c: char| {
        c.is_control()
            || matches!(
                c,
                '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
            )
    };
    let escape = |c: char| {
        if unprintable(c) {
            format!("\\u{:04x}", u32::from(c))
        } else {
            c.into()
        }
    };
    value.to_string().chars().map(escape).collect()
}

fn scalar(text: &str) -> String {
    let keywords = [
        "true", "false", "null", "yes", "no", "on", "off", "y", "n", ".inf", ".nan",
    ];
    let plain = text
        .trim_start_matches('.')
        .starts_with(|c: char| c.is_ascii_alphabetic() || c == '/')
        && text
            .chars()
            .all(|c| c.is_alphanumeric() || " _-./=()*$+".contains(c))
        && !text.ends_with(' ')
        && !keywords.contains(&text.to_lowercase().as_str());
    if plain {
        text.to_owned()
    } else {
        json(&Value::from(text))
    }
}

/// A case file. A key named `#` is written as a comment.
pub fn file(suite: &Value) -> String {
    let mut text = String::new();
    block(suite, "", "", &mut text);
    text
}

fn block(mapping: &Value, first: &str, indent: &str, text: &mut String) {
    if let Some(comment) = mapping["#"].as_str() {
        let margin = first.trim_end_matches("- ");
        text.extend(
            comment
                .lines()
                .map(|line| format!("{margin}# {}\n", hookrig_core::text::inert(line))),
        );
    }
    let fields = mapping
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(key, _)| *key != "#");
    for (index, (key, value)) in fields.enumerate() {
        *text += &format!(
            "{}{}:",
            if index == 0 { first } else { indent },
            scalar(key)
        );
        let deeper = format!("{indent}  ");
        match (key.as_str(), value) {
            ("cases" | "steps" | "calls", Value::Array(items)) if !items.is_empty() => {
                text.push('\n');
                items
                    .iter()
                    .for_each(|item| block(item, &format!("{indent}- "), &deeper, text));
            }
            ("table", Value::Object(headings)) => {
                text.push('\n');
                for (heading, rows) in headings {
                    *text += &format!("{deeper}{heading}:\n");
                    let rows = rows.as_array().into_iter().flatten();
                    text.extend(rows.map(|row| format!("{deeper}- {}\n", flow(row))));
                }
            }
            _ => *text += &format!(" {}\n", flow(value)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(hookrig_test_macros::seeded!(512))]
        #[test]
        fn text_reads_back(text in r#"[a-c .*$#:,\[\]{}'"\\\n\t\x00\x7f\u{85}\u{2028}é01-]{0,8}|null|No|\.inf|1e3"#) {
            let value = serde_json::json!({"key": [text], text.as_str(): 1});
            prop_assert_eq!(serde_saphyr::from_str::<Value>(&flow(&value)).unwrap(), value);
        }
    }
}
