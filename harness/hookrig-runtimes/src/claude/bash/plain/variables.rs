//! What Claude Code knows of each variable as it goes through a script (bash.variables).

use std::path::Path;

use super::super::opaque::Opaque;
use hookrig_core::text::is_listed;

/// Variables of the shell whose value is harmless as a part of a longer string.
const HARMLESS: &str = "PWD OLDPWD USER LOGNAME SHELL PATH HOSTNAME UID EUID PPID RANDOM SECONDS \
    LINENO TMPDIR BASH_VERSION BASHPID SHLVL HISTFILE IFS ? $ ! # 0 -";

/// The prefixes of the variables that control the shell or the loader.
const CONTROL_PREFIXES: [&str; 7] = ["PATH", "IFS", "PS4", "CDPATH", "BASH_ENV", "LD_", "DYLD_"];

/// What is known of a variable's value, ordered from least to most.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum KnownValue {
    Nothing,
    /// The variable is set, to text that is known only once the script runs.
    AtRunTime,
    /// The home directory, which needs no earlier part of the script to succeed.
    Home(String),
    Value(String),
}

/// What is known of the variables at one point of a script.
pub struct ShellVariables {
    home: String,
    /// Every assignment so far, in order.
    assigned: Vec<(String, KnownValue)>,
}

/// A point in the script, used to refer to the assignments after it.
#[derive(Clone, Copy)]
pub struct Mark(usize);

impl ShellVariables {
    pub fn new(home: &Path) -> Self {
        Self {
            home: home.to_string_lossy().into(),
            assigned: Vec::new(),
        }
    }

    pub fn get(&self, name: &str) -> KnownValue {
        match self.assigned.iter().rfind(|(assigned, _)| assigned == name) {
            Some((_, known)) => known.clone(),
            None if name == "HOME" => KnownValue::Home(self.home.clone()),
            None if is_listed(HARMLESS, name) => KnownValue::AtRunTime,
            None => KnownValue::Nothing,
        }
    }

    pub fn is_set(&self, name: &str) -> bool {
        self.assigned.iter().any(|(assigned, _)| assigned == name)
    }

    pub fn set(&mut self, name: &str, known: KnownValue) {
        self.assigned.push((name.into(), known));
    }

    /// Like `set`, but fails for a variable that controls the shell. Observed: `export` may set
    /// those.
    pub fn assign(&mut self, name: &str, known: KnownValue) -> Result<(), Opaque> {
        if CONTROL_PREFIXES.iter().any(|start| name.starts_with(start)) {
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

    /// Limits what is known of the assignments since the mark to `most`.
    pub fn lower_since(&mut self, mark: Mark, most: &KnownValue) {
        for (_, known) in &mut self.assigned[mark.0..] {
            if *known > *most {
                *known = most.clone();
            }
        }
    }
}
