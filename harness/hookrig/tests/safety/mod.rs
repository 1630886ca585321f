//! Do no harm: what docs/safety.md promises, tried on files and listeners that the tests make.

mod confinement;
mod isolation;
mod machine;
mod originals;
mod refusals;
mod signals;
mod standard;
mod stubs;
mod untrusted;

use serde_json::{Value, json};

use crate::support::{Ran, TestDir};

/// Each way in which hooks can be kept apart from the machine.
#[derive(Clone, Copy, Debug)]
enum Means {
    /// No flag, on a machine with namespaces.
    Standard,
    /// No flag, where only bubblewrap may make namespaces.
    StandardBubblewrap,
    /// No flag, as on GitHub's runners.
    StandardLandlock,
    /// `--no-sandbox`, on a machine with namespaces.
    Mounts,
    /// No flag, as on macOS.
    Nothing,
    /// These three are `--sandbox`.
    Namespaces,
    Bubblewrap,
    Landlock,
}

/// Makes a test of this function for each mechanism, with `--sandbox`.
macro_rules! under_each_strict_sandbox {
    ($(#[$more:meta])* fn $name:ident($means:ident) $body:block) => {
        #[rstest::rstest]
        #[hookrig_test_macros::needs(namespaces)]
        #[case::namespaces(Means::Namespaces)]
        #[hookrig_test_macros::needs(bubblewrap)]
        #[case::bubblewrap(Means::Bubblewrap)]
        #[hookrig_test_macros::needs(landlock)]
        #[case::landlock(Means::Landlock)]
        $(#[$more])*
        fn $name(#[case] $means: Means) $body
    };
}

/// The same with no flag.
macro_rules! under_each_standard_sandbox {
    ($(#[$more:meta])* fn $name:ident($means:ident) $body:block) => {
        #[rstest::rstest]
        #[hookrig_test_macros::needs(namespaces)]
        #[case::namespaces(Means::Standard)]
        #[hookrig_test_macros::needs(bubblewrap)]
        #[case::bubblewrap(Means::StandardBubblewrap)]
        #[hookrig_test_macros::needs(landlock)]
        #[case::landlock(Means::StandardLandlock)]
        $(#[$more])*
        fn $name(#[case] $means: Means) $body
    };
}

/// One test for the default, one for no sandbox, and one for each mechanism with `--sandbox`.
macro_rules! under_every_means {
    ($(#[$more:meta])* fn $name:ident($means:ident) $body:block) => {
        #[rstest::rstest]
        #[case::standard(Means::Standard)]
        #[case::nothing(Means::Nothing)]
        #[hookrig_test_macros::needs(namespaces)]
        #[case::namespaces(Means::Namespaces)]
        #[hookrig_test_macros::needs(bubblewrap)]
        #[case::bubblewrap(Means::Bubblewrap)]
        #[hookrig_test_macros::needs(landlock)]
        #[case::landlock(Means::Landlock)]
        $(#[$more])*
        fn $name(#[case] $means: Means) $body
    };
}
use {under_each_standard_sandbox, under_each_strict_sandbox, under_every_means};

impl Means {
    fn command(self, dir: &TestDir, args: &[&str]) -> std::process::Command {
        let (sandbox, mounts, flag) = match self {
            Self::Standard => ("", "", None),
            Self::StandardBubblewrap => ("bubblewrap", "off", None),
            Self::StandardLandlock => ("landlock", "off", None),
            Self::Mounts => ("", "", Some("--no-sandbox")),
            Self::Nothing => ("none", "off", None),
            Self::Namespaces => ("", "", Some("--sandbox")),
            Self::Bubblewrap => ("bubblewrap", "", Some("--sandbox")),
            Self::Landlock => ("landlock", "off", Some("--sandbox")),
        };
        let mut command = dir.command(args);
        let variables = [("HOOKRIG_SANDBOX", sandbox), ("HOOKRIG_MOUNTS", mounts)];
        command.envs(variables.into_iter().filter(|(_, value)| !value.is_empty()));
        // These two need no flag for the strict sandbox.
        command.args(flag.filter(|_| !["audit", "diff"].contains(&args[0])));
        command
    }

    fn hookrig(self, dir: &TestDir, args: &[&str]) -> Ran {
        Ran::of(&mut self.command(dir, args))
    }

    /// Whether a write outside can succeed, with no effect.
    fn has_namespaces(self) -> bool {
        !matches!(
            self,
            Self::StandardLandlock | Self::Landlock | Self::Nothing
        )
    }
}

/// A call that has to be denied. So a hook that ends in `exit 2` shows that it got that far.
fn denied_call() -> Value {
    json!({"tool": "Bash", "input": {"command": "ls"}, "expect": {"outcome": "denied"}})
}

/// Writes a suite with these defaults, whose cases each make `denied_call` unless they say otherwise.
fn write_suite(dir: &TestDir, mut defaults: Value, cases: usize) {
    if defaults.get("steps").is_none() {
        defaults["steps"] = json!([denied_call()]);
    }
    let names = (0..cases).map(|name| json!({"name": name.to_string()}));
    defaults["cases"] = names.collect();
    dir.write("a.case.json", &defaults.to_string());
}

fn link(dir: &TestDir, name: &str, target: impl AsRef<std::path::Path>) {
    let path = dir.path(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::os::unix::fs::symlink(target, path).unwrap();
}

#[track_caller]
fn assert_nothing_is_left(dir: &TestDir) {
    let left: Vec<_> = std::fs::read_dir(dir.tmp()).unwrap().collect();
    assert!(left.is_empty(), "{left:?}");
}
