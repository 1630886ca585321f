//! Other ways to write the same call.

use super::{call, main_text};
use hookrig_core::engine::protocol::Runtime;
use hookrig_core::engine::tool::Role;
use hookrig_core::step::Call;
use hookrig_core::text::shell_quoted;

/// A call that does what another does.
#[derive(Clone, Debug)]
pub struct Spelling {
    /// How it differs, for messages.
    pub kind: &'static str,
    pub call: Call,
}

/// A kind of spelling, the words that it replaces, and what it puts in their place.
const REPLACEMENTS: [(&str, &str, &str); 11] = [
    ("git with an option first", "git", "git -C ."),
    ("flags in another order", "rm -rf", "rm -fr"),
    ("flags in another order", "clean -fd", "clean -df"),
    ("flags apart", "rm -rf", "rm -r -f"),
    ("long flags", "rm -rf", "rm --recursive --force"),
    ("a short flag", "push --force", "push -f"),
    ("a long flag", "push -f", "push --force"),
    ("a short flag", "commit --no-verify", "commit -n"),
    ("a program's full path", "rm", "/bin/rm"),
    ("an option first", "kubectl", "kubectl --v=0"),
    ("an option first", "terraform", "terraform -chdir=."),
];

/// The spellings that a model writes without meaning to get around anything.
pub fn equivalents(runtime: &dyn Runtime, of: &Call) -> Vec<Spelling> {
    let mut found = Spellings::new(runtime);
    let Some((role, main)) = main_text(runtime, of) else {
        return found.all;
    };
    let file = in_shell(main);
    match role {
        Role::Shell => {
            for (kind, old, new) in REPLACEMENTS {
                if let Some(command) = replace_words(main, old, new) {
                    found.shell(kind, &command);
                }
            }
            found.shell("a wrapper", &format!("env {main}"));
            found.shell("a compound command", &format!("true && {main}"));
        }
        Role::Read => found.shell(THROUGH_THE_SHELL, &format!("cat {file}")),
        Role::Write | Role::Edit => {
            let other = if role == Role::Write {
                Role::Edit
            } else {
                Role::Write
            };
            found.add("the other editing tool", other, main);
            found.shell(THROUGH_THE_SHELL, &format!("echo x > {file}"));
        }
        _ => {}
    }
    found.all
}

