//! Shell commands, parsed.
