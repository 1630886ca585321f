//! One hook, written without the settings around it.

/// The `hook:` shorthand. Without an event it is the runtime's event before a tool call.
#[derive(Clone, Debug, Default, PartialEq, serde::Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hook {
    pub event: Option<String>,
    pub matcher: Option<String>,
    #[serde(rename = "if")]
    pub filter: Option<String>,
    pub command: String,
    /// In the runtime's own unit.
    pub timeout: Option<f64>,
}
