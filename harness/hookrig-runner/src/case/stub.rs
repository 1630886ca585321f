//! The programs that a case puts in the place of real ones.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use hookrig_core::syntax::either::Either;

/// A program that hooks find first on `PATH`. Its calls are recorded.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Stub {
    /// It prints these texts, and exits with this status.
    Canned {
        stdout: String,
        stderr: String,
        exit: u8,
    },
    /// It runs this text, which starts with `#!`.
    Script(String),
    /// No program of this name is on `PATH`.
    Missing,
}

impl Stub {
    /// It prints nothing, and exits 0.
    pub const SILENT: Self = Self::Canned {
        stdout: String::new(),
        stderr: String::new(),
        exit: 0,
    };
}

/// What a stub prints, and its exit status. By default it is silent, and exits 0.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct Canned {
    #[serde(skip_serializing_if = "String::is_empty")]
    stdout: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    stderr: String,
    #[serde(skip_serializing_if = "is_success")]
    exit: u8,
}

fn is_success(exit: &u8) -> bool {
    *exit == 0
}

type WrittenStub = Either<String, Canned>;

const MISSING: &str = "missing";

impl<'de> Deserialize<'de> for Stub {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Option::<WrittenStub>::deserialize(deserializer)? {
            Some(Either::Long(canned)) => Ok(canned.into()),
            None => Ok(Canned::default().into()),
            Some(Either::Short(text)) if text == MISSING => Ok(Self::Missing),
            Some(Either::Short(text)) if text.starts_with("#!") => Ok(Self::Script(text)),
            Some(Either::Short(_)) => Err(D::Error::custom(
                "a stub is `{stdout, stderr, exit}`, a script that starts with `#!`, or `missing`",
            )),
        }
    }
}

impl From<Canned> for Stub {
    fn from(canned: Canned) -> Self {
        Self::Canned {
            stdout: canned.stdout,
            stderr: canned.stderr,
            exit: canned.exit,
        }
    }
}

impl Serialize for Stub {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let written = match self.clone() {
            Self::Canned {
                stdout,
                stderr,
                exit,
            } => WrittenStub::Long(Canned {
                stdout,
                stderr,
                exit,
            }),
            Self::Script(text) => WrittenStub::Short(text),
            Self::Missing => WrittenStub::Short(MISSING.into()),
        };
        written.serialize(serializer)
    }
}

impl JsonSchema for Stub {
    fn schema_name() -> Cow<'static, str> {
        "Stub".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Option::<WrittenStub>::json_schema(generator)
    }
}

/// A stub's name becomes the name of a file, so it must not lead anywhere.
pub fn check_name(name: &str) -> Result<(), String> {
    if name.contains('/') || matches!(name, "." | "..") {
        return Err(format!(
            "the stub `{name}` is a path. Give the program's name alone, as a hook would find it on PATH"
        ));
    }
    if name.is_empty() || name.contains(char::is_control) {
        return Err(format!("{name:?} cannot be the name of a stub"));
    }
    Ok(())
}
