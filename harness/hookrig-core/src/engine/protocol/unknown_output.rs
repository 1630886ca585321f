//! The output of a call that the mock did not produce, since it runs no command and calls no server.

/// Output that the mock did not produce, with what is known of the text that it may hold.
#[derive(Clone, Debug, PartialEq)]
pub struct UnknownOutput {
    pub origin: OutputOrigin,
    /// Texts that it may repeat, such as those of the files that a command names.
    pub sources: Vec<String>,
}

/// Where unknown output comes from. The least doubtful comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OutputOrigin {
    /// It holds nothing but parts of its sources.
    Sources,
    /// A program or a server writes it. It may hold anything but the words of a hook or a rule.
    Program,
    /// It shows files or variables that the mock has not seen. A hook's source may well name what
    /// they hold, as a guard names the secrets that it looks for.
    UnseenData,
}

impl From<OutputOrigin> for UnknownOutput {
    fn from(origin: OutputOrigin) -> Self {
        Self {
            origin,
            sources: Vec::new(),
        }
    }
}
