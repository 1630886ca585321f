//! A directory to work in, and the binary to run there.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_hookrig");

/// A path in the checkout.
pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A suite of one call to `ls`, under one hook.
pub fn one_call(hook: &str, expect: &str) -> String {
    format!(
        "hook: {}\ncases:\n- name: one call\n  steps:\n  - tool: Bash\n    input: {{command: ls}}\n    expect: {{{expect}}}\n",
        Value::from(hook)
    )
}

/// False also under `.ci/as-a-mac.sh`.
pub fn is_on_linux() -> bool {
    cfg!(target_os = "linux") && std::env::var_os("HOOKRIG_TEST_AS_A_MAC").is_none()
}

/// The rule of each finding, but for the note that every audit has where nothing is traced.
pub fn rules(result: &Value) -> Vec<&str> {
    let findings = result["findings"].as_array().unwrap().iter();
    let is_usual = |finding: &Value| {
        !is_on_linux()
            && finding["message"]
                .as_str()
                .unwrap()
                .starts_with("hooks cannot be traced")
    };
    findings
        .filter(|finding| !is_usual(finding))
        .map(|finding| finding["rule"].as_str().unwrap())
        .collect()
}

/// The real CLI that a variable such as HOOKRIG_LIVE_CLAUDE names.
pub fn live_binary(name: &str) -> String {
    let variable = format!("HOOKRIG_LIVE_{name}");
    std::env::var(&variable).unwrap_or_else(|_| panic!("{variable} is not set"))
}

/// A working directory, with a home and a temporary directory of its own beside it.
pub struct TestDir {
    root: TempDir,
}

impl TestDir {
    pub fn new() -> Self {
        let root = TempDir::new().unwrap();
        for directory in ["work", "home", "tmp"] {
            fs::create_dir(root.path().join(directory)).unwrap();
        }
        Self { root }
    }

    /// A path in the working directory.
    pub fn path(&self, name: &str) -> PathBuf {
        self.root
            .path()
            .canonicalize()
            .unwrap()
            .join("work")
            .join(name)
    }

    pub fn home(&self) -> PathBuf {
        self.root.path().canonicalize().unwrap().join("home")
    }

    pub fn tmp(&self) -> PathBuf {
        self.root.path().canonicalize().unwrap().join("tmp")
    }

    /// Text that starts with `#!` is made executable.
    pub fn write(&self, name: &str, text: &str) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        if text.starts_with("#!") {
            fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        }
        self
    }

    /// Gives the working directory a project's settings with one handler.
    pub fn wire(&self, event: &str, matcher: &str, command: &str) -> &Self {
        let settings = serde_json::json!({"hooks": {event: [{"matcher": matcher, "hooks": [{"type": "command", "command": command}]}]}});
        self.write(".claude/settings.json", &format!("{settings:#}"))
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A program set up to run in the working directory, with nothing of the caller's but `PATH`.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.path(""))
            .stdin(Stdio::null())
            .env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap());
        command.env("HOME", self.home()).env("TMPDIR", self.tmp());
        if !is_on_linux() {
            command.env("HOOKRIG_SANDBOX", "seatbelt");
        }
        command
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.program(BINARY);
        command.args(args);
        command
    }

    pub fn hookrig(&self, args: &[&str]) -> Ran {
        Ran::of(&mut self.command(args))
    }
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}\n{}", self.stdout, self.stderr);
        self
    }

    /// On either stream.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let said = self.stdout.contains(text) || self.stderr.contains(text);
        assert!(said, "no {text:?} in:\n{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|error| panic!("{error}:\n{}\n{}", self.stdout, self.stderr))
    }
}
