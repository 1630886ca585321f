//! A TOML file as a document.

use std::ops::Range;
use std::path::Path;

use ::toml::de::{DeTable, DeValue};
use serde_json::Value;

use super::{Document, Inner, Spot, Unreadable};
use crate::diagnostic::{Place, Span};

impl Document {
    /// Only a string has a span: the text of a table need not be in one piece.
    pub fn toml(file: &Path, text: &str) -> Result<Self, Unreadable> {
        let lines = LineStarts::of(text);
        let unreadable = |error: ::toml::de::Error| Unreadable {
            cause: format!("it is not valid TOML ({})", error.message().trim()),
            place: Place::line(file, lines.spot(error.span().unwrap_or_default()).line),
        };
        let table = DeTable::parse(text).map_err(unreadable)?;
        let value: Value = ::toml::from_str(text).map_err(unreadable)?;
        let spot = lines.with_inner(0..0, &DeValue::Table(table.into_inner()));
        Ok(Self {
            file: file.into(),
            value,
            spot,
        })
    }
}

/// The offset at which each line starts.
struct LineStarts(Vec<usize>);

impl LineStarts {
    fn of(text: &str) -> Self {
        let later = text.match_indices('\n').map(|(at, _)| at + 1);
        Self(std::iter::once(0).chain(later).collect())
    }

    fn spot(&self, bytes: Range<usize>) -> Spot {
        let line = self.0.partition_point(|start| *start <= bytes.start);
        Spot {
            line,
            column: bytes.start - self.0[line - 1] + 1,
            span: None,
            inner: Inner::default(),
        }
    }

    fn with_inner(&self, bytes: Range<usize>, value: &DeValue) -> Spot {
        let mut spot = self.spot(bytes);
        for (key, field) in value.as_table().into_iter().flatten() {
            let mut inner = self.with_inner(key.span(), field.get_ref());
            if field.get_ref().is_str() {
                inner.span = Some(Span {
                    key: Some(key.span()),
                    value: field.span(),
                });
            }
            spot.inner.fields.insert(key.get_ref().to_string(), inner);
        }
        for item in value.as_array().into_iter().flatten() {
            let inner = self.with_inner(item.span(), item.get_ref());
            spot.inner.items.push(inner);
        }
        spot
    }
}
