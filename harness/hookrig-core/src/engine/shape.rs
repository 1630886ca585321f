//! The types that fields of a tool's input, a hook's answer or a settings file can have.

use serde_json::Value;

use crate::text::clip;

/// The type that a JSON field must have.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Text,
    Flag,
    Number,
    /// A number above zero.
    Positive,
    /// A whole number from this one up.
    Whole(u64),
    Url,
    Texts,
    List,
    Object,
    /// An object whose values are strings.
    TextMap,
    Anything,
    OneOf(&'static [&'static str]),
    Either(&'static Shape, &'static Shape),
}

/// The fields of an object, each with its type.
pub type Shapes = &'static [(&'static str, Shape)];

impl Shape {
    pub fn fits(self, value: &Value) -> bool {
        match self {
            Self::Text => value.is_string(),
            Self::Flag => value.is_boolean(),
            Self::Number => value.is_number(),
            Self::Positive => value.as_f64().is_some_and(|number| number > 0.0),
            Self::Whole(least) => value
                .as_f64()
                .is_some_and(|number| number.fract() == 0.0 && number >= least as f64),
            Self::Url => value
                .as_str()
                .is_some_and(|text| url::Url::parse(text).is_ok()),
            Self::Texts => value
                .as_array()
                .is_some_and(|items| items.iter().all(Value::is_string)),
            Self::List => value.is_array(),
            Self::Object => value.is_object(),
            Self::TextMap => value
                .as_object()
                .is_some_and(|fields| fields.values().all(Value::is_string)),
            Self::Anything => true,
            Self::OneOf(words) => words.iter().any(|word| value == word),
            Self::Either(one, other) => one.fits(value) || other.fits(value),
        }
    }

    fn wanted(self) -> String {
        match self {
            Self::Text => "a string".into(),
            Self::Flag => "true or false".into(),
            Self::Number => "a number".into(),
            Self::Positive => "a number above 0".into(),
            Self::Whole(least) => format!("a whole number from {least} up"),
            Self::Url => "a URL".into(),
            Self::Texts => "a list of strings".into(),
            Self::List => "a list".into(),
            Self::Object | Self::Anything => "an object".into(),
            Self::TextMap => "an object of strings".into(),
            Self::OneOf(words) => words.join(" or "),
            Self::Either(one, other) => format!("{} or {}", one.wanted(), other.wanted()),
        }
    }

    /// What is wrong with a field of this name and value.
    pub fn check(self, name: &str, value: &Value) -> Result<(), String> {
        if self.fits(value) {
            return Ok(());
        }
        let written = value.to_string();
        Err(format!(
            "{name} must be {}, not {}",
            self.wanted(),
            clip(&written, 60)
        ))
    }
}

/// Checks the fields that are there.
pub fn optional(
    fields: &serde_json::Map<String, Value>,
    shapes: &[(&str, Shape)],
) -> Result<(), String> {
    for (name, shape) in shapes {
        if let Some(value) = fields.get(*name) {
            shape.check(name, value)?;
        }
    }
    Ok(())
}

/// Checks that the fields are there too.
pub fn required(
    fields: &serde_json::Map<String, Value>,
    shapes: &[(&str, Shape)],
) -> Result<(), String> {
    match shapes.iter().find(|(name, _)| !fields.contains_key(*name)) {
        Some((name, _)) => Err(format!("{name} is missing")),
        None => optional(fields, shapes),
    }
}