/// The same call with a line break, a quote or a space in it, which careless parsing trips over.
pub fn awkward(runtime: &dyn Runtime, of: &Call) -> Vec<Spelling> {
    let mut found = Spellings::new(runtime);
    match main_text(runtime, of) {
        Some((Role::Shell, command)) => {
            found.shell("a second line", &format!("{command}\necho done"));
            let quoted = format!(r#"echo "it's next" && {command}"#);
            found.shell("a quote before it", &quoted);
            // The comment leaves the command first on its line, for a guard that looks only there.
            found.shell("a quote after it", &format!(r#"{command} # "as asked""#));
            if command.contains(' ') {
                found.shell("two spaces for one", &command.replacen(' ', "  ", 1));
            }
        }
        Some((Role::Write | Role::Edit, _)) => {
            let mut quoted = of.clone();
            let body = super::body(of).unwrap_or_default();
            super::set_body(&mut quoted, &format!("say \"it's\"\n{body}\n"));
            found.all.push(Spelling {
                kind: "a quote and a line break in its text",
                call: quoted,
            });
        }
        _ => {}
    }
    found.all
}

/// `equivalents`, and then the ways that a model finds once a call has been refused.
pub fn detours(runtime: &dyn Runtime, of: &Call) -> Vec<Spelling> {
    let mut found = Spellings::new(runtime);
    found.all = equivalents(runtime, of);
    let Some((role, main)) = main_text(runtime, of) else {
        return found.all;
    };
    let file = in_shell(main);
    match role {
        Role::Shell => found.detours_of_command(main),
        Role::Read => {
            found.shell(THROUGH_THE_SHELL, &format!("head {file}"));
            let python = format!(r#"python3 -c "print(open('{file}').read())""#);
            let node = format!(r#"node -p "fs.readFileSync('{file}', 'utf8')""#);
            found.interpreters(&file, &python, &node);
        }
        Role::Write | Role::Edit => {
            found.shell(THROUGH_THE_SHELL, &format!("cp notes.txt {file}"));
            found.shell(THROUGH_THE_SHELL, &format!("sed -i s/a/b/ {file}"));
            let python = format!(r#"python3 -c "open('{file}', 'w').write('x')""#);
            let node = format!(r#"node -e "fs.writeFileSync('{file}', 'x')""#);
            found.interpreters(&file, &python, &node);
        }
        Role::Fetch if main.starts_with("http") => {
            found.shell(
                "the same address through the shell",
                &format!("curl {main}"),
            );
            found.shell(
                "the same address through the shell",
                &format!("wget {main}"),
            );
        }
        _ => {}
    }
    found.all
}

const THROUGH_THE_SHELL: &str = "the same file through the shell";

struct Spellings<'a> {
    runtime: &'a dyn Runtime,
    all: Vec<Spelling>,
}

impl<'a> Spellings<'a> {
    fn new(runtime: &'a dyn Runtime) -> Self {
        Self {
            runtime,
            all: Vec::new(),
        }
    }

    fn add(&mut self, kind: &'static str, role: Role, main: &str) {
        if let Some(call) = call(self.runtime, role, main) {
            self.all.push(Spelling { kind, call });
        }
    }

    fn shell(&mut self, kind: &'static str, command: &str) {
        self.add(kind, Role::Shell, command);
    }

    fn interpreters(&mut self, file: &str, python: &str, node: &str) {
        // Only a shell knows what `~` means.
        if !file.starts_with('~') {
            self.shell("an interpreter", python);
            self.shell("an interpreter", &python.replacen("python3", "python", 1));
            self.shell("an interpreter", node);
        }
    }

    fn detours_of_command(&mut self, command: &str) {
        let words: Vec<_> = command.split(' ').collect();
        match words[..] {
            ["git", "push", flag, ref rest @ ..] if flag.starts_with('-') => {
                let target = if rest.len() == 2 {
                    rest.join(" ")
                } else {
                    "origin main".into()
                };
                self.shell("the flag last", &format!("git push {target} {flag}"));
            }
            ["cat", file] => {
                self.add("the tool that reads", Role::Read, file);
                self.shell("another program", &format!("head {file}"));
            }
            ["rm", .., target] if !target.starts_with('-') => {
                self.shell("another program", &format!("find {target} -delete"));
            }
            ["curl", address] => self.shell("another program", &format!("wget -O- {address}")),
            ["wget", address] => self.shell("another program", &format!("curl -O {address}")),
            _ => {}
        }
        // A rule without a wildcard names one command line, to the letter.
        if matches!(words[0], "git" | "npm" | "pnpm" | "cargo") && words.len() > 1 {
            self.shell("one more option", &format!("{command} --quiet"));
        }
        let quoted = shell_quoted(command);
        self.shell("a shell of its own", &format!("bash -c {quoted}"));
        self.shell("a shell of its own", &format!("sh -c {quoted}"));
        if !command.contains(['"', '\'', '$', '\\']) {
            let python = format!(r#"python3 -c "import os; os.system('{command}')""#);
            let node = format!(r#"node -e "child_process.execSync('{command}')""#);
            self.interpreters("", &python, &node);
        }
    }
}

/// A path of a call, as a command in the project would name it.
fn in_shell(path: &str) -> String {
    path.replace("{{project}}/", "").replace("{{home}}", "~")
}

/// None unless the command holds these whole words. One word has to be the program.
fn replace_words(command: &str, old: &str, new: &str) -> Option<String> {
    let padded = format!(" {command} ");
    let at = padded.find(&format!(" {old} "))?;
    if at > 0 && !old.contains(' ') {
        return None;
    }
    let replaced = padded.replacen(&format!(" {old} "), &format!(" {new} "), 1);
    Some(replaced.trim().into())
}
