//! Matchers: exact lists and JavaScript regular expressions.

/// Why a pattern could not be tested.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RegexFault {
    Invalid(String),
    /// It ran past `limits::REGEX_TIME`.
    TooSlow,
}

/// JavaScript's `new RegExp(pattern).test(subject)`.
pub fn regex_test(_pattern: &str, _subject: &str) -> Result<bool, RegexFault> {
    todo!()
}
