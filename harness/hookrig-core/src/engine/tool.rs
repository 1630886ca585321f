//! A built-in tool: what it does, and the input that it takes.

use serde_json::Value;

use super::shape::{self, Shapes};

/// The file that the example of a tool for patches names.
const PATCHED_PATH: &str = "patched.txt";

/// A built-in tool, and the input that it takes.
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

/// What a tool does, in terms that every runtime shares.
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

    /// A whole input, with this in its main field. A patch is built around a path.
    pub fn sample(&self, main: Option<&str>) -> Value {
        let mut input: Value = serde_json::from_str(self.example).unwrap_or_default();
        let Some(main) = main else {
            return input;
        };
        match self.frame() {
            _ if self.main.is_empty() => {}
            Some((before, after)) if !main.contains('\n') => {
                input[self.main] = format!("{before}{main}{after}").into();
            }
            _ => input[self.main] = main.into(),
        }
        input
    }

    /// The reverse of `sample`: the command, path, pattern or URL that an input is about.
    pub fn subject<'a>(&self, input: &'a Value) -> Option<&'a str> {
        let main = input.get(self.main)?.as_str()?;
        match self.frame() {
            Some((before, _)) => main.strip_prefix(&before)?.lines().next(),
            None => Some(main),
        }
    }

    /// The text around the path, where the main field holds a whole patch.
    fn frame(&self) -> Option<(String, String)> {
        if !self.example.contains(PATCHED_PATH) {
            return None;
        }
        let example: Value = serde_json::from_str(self.example).ok()?;
        let (before, after) = example[self.main].as_str()?.split_once(PATCHED_PATH)?;
        Some((before.into(), after.into()))
    }

    pub fn check(&self, input: &Value) -> Result<(), String> {
        let fields = input.as_object().ok_or("the input must be an object")?;
        shape::required(fields, self.required)?;
        shape::optional(fields, self.optional)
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
