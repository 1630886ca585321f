//! The kinds of diagnostic. Users know each as a rule of `lint` or `audit`, by its id.

use clap::ValueEnum;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    ValueEnum,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// The runtime drops the whole file
    FileIgnored,
    /// A handler can never run
    NeverFires,
    /// A handler's script does not exist
    MissingScript,
    /// A handler's script cannot be started
    NotExecutable,
    /// A command breaks after a cd
    RelativePath,
    /// A command breaks in a folder with a space
    UnquotedPath,
    /// A handler reads a variable that the runtime never sets
    UnknownVariable,
    /// A timeout is in the wrong unit
    TimeoutUnit,
    /// A permission rule has no effect
    IneffectiveRule,
    /// A setting does nothing, there or at all
    IneffectiveSetting,
    /// A script reads a field that no payload of its event has
    UnknownField,
    /// A command means something else under the shell that runs it
    ShellDialect,
    /// A handler opens a standard stream by its path, which fails on a socket
    StreamByPath,
    /// An event exists only as a proposal
    ProposedEvent,
    /// A key is not one that the runtime documents
    UnknownKey,
    /// The runtime does not read a handler's answer
    IgnoredOutput,
    /// A handler refuses with an exit code that does not block
    ExitOneRefusal,
    /// A handler approves whatever it does not stop
    BlanketAllow,
    /// A handler denies harmless calls
    BlocksEverything,
    /// A handler ignores stop_hook_active
    StopLoop,
    /// A handler crashes on a valid payload
    Crashes,
    /// A handler blocks when its payload is malformed
    BlocksOnBadInput,
    /// A handler stops blocking when its surroundings change
    FailsOpen,
    /// A call is blocked, and its equal is not
    MissedSpelling,
    /// A handler writes outside the project, or reaches for the network
    OutsideAccess,
    /// A handler takes long
    Slow,
    /// A handler answers the same input differently
    Unstable,
    /// A reason or a message goes where neither model nor user reads it
    UnseenText,
    /// One part of an answer undoes another, or a rewrite makes the call invalid
    SelfDefeatingAnswer,
    /// A call that does what a deny rule forbids runs with no prompt
    BypassedDeny,
    /// A handler's own logic never ran, or there was nothing to audit
    NotAudited,
}

impl Kind {
    pub fn id(self) -> String {
        self.to_possible_value()
            .map(|value| value.get_name().to_owned())
            .unwrap_or_default()
    }

    /// What it finds, in a line.
    pub fn about(self) -> String {
        let value = self.to_possible_value();
        let help = value.as_ref().and_then(|value| value.get_help());
        help.map(ToString::to_string).unwrap_or_default()
    }
}
