//! Effects on the machine: processes, HTTP, scratch folders and the sandbox.

pub mod disk;
pub mod family;
pub mod http;
pub mod process;
pub mod sandbox;
pub mod scratch;
