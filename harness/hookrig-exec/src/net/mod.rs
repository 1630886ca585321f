//! Requests to HTTP handlers, and the way from a sandbox to the scripted model.

pub mod http;
pub mod relay;
