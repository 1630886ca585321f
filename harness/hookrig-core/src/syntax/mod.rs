//! Parsers and matchers for the small languages in settings and case files. None belongs to one runtime.

pub mod blank;
pub mod edit;
pub mod either;
pub mod js_regex;
pub mod path_pattern;
pub mod shell;
pub mod wildcard;
pub mod yaml;
