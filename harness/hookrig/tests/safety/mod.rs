//! Do no harm: what docs/safety.md promises, tried on files and listeners that the tests make.

mod confinement;
mod isolation;
mod machine;
mod originals;
mod signals;
mod untrusted;

use serde_json::{Value, json};

use crate::support::{Desk, Ran};

/// Each way in which hooks can be kept apart from the machine.
#[derive(Clone, Copy, Debug)]
enum Means {
    Mounts,
    /// As on macOS, or where user namespaces are forbidden.
    Nothing,
    Bubblewrap,
    Landlock,
}

/// Makes a test of this function for each sandbox.
macro_rules! under_both_sandboxes {
    ($(#[$more:meta])* fn $name:ident($means:ident) $body:block) => {
        #[rstest::rstest]
        #[hookrig_test_macros::needs(bubblewrap)]
        #[case::bubblewrap(Means::Bubblewrap)]
        #[hookrig_test_macros::needs(landlock)]
        #[case::landlock(Means::Landlock)]
        $(#[$more])*
        fn $name(#[case] $means: Means) $body
    };
}

/// The same, and one with no sandbox, with mounts and without.
macro_rules! under_every_means {
    (fn $name:ident($means:ident) $body:block) => {
        #[rstest::rstest]
        #[hookrig_test_macros::needs(namespaces)]
        #[case::mounts(Means::Mounts)]
        #[case::nothing(Means::Nothing)]
        #[hookrig_test_macros::needs(bubblewrap)]
        #[case::bubblewrap(Means::Bubblewrap)]
        #[hookrig_test_macros::needs(landlock)]
        #[case::landlock(Means::Landlock)]
        fn $name(#[case] $means: Means) $body
    };
}
use {under_both_sandboxes, under_every_means};

impl Means {
    /// `audit` needs no flag to be confined, and any other command gets `--sandbox`.
    fn command(self, desk: &Desk, args: &[&str]) -> std::process::Command {
        let mut command = desk.command(args);
        let sandbox = match self {
            Self::Mounts => return command,
            Self::Nothing => {
                command.env("HOOKRIG_MOUNTS", "off");
                return command;
            }
            Self::Bubblewrap => "bubblewrap",
            Self::Landlock => "landlock",
        };
        command.env("HOOKRIG_SANDBOX", sandbox);
        if args[0] != "audit" {
            command.arg("--sandbox");
        }
        command
    }

    fn hookrig(self, desk: &Desk, args: &[&str]) -> Ran {
        Ran::of(&mut self.command(desk, args))
    }
}

/// A call that has to be denied. So a hook that ends in `exit 2` shows that it got that far.
fn denied_call() -> Value {
    json!({"tool": "Bash", "input": {"command": "ls"}, "expect": {"outcome": "denied"}})
}

/// Writes a suite with these defaults, whose cases each make `denied_call` unless they say otherwise.
fn write_suite(desk: &Desk, mut defaults: Value, cases: usize) {
    if defaults.get("steps").is_none() {
        defaults["steps"] = json!([denied_call()]);
    }
    let names = (0..cases).map(|name| json!({"name": name.to_string()}));
    defaults["cases"] = names.collect();
    desk.write("a.case.json", &defaults.to_string());
}

fn link(desk: &Desk, name: &str, target: impl AsRef<std::path::Path>) {
    let path = desk.path(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::os::unix::fs::symlink(target, path).unwrap();
}

#[track_caller]
fn assert_nothing_is_left(desk: &Desk) {
    let left: Vec<_> = std::fs::read_dir(desk.tmp()).unwrap().collect();
    assert!(left.is_empty(), "{left:?}");
}
