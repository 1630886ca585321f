//! How a handler's run ended, and what it printed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Refusal;

/// What came back from a handler.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Output {
    pub end: End,
    /// Or the body of an HTTP response.
    pub stdout: String,
    pub stderr: String,
    /// Whether either stream went past `limits::OUTPUT_BYTES`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub flooded: bool,
    /// What the sandbox refused it. With any, it may answer otherwise in a real session.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub refusals: Vec<Refusal>,
    pub millis: f64,
    /// Without the time that it spent waiting for a core.
    #[serde(skip)]
    pub own_millis: f64,
    /// None unless the run was traced or measured.
    #[serde(skip)]
    pub activity: Option<Box<super::RunActivity>>,
}

impl Output {
    /// Whether hookrig's own sandbox got in its way, so that how it ended says nothing of the handler.
    pub fn was_refused(&self) -> bool {
        !self.refusals.is_empty()
    }

    /// An end with nothing written.
    pub fn silent(end: End) -> Self {
        Self {
            end,
            stdout: String::new(),
            stderr: String::new(),
            flooded: false,
            refusals: Vec::new(),
            millis: 0.0,
            own_millis: 0.0,
            activity: None,
        }
    }
}

/// How a handler's run ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum End {
    Exit(i32),
    Signal(i32),
    Timeout,
    /// It was started, and nothing waited for it.
    Background,
    /// The status of an HTTP response.
    Status(u16),
    /// It could not be started or reached, for this reason.
    Failed(String),
}

impl std::fmt::Display for End {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Exit(code) => write!(f, "exit {code}"),
            Self::Signal(signal) => write!(f, "signal {signal}"),
            Self::Timeout => f.write_str("timed out"),
            Self::Background => f.write_str("started"),
            Self::Status(status) => write!(f, "status {status}"),
            Self::Failed(cause) => write!(f, "failed: {cause}"),
        }
    }
}
