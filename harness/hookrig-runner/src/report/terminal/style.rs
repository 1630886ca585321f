//! Colours, and taking them off again.

use anstyle::{AnsiColor, Style};

use hookrig_core::text::inert;

pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const GREEN: Style = AnsiColor::Green.on_default().bold();
pub const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub const CYAN: Style = AnsiColor::Cyan.on_default().bold();
pub const DIM: Style = Style::new().dimmed();
pub const BOLD: Style = Style::new().bold();
pub const NORMAL: Style = Style::new();

/// The text in a style, with no escape sequence of its own.
pub fn paint(style: Style, text: &str) -> String {
    format!("{style}{}{style:#}", inert(text))
}

pub fn plain(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}
