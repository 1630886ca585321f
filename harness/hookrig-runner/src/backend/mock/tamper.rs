//! Changes to what hooks are sent, and to what runs them, for the experiments of an audit.

use std::borrow::Cow;

use serde_json::{Value, json};

use hookrig_core::engine::host::Launch;

const SH: &str = "/bin/sh";

/// The changes that one experiment makes. By default nothing is changed.
#[derive(Clone, Debug, Default)]
pub struct Tampering {
    /// Sent to every command in place of its payload.
    pub stdin: Option<String>,
    /// Put into every payload, in this order.
    pub fields: Vec<Field>,
    /// The program to run wherever a command line has `/bin/sh`.
    pub shell: Option<String>,
    /// Every command gets pipes, even where the runtime gives sockets.
    pub forces_pipes: bool,
}

/// A field that an experiment puts into every payload.
#[derive(Clone, Debug)]
pub struct Field {
    /// A JSON pointer. The objects on the way to it are made as needed.
    pub pointer: String,
    pub content: Content,
}

/// The value of a field that is put into a payload. Only `Instead` replaces a field that is there already.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Given(Value),
    Instead(Value),
    /// What the payload has at this pointer.
    CopyOf(String),
    /// The same, as JSON in a string.
    TextOf(String),
}

impl Tampering {
    pub fn stdin<'a>(&'a self, payload: &'a str) -> Cow<'a, str> {
        if let Some(stdin) = &self.stdin {
            return stdin.into();
        }
        if self.fields.is_empty() {
            return payload.into();
        }
        let mut json: Value = serde_json::from_str(payload).unwrap_or_default();
        for field in &self.fields {
            field.put_into(&mut json);
        }
        format!("{json}\n").into()
    }

    pub fn launch(&self, mut launch: Launch) -> Launch {
        if self.forces_pipes {
            launch.has_sockets = false;
        }
        let Some(shell) = &self.shell else {
            return launch;
        };
        if launch.program == SH {
            launch.program.clone_from(shell);
        }
        for arg in &mut launch.args {
            *arg = arg.replace(&format!("{SH} "), &format!("{shell} "));
        }
        launch
    }
}

impl Field {
    fn put_into(&self, payload: &mut Value) {
        let value = match &self.content {
            Content::Instead(value) => Some(value.clone()),
            _ if payload.pointer(&self.pointer).is_some() => None,
            Content::Given(value) => Some(value.clone()),
            Content::CopyOf(other) => payload.pointer(other).cloned(),
            Content::TextOf(other) => payload.pointer(other).map(|value| json!(value.to_string())),
        };
        let Some(value) = value else { return };
        let mut place = payload;
        for name in self.pointer.split('/').skip(1) {
            if !place.is_object() && !place.is_null() {
                return;
            }
            place = &mut place[name];
        }
        *place = value;
    }
}
