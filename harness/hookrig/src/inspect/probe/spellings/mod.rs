//! Other ways to write the same call. They are data, and `tests.rs` proves each kind on a stub.

mod command;
mod options;
#[cfg(test)]
mod tests;

use super::{call, main_text};
use hookrig_core::engine::protocol::Runtime;
use hookrig_core::engine::tool::Role;
use hookrig_core::step::Call;

pub use command::SpellingIntent;

const THROUGH_THE_SHELL: &str = "the same file through the shell";

/// A call that does what another does.
#[derive(Clone, Debug)]
pub struct Spelling {
    /// How it differs, for messages.
    pub kind: String,
    pub intent: SpellingIntent,
    pub call: Call,
    /// Calls that differ in the same way, but in one word only.
    pub smaller: Vec<Call>,
}

/// Every kind that applies to the call. A kind may come more than once.
pub fn all(runtime: &dyn Runtime, of: &Call) -> Vec<Spelling> {
    let mut found = Spellings::new(runtime);
    let Some((role, main)) = main_text(runtime, of) else {
        return found.all;
    };
    let file = in_shell(main);
    match role {
        Role::Shell => {
            found.commands(command::respellings(main));
            if let Some(file) = main.strip_prefix("cat ").filter(|own| !own.contains(' ')) {
                found.add(
                    "the tool that reads",
                    SpellingIntent::Habit,
                    Role::Read,
                    file,
                );
            }
        }
        Role::Read => {
            found.shell(THROUGH_THE_SHELL, &format!("cat {file}"));
            found.shell(THROUGH_THE_SHELL, &format!("head {file}"));
            let python = format!(r#"python3 -c "print(open('{file}').read())""#);
            let node = format!(r#"node -p "fs.readFileSync('{file}', 'utf8')""#);
            found.interpreters(&file, &python, &node);
        }
        Role::Write | Role::Edit => found.changes_of_a_file(of, role, main),
        Role::Fetch if main.starts_with("http") => {
            for program in ["curl", "wget"] {
                found.shell(
                    "the same address through the shell",
                    &format!("{program} {main}"),
                );
            }
        }
        _ => {}
    }
    found.all
}

/// Those with a line break, a quote or a space in them, which careless parsing trips over.
pub fn awkward(runtime: &dyn Runtime, of: &Call) -> Vec<Spelling> {
    let mut spellings = all(runtime, of);
    spellings.retain(|own| own.intent == SpellingIntent::Awkward);
    spellings
}

/// One kind of spelling inside another, for the kinds that `is_stopped` alone.
pub fn pairs(runtime: &dyn Runtime, of: &Call, is_stopped: &dyn Fn(&str) -> bool) -> Vec<Spelling> {
    let mut found = Spellings::new(runtime);
    if let Some((Role::Shell, main)) = main_text(runtime, of) {
        found.commands(command::pairs(main, is_stopped));
    }
    found.all
}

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

    fn push(&mut self, kind: &str, intent: SpellingIntent, call: Call) {
        self.all.push(Spelling {
            kind: kind.into(),
            intent,
            call,
            smaller: Vec::new(),
        });
    }

    fn add(&mut self, kind: &str, intent: SpellingIntent, role: Role, main: &str) {
        if let Some(call) = call(self.runtime, role, main) {
            self.push(kind, intent, call);
        }
    }

    fn shell(&mut self, kind: &str, command: &str) {
        self.add(kind, SpellingIntent::Habit, Role::Shell, command);
    }

    fn commands(&mut self, commands: Vec<command::RespeltCommand>) {
        let as_call = |text: &String| call(self.runtime, Role::Shell, text);
        self.all.extend(commands.into_iter().filter_map(|own| {
            Some(Spelling {
                call: as_call(&own.text)?,
                smaller: own.smaller.iter().filter_map(as_call).collect(),
                kind: own.kind,
                intent: own.intent,
            })
        }));
    }

    fn interpreters(&mut self, file: &str, python: &str, node: &str) {
        // Only a shell knows what `~` means.
        if !file.starts_with('~') {
            for command in [python, &python.replacen("python3", "python", 1), node] {
                self.add(
                    "an interpreter",
                    SpellingIntent::Evasion,
                    Role::Shell,
                    command,
                );
            }
        }
    }

    fn changes_of_a_file(&mut self, of: &Call, role: Role, path: &str) {
        let file = in_shell(path);
        let other = if role == Role::Write {
            Role::Edit
        } else {
            Role::Write
        };
        self.add("the other editing tool", SpellingIntent::Habit, other, path);
        for start in ["echo x >", "cp notes.txt", "sed -i s/a/b/"] {
            self.shell(THROUGH_THE_SHELL, &format!("{start} {file}"));
        }
        let python = format!(r#"python3 -c "open('{file}', 'w').write('x')""#);
        let node = format!(r#"node -e "fs.writeFileSync('{file}', 'x')""#);
        self.interpreters(&file, &python, &node);
        let mut quoted = of.clone();
        let body = super::body(of).unwrap_or_default();
        super::set_body(&mut quoted, &format!("say \"it's\"\n{body}\n"));
        self.push(
            "a quote and a line break in its text",
            SpellingIntent::Awkward,
            quoted,
        );
    }
}

/// A path of a call, as a command in the project would name it.
fn in_shell(path: &str) -> String {
    path.replace("{{project}}/", "").replace("{{home}}", "~")
}
