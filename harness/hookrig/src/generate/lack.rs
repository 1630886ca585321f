//! A handler that ends well, though it says that a module or a program is missing.
//!
//! Many hooks catch every error and exit 0, so as not to block. The runtime sees no failure in that,
//! but the complaint is no behaviour to expect.

use crate::inspect::{sign_of_a_missing_module, sign_of_a_missing_program};
use hookrig_core::expect::{Expect, HandlerExpect, HandlerRun, Presence};
use hookrig_core::syntax::either::Either;
use hookrig_core::text::script_name;

pub struct Lack {
    pub run: HandlerRun,
    stream: Stream,
    /// The words that show it.
    sign: &'static str,
}

enum Stream {
    Stdout,
    Stderr,
}

impl Lack {
    pub fn of(run: &HandlerRun) -> Option<Self> {
        let on_stderr =
            sign_of_a_missing_module(&run.stderr).or(sign_of_a_missing_program(&run.stderr));
        // Words such as ": not found" are too common in what a sound hook tells the model.
        let (stream, sign) = match on_stderr {
            Some(sign) => (Stream::Stderr, sign),
            None => (Stream::Stdout, sign_of_a_missing_module(&run.stdout)?),
        };
        let run = run.clone();
        Some(Self { run, stream, sign })
    }

    /// The line in which the handler says so.
    pub fn complaint(&self) -> &str {
        let text = match self.stream {
            Stream::Stdout => &self.run.stdout,
            Stream::Stderr => &self.run.stderr,
        };
        let line = text.lines().find(|line| line.contains(self.sign));
        line.unwrap_or(self.sign).trim()
    }

    /// It holds once the handler has stopped complaining.
    pub fn expectation(&self) -> Expect {
        let lacking = Some(Either::Long(Presence {
            contains: Vec::new(),
            lacks: vec![self.sign.into()],
        }));
        let mut handler = HandlerExpect::default();
        match self.stream {
            Stream::Stdout => handler.stdout = lacking,
            Stream::Stderr => handler.stderr = lacking,
        }
        Expect {
            hooks: Some([(script_name(&self.run.command).to_owned(), handler)].into()),
            ..Expect::default()
        }
    }
}
