//! A settings file or a front matter block, with the place of every value in it.

use std::collections::HashMap;
mod toml;

use std::ops::Range;
use std::path::{Path, PathBuf};

use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, ast};
use serde_json::Value;

use crate::diagnostic::{Diagnostic, Place, RuleId, Severity, Span};
use crate::limits::NESTING;
use crate::spec::ClauseId;
use crate::text::nearest;

/// A parsed settings file, with the place of every value.
#[derive(Debug)]
pub struct Document {
    file: PathBuf,
    value: Value,
    spot: Spot,
}

/// Where a value starts, and where those inside it do. A field is placed at its key.
#[derive(Debug)]
struct Spot {
    line: usize,
    column: usize,
    /// Absent in front matter, and for a value that has no text.
    span: Option<Span>,
    inner: Inner,
}

#[derive(Debug, Default)]
struct Inner {
    items: Vec<Spot>,
    fields: HashMap<String, Spot>,
    /// The fields whose key comes again later. Only the last value of a key counts.
    overridden: Vec<(String, Spot)>,
}

/// The extensions to JSON that a parser accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Strict,
    WithComments,
    /// With comments and trailing commas.
    Lenient,
}

/// Why a document could not be parsed, and where.
#[derive(Debug)]
pub struct Unreadable {
    pub cause: String,
    pub place: Place,
}

/// A value of a document.
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    pub value: &'a Value,
    file: &'a Path,
    spot: &'a Spot,
}

impl Document {
    /// A value that has no text of its own. All of it is placed at one line.
    pub fn of(file: &Path, line: usize, value: Value) -> Self {
        Self {
            file: file.into(),
            value,
            spot: Spot {
                line,
                column: 1,
                span: None,
                inner: Inner::default(),
            },
        }
    }

    pub fn json(file: &Path, text: &str, dialect: Dialect) -> Result<Self, Unreadable> {
        let starts: Vec<_> = std::iter::once(0)
            .chain(text.match_indices('\n').map(|(at, _)| at + 1))
            .collect();
        let unreadable = |cause: String, line: usize, column| Unreadable {
            cause,
            place: Place {
                file: file.into(),
                line: line.max(1),
                column,
                span: None,
            },
        };
        if dialect == Dialect::Strict
            && let Err(error) = serde_json::from_str::<serde::de::IgnoredAny>(text)
        {
            return Err(unreadable(
                strict_cause(text, &error),
                error.line(),
                error.column(),
            ));
        }
        let options = ParseOptions {
            allow_comments: true,
            allow_trailing_commas: dialect == Dialect::Lenient,
            ..STRICT
        };
        let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options);
        let parsed = parsed.map_err(|error| {
            unreadable(
                error.kind().to_string().to_lowercase(),
                error.line_display(),
                error.column_display(),
            )
        })?;
        let root = parsed
            .value
            .ok_or_else(|| unreadable("it is empty".into(), 1, 1))?;
        let too_deep = || {
            unreadable(
                format!("it is nested deeper than the limit of {NESTING} levels"),
                1,
                1,
            )
        };
        let (value, spot) = convert(&root, None, &starts, NESTING).ok_or_else(too_deep)?;
        Ok(Self {
            file: file.into(),
            value,
            spot,
        })
    }

    /// The YAML between the two `---` lines at the top of a Markdown file. Each key is placed at its line.
    pub fn front_matter(file: &Path, text: &str) -> Result<Self, Unreadable> {
        let mut lines = text.trim_start_matches('\u{feff}').lines();
        let opens = lines.next().is_some_and(|line| line.trim_end() == "---");
        let lines: Vec<_> = lines
            .take_while(|line| opens && line.trim_end() != "---")
            .collect();
        let parse = |lines: &[String]| serde_saphyr::from_str::<Value>(&lines.join("\n"));
        let written: Vec<_> = lines.iter().map(|line| (*line).to_owned()).collect();
        let value = parse(&written).or_else(|error| {
            let line = error.location().map_or(1, |at| at.line() as usize + 1);
            let place = Place::line(file, line);
            let quoted: Vec<_> = lines.iter().map(|line| with_prose_quoted(line)).collect();
            parse(&quoted).map_err(|_| Unreadable {
                cause: "its front matter is not valid YAML".into(),
                place,
            })
        })?;
        let keys = lines.iter().zip(2..).filter_map(|(text, line)| {
            Some((
                text.split_once(':')?.0.into(),
                Spot {
                    line,
                    column: 1,
                    span: None,
                    inner: Inner::default(),
                },
            ))
        });
        Ok(Self {
            file: file.into(),
            value,
            spot: Spot {
                line: 1,
                column: 1,
                span: None,
                inner: Inner {
                    fields: keys.collect(),
                    ..Inner::default()
                },
            },
        })
    }

    /// JSON as any of the runtimes takes it: with or without comments and a byte order mark.
    pub fn any_json(file: &Path, text: &str) -> Option<Self> {
        // Three spaces take the mark's three bytes, so that spans count from the file's start.
        let text = match text.strip_prefix('\u{feff}') {
            Some(rest) => &format!("   {rest}"),
            None => text,
        };
        Self::json(file, text, Dialect::WithComments).ok()
    }

    /// The key and the place of each field that a later one with the same key overrides.
    pub fn overridden_fields(&self) -> Vec<(&str, Place)> {
        let mut found = Vec::new();
        let mut waiting = vec![&self.spot];
        while let Some(Spot { inner, .. }) = waiting.pop() {
            for (key, spot) in &inner.overridden {
                let node = Node {
                    spot,
                    ..self.root()
                };
                found.push((key.as_str(), node.place()));
            }
            waiting.extend(inner.items.iter().chain(inner.fields.values()));
        }
        found
    }

    /// For a text that was decoded, whose offsets are not those of the file. No edit is made to it.
    pub fn without_spans(mut self) -> Self {
        self.spot.forget_spans();
        self
    }

    pub fn root(&self) -> Node<'_> {
        Node {
            value: &self.value,
            file: &self.file,
            spot: &self.spot,
        }
    }
}

