//! What was configured while a case was played.

use crate::diagnostic::Place;
use crate::settings::Behavior;

/// The handlers and permission rules that were in force, for coverage.
#[derive(Clone, Debug, Default)]
pub struct Wiring {
    pub handlers: Vec<WiredHandler>,
    pub rules: Vec<WiredRule>,
}

/// A handler that was in force.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WiredHandler {
    pub event: String,
    pub matcher: Option<String>,
    pub filter: Option<String>,
    pub label: String,
    pub place: Place,
}

/// A permission rule that was in force.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WiredRule {
    pub behavior: Behavior,
    pub text: String,
    pub place: Place,
}
