//! A built-in tool: what it does, and the input that it takes.

use serde_json::Value;

use super::shape::{self, Shapes};

#[derive(Clone, Copy, Debug)]
pub struct Tool {
    pub name: &'static str,
    pub role: Role,
    /// The field that says most about a call: its command, path, pattern or URL.
    pub main: &'static str,
    pub required: Shapes,
    pub optional: Shapes,
    /// A harmless input, as JSON.
    pub example: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Shell,
    Read,
    /// Replaces a whole file.
    Write,
    /// Changes a part of a file.
    Edit,
    Search,
    Fetch,
    /// Any other that needs the user's permission.
    Acting,
    /// Any other that needs none.
    Free,
}

impl Tool {
    /// A tool whose input is taken as it comes.
    pub const fn open(name: &'static str, role: Role) -> Self {
        Self {
            name,
            role,
            main: "",
            required: &[],
            optional: &[],
            example: "{}",
        }
    }

    /// A whole input, with this in its main field.
    pub fn sample(&self, main: Option<&str>) -> Value {
        let mut input: Value = serde_json::from_str(self.example).unwrap_or_default();
        if let Some(main) = main.filter(|_| !self.main.is_empty()) {
            input[self.main] = main.into();
        }
        input
    }

    pub fn check(&self, input: &Value) -> Result<(), String> {
        let fields = input.as_object().ok_or("the input must be an object")?;
        shape::required(fields, self.required).and_then(|()| shape::optional(fields, self.optional))
    }

    pub fn knows(&self, field: &str) -> bool {
        self.required
            .iter()
            .chain(self.optional)
            .any(|(known, _)| *known == field)
    }

    pub fn changes_a_file(&self) -> bool {
        matches!(self.role, Role::Write | Role::Edit)
    }
}
