//! The table that says how one CLI's terminal is read and operated.

use std::time::Duration;

use hookrig_core::settings::Config;

/// How to read one CLI's terminal. Each text is a regular expression.
///
/// The keys are the same on all: Enter submits and approves, Escape declines, and Ctrl-D quits.
pub struct Controls {
    /// Where `idle` and `working` are looked for.
    pub indicator: Indicator,
    /// The CLI is waiting for a prompt.
    pub idle: &'static str,
    /// The CLI is in a turn, and needs nothing of the user.
    pub working: &'static str,
    /// On the screen: the field that takes a prompt.
    pub input: &'static str,
    /// What can stand before the first prompt.
    pub dialogs: &'static [Dialog],
    /// On the screen: a permission prompt.
    pub question: &'static str,
    /// On the screen: the cursor is on the answer that approves this one call.
    pub approval: &'static str,
    /// A line of the screen that is gone again by the end of a turn.
    pub transient: &'static str,
    /// How long the user takes over a permission prompt, where hooks can tell the difference.
    pub thinking: fn(&Config) -> Duration,
}

/// Where a CLI shows whether it is idle or working.
#[derive(Clone, Copy, PartialEq)]
pub enum Indicator {
    /// In the reports of its status that it sends to the terminal.
    Status,
    /// In the title of the window.
    Title,
    Screen,
}

/// A menu that a CLI shows as it starts.
pub struct Dialog {
    /// A part of its text.
    pub heading: &'static str,
    /// How the entry to take begins.
    pub choice: &'static str,
}

impl Dialog {
    pub const fn new(heading: &'static str, choice: &'static str) -> Self {
        Self { heading, choice }
    }

    pub(super) fn is_on(&self, screen: &str) -> bool {
        screen.contains(self.heading) && screen.contains(self.choice)
    }

    /// Whether the cursor is on the entry to take.
    pub(super) fn is_chosen(&self, screen: &str) -> bool {
        let mut entries = screen.split(['❯', '›', '●']).skip(1);
        let is_numbering = |c: char| c.is_ascii_digit() || c == '.' || c == ' ';
        entries.any(|entry| {
            entry
                .trim_start_matches(is_numbering)
                .starts_with(self.choice)
        })
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("Trust?\n❯ No, exit\n  Yes, I trust", false)]
    #[case("Trust?\n  No, exit\n❯ Yes, I trust", true)]
    #[case("Trust?\n│   1. No\n│ › 2. Yes, I trust", true)]
    fn a_choice_is_taken_only_under_the_cursor(#[case] screen: &str, #[case] is_chosen: bool) {
        let dialog = Dialog::new("Trust?", "Yes");
        assert!(dialog.is_on(screen));
        assert_eq!(dialog.is_chosen(screen), is_chosen);
    }
}