/// JSON has no comments, so people write keys such as `_comment`, which are meant to be ignored.
pub fn is_a_comment(key: &str) -> bool {
    key.starts_with(['_', '$', '/', '#']) || key == "comment"
}

impl Spot {
    fn forget_spans(&mut self) {
        self.span = None;
        let Inner {
            items,
            fields,
            overridden,
        } = &mut self.inner;
        let overridden = overridden.iter_mut().map(|(_, spot)| spot);
        for spot in items
            .iter_mut()
            .chain(fields.values_mut())
            .chain(overridden)
        {
            spot.forget_spans();
        }
    }
}

const STRICT: ParseOptions = ParseOptions {
    allow_comments: false,
    allow_loose_object_property_names: false,
    allow_trailing_commas: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_extended_string_escapes: false,
    allow_non_finite_numbers: false,
};

/// A description often contains a colon, which YAML refuses and the runtimes forgive.
fn with_prose_quoted(line: &str) -> String {
    match line.split_once(": ") {
        // Observed: a list in brackets stays a list.
        Some((_, list)) if serde_saphyr::from_str::<Vec<Value>>(list).is_ok() => line.into(),
        Some((key, prose)) if !key.contains(' ') => format!("{key}: {}", Value::from(prose)),
        _ => line.into(),
    }
}

fn strict_cause(text: &str, error: &serde_json::Error) -> String {
    let line = text
        .lines()
        .nth(error.line().saturating_sub(1))
        .unwrap_or_default();
    let rest = line
        .get(error.column().saturating_sub(1)..)
        .unwrap_or_default();
    let offset = rest.as_ptr().addr().saturating_sub(text.as_ptr().addr());
    if rest.starts_with("//") || rest.starts_with("/*") {
        "JSON has no comments".into()
    } else if rest.starts_with([']', '}'])
        && text
            .get(..offset)
            .is_some_and(|before| before.trim_end().ends_with(','))
    {
        "JSON allows no trailing comma".into()
    } else {
        format!(
            "it is not valid JSON ({})",
            error
                .to_string()
                .split(" at line ")
                .next()
                .unwrap_or_default()
        )
    }
}

/// `starts` contains the offset of each line. None if the value is nested deeper than `depth`.
fn convert(
    node: &ast::Value,
    key: Option<Range<usize>>,
    starts: &[usize],
    depth: usize,
) -> Option<(Value, Spot)> {
    let depth = depth.checked_sub(1)?;
    let mut inner = Inner::default();
    let value = match node {
        ast::Value::StringLit(text) => text.value.as_ref().into(),
        ast::Value::NumberLit(number) => serde_json::from_str(number.value).unwrap_or_default(),
        ast::Value::BooleanLit(flag) => flag.value.into(),
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::Array(list) => {
            let mut items = Vec::new();
            for item in &list.elements {
                let (value, spot) = convert(item, None, starts, depth)?;
                items.push(value);
                inner.items.push(spot);
            }
            Value::Array(items)
        }
        ast::Value::Object(object) => {
            let mut fields = serde_json::Map::new();
            for field in &object.properties {
                let key = field.name.start()..field.name.end();
                let (value, spot) = convert(&field.value, Some(key), starts, depth)?;
                fields.insert(field.name.as_str().into(), value);
                let name = field.name.as_str();
                if let Some(earlier) = inner.fields.insert(name.into(), spot) {
                    inner.overridden.push((name.into(), earlier));
                }
            }
            Value::Object(fields)
        }
    };
    let span = Span {
        key,
        value: node.start()..node.end(),
    };
    let offset = span.whole().start;
    let line = starts.partition_point(|start| *start <= offset);
    let spot = Spot {
        line,
        column: offset - starts[line - 1] + 1,
        span: Some(span),
        inner,
    };
    Some((value, spot))
}

impl<'a> Node<'a> {
    pub fn get(self, key: &str) -> Option<Self> {
        let spot = self.spot.inner.fields.get(key).unwrap_or(self.spot);
        Some(Self {
            value: self.value.get(key)?,
            spot,
            ..self
        })
    }

