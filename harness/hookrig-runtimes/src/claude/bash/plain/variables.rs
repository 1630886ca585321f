//! What Claude Code knows of each variable as it goes through a script (bash.variables).

use std::path::Path;

use super::super::opaque::Opaque;
use hookrig_core::text::is_listed;

/// Variables of the shell whose value is harmless as a part of a longer string.
const HARMLESS: &str = "PWD OLDPWD USER LOGNAME SHELL PATH HOSTNAME UID EUID PPID RANDOM SECONDS \
    LINENO TMPDIR BASH_VERSION BASHPID SHLVL HISTFILE IFS ? $ ! # 0 -";

/// How the names of variables start that the shell or the loader obeys.
const STEERING: [&str; 7] = ["PATH", "IFS", "PS4", "CDPATH", "BASH_ENV", "LD_", "DYLD_"];

/// From the least that can be known to the most.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Known {
    Nothing,
    /// It is set, to text that is known only once the script runs.
    AtRunTime,
    /// The home folder, which needs no earlier part of the script to succeed.
    Home(String),
    Value(String),
}

pub struct Variables {
    home: String,
    /// Every assignment so far, in order.
    assigned: Vec<(String, Known)>,
}

/// A point in the script, to speak of the assignments that came after it.
#[derive(Clone, Copy)]
pub struct Mark(usize);

impl Variables {
    pub fn new(home: &Path) -> Self {
        Self {
            home: home.to_string_lossy().into(),
            assigned: Vec::new(),
        }
    }

    pub fn get(&self, name: &str) -> Known {
        match self.assigned.iter().rfind(|(assigned, _)| assigned == name) {
            Some((_, known)) => known.clone(),
            None if name == "HOME" => Known::Home(self.home.clone()),
            None if is_listed(HARMLESS, name) => Known::AtRunTime,
            None => Known::Nothing,
        }
    }

    pub fn is_set(&self, name: &str) -> bool {
        self.assigned.iter().any(|(assigned, _)| assigned == name)
    }

    pub fn set(&mut self, name: &str, known: Known) {
        self.assigned.push((name.into(), known));
    }

    /// As `set`, but not for a variable that steers the shell. Observed: `export` may set those.
    pub fn assign(&mut self, name: &str, known: Known) -> Result<(), Opaque> {
        if STEERING.iter().any(|start| name.starts_with(start)) {
            return Err(Opaque::Syntax(
                "an assignment that changes how commands are found or run",
            ));
        }
        self.set(name, known);
        Ok(())
    }

    pub fn mark(&self) -> Mark {
        Mark(self.assigned.len())
    }

    /// Of what was assigned since the mark, no more than `most` stays known.
    pub fn lower_since(&mut self, mark: Mark, most: &Known) {
        for (_, known) in &mut self.assigned[mark.0..] {
            if *known > *most {
                *known = most.clone();
            }
        }
    }
}
