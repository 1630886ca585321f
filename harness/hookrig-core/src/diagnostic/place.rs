//! Where in a file something is.

use std::ops::Range;
use std::path::PathBuf;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A position in a file. Lines and columns count from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Place {
    pub file: PathBuf,
    pub line: usize,
    pub column: usize,
    /// Absent where only the line is known.
    #[serde(skip)]
    pub span: Option<Span>,
}

impl Place {
    pub fn line(file: impl Into<PathBuf>, line: usize) -> Self {
        Self {
            file: file.into(),
            line,
            column: 1,
            span: None,
        }
    }
}

/// The bytes of the file that make up a value, quotes and brackets included.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    /// Those of its key, if it is a field.
    pub key: Option<Range<usize>>,
    pub value: Range<usize>,
}

impl Span {
    /// The key and the value together.
    pub fn whole(&self) -> Range<usize> {
        self.key.as_ref().unwrap_or(&self.value).start..self.value.end
    }
}
