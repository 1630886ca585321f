//! The type of a setting, as a `keys.txt` writes it.

use std::fmt;

use serde_json::Value;

/// Alternatives with `|` between them. Each is `any`, `null`, `boolean`, `string`, `list`, `object`, a
/// string in quotes, or `number` or `integer` with an optional range such as `:0..` or `:0..1`.
#[derive(Clone, Copy, Debug)]
pub struct ValueType(&'static str);

/// The name of an alternative, and the two ends of its range. An open end is empty.
fn parts(alternative: &str) -> (&str, &str, &str) {
    let (name, range) = alternative.split_once(':').unwrap_or((alternative, ""));
    let (least, most) = range.split_once("..").unwrap_or_default();
    (name, least, most)
}

impl ValueType {
    pub fn new(written: &'static str) -> Self {
        Self(written)
    }

    pub fn fits(self, value: &Value) -> bool {
        self.0
            .split('|')
            .any(|alternative| match (parts(alternative), value) {
                (("any", ..), _)
                | (("null", ..), Value::Null)
                | (("boolean", ..), Value::Bool(_))
                | (("string", ..), Value::String(_))
                | (("list", ..), Value::Array(_))
                | (("object", ..), Value::Object(_)) => true,
                ((name @ ("number" | "integer"), least, most), Value::Number(number)) => {
                    let number = number.as_f64().unwrap_or(f64::NAN);
                    let range =
                        least.parse().unwrap_or(f64::MIN)..=most.parse().unwrap_or(f64::MAX);
                    range.contains(&number) && (name == "number" || number.fract() == 0.0)
                }
                (_, Value::String(text)) => {
                    alternative.starts_with('"') && alternative.trim_matches('"') == text
                }
                _ => false,
            })
    }
}

impl fmt::Display for ValueType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let described = self.0.split('|').map(|alternative| {
            let (name, least, most) = parts(alternative);
            let noun = match name {
                "any" => "anything",
                "null" => "null",
                "boolean" => "true or false",
                "string" => "a string",
                "list" => "a list",
                "object" => "an object",
                "number" => "a number",
                "integer" => "a whole number",
                _ if name.starts_with('"') => alternative.trim_matches('"'),
                _ => panic!("keys.txt has an unknown type: {alternative}"),
            };
            match (least, most) {
                ("", _) => noun.into(),
                (_, "") => format!("{noun} from {least} up"),
                _ => format!("{noun} from {least} to {most}"),
            }
        });
        f.write_str(&Vec::from_iter(described).join(" or "))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::*;

    #[rstest]
    #[case("boolean|null", json!(null), true)]
    #[case("boolean", json!("true"), false)]
    #[case(r#""on"|"off""#, json!("off"), true)]
    #[case(r#""on"|list"#, json!("list"), false)]
    #[case("integer:1..", json!(0), false)]
    #[case("integer:1..", json!(1.5), false)]
    #[case("number:0..1", json!(0.5), true)]
    #[case("number:0..1", json!(5), false)]
    fn a_value_fits_one_alternative(
        #[case] written: &'static str,
        #[case] value: Value,
        #[case] fits: bool,
    ) {
        assert_eq!(ValueType::new(written).fits(&value), fits);
    }
}