    /// Whether the object has this key more than once. `get` gives the last.
    pub fn repeats(self, key: &str) -> bool {
        let mut overridden = self.spot.inner.overridden.iter();
        overridden.any(|(name, _)| name == key)
    }

    /// An empty list or object, `null` and `false` ask for nothing.
    pub fn is_blank(self) -> bool {
        match self.value {
            Value::Array(items) => items.is_empty(),
            Value::Object(fields) => fields.is_empty(),
            other => other.is_null() || *other == false,
        }
    }

    pub fn text(self, key: &str) -> Option<&'a str> {
        self.value.get(key)?.as_str()
    }

    /// None unless it is an object.
    pub fn fields(self) -> impl Iterator<Item = (&'a str, Self)> {
        let keys = self
            .value
            .as_object()
            .into_iter()
            .flat_map(|fields| fields.keys());
        keys.filter_map(move |key| Some((key.as_str(), self.get(key)?)))
    }

    /// None unless it is a list.
    pub fn items(self) -> impl Iterator<Item = Self> {
        let items = self.value.as_array().into_iter().flatten().enumerate();
        items.map(move |(index, value)| Self {
            value,
            spot: self.spot.inner.items.get(index).unwrap_or(self.spot),
            ..self
        })
    }

    /// One item of a list.
    pub fn item(self, index: usize) -> Option<Self> {
        Some(Self {
            value: self.value.get(index)?,
            spot: self.spot.inner.items.get(index).unwrap_or(self.spot),
            ..self
        })
    }

    /// The items of the list under a key.
    pub fn list(self, key: &str) -> impl Iterator<Item = Self> + use<'a> {
        self.get(key).into_iter().flat_map(Self::items)
    }

    /// A warning on each field that the runtime does not read.
    pub fn unknown_keys(self, known: &[&str], clause: ClauseId) -> Vec<Diagnostic> {
        let is_unknown = |key: &str| !known.contains(&key) && !is_a_comment(key);
        let warning = |(key, node): (&str, Self)| {
            let help = nearest(key, known.iter().copied()).map_or(
                format!("The keys here are: {}.", known.join(", ")),
                |meant| format!("Did you mean `{meant}`?"),
            );
            node.warning(
                RuleId::UnknownKey,
                clause.clone(),
                format!("`{key}` is not a known key here, and has no effect"),
                help,
            )
        };
        self.fields()
            .filter(|(key, _)| is_unknown(key))
            .map(warning)
            .collect()
    }

    pub fn place(self) -> Place {
        Place {
            file: self.file.into(),
            line: self.spot.line,
            column: self.spot.column,
            span: self.spot.span.clone(),
        }
    }

    pub fn warning(
        self,
        kind: RuleId,
        clause: ClauseId,
        text: impl Into<String>,
        help: impl Into<String>,
    ) -> Diagnostic {
        Diagnostic::new(clause, text, help)
            .of_kind(kind)
            .at(self.place())
    }

    pub fn error(
        self,
        kind: RuleId,
        clause: ClauseId,
        text: impl Into<String>,
        help: impl Into<String>,
    ) -> Diagnostic {
        self.warning(kind, clause, text, help)
            .with_severity(Severity::Error)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn parse(text: &str, dialect: Dialect) -> Result<Document, Unreadable> {
        Document::json(Path::new("a.json"), text, dialect)
    }

    #[rstest]
    #[case::comment("{\n// why\n}", "JSON has no comments")]
    #[case::trailing_comma("{\"a\": 1,\n}", "JSON allows no trailing comma")]
    fn strict_json_names_the_cause_and_the_line(#[case] text: &str, #[case] cause: &str) {
        let error = parse(text, Dialect::Strict).unwrap_err();
        assert_eq!((error.cause.as_str(), error.place.line), (cause, 2));
        assert!(parse(text, Dialect::Lenient).is_ok());
    }

    #[test]
    fn the_last_of_a_repeated_key_counts() {
        let document = parse("{\"a\": 1,\n\"a\": 2}", Dialect::Strict).unwrap();
        let field = document.root().get("a").unwrap();
        assert_eq!((field.value.as_u64(), field.place().line), (Some(2), 2));
        assert_eq!(document.overridden_fields()[0].1.line, 1);
    }

    #[test]
    fn spans_count_a_byte_order_mark() {
        let text = "\u{feff}{\"a\": [true]}";
        let document = Document::any_json(Path::new("a.json"), text).unwrap();
        let span = document.root().get("a").unwrap().place().span.unwrap();
        assert_eq!(&text[span.value], "[true]");
    }

    #[test]
    fn front_matter_may_have_a_colon_in_its_prose() {
        let text = "---\nname: a\ndescription: Use when: needed\n---\n";
        let document = Document::front_matter(Path::new("a.md"), text).unwrap();
        assert_eq!(
            document.root().text("description"),
            Some("Use when: needed")
        );
        assert_eq!(document.root().get("description").unwrap().place().line, 3);
    }
}
