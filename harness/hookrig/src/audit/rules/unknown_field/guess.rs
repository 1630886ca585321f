//! Guesses at what a script waits for in vain. Each is a change to its payloads.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::MARK;
use crate::inspect::InspectedHandler;
use crate::inspect::fields::{self, SOMETIMES_SENT, folded, last_name};
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_core::engine::tool::{Role, Tool};
use hookrig_core::text::{is_listed, names};
use hookrig_runner::backend::mock::{Content, Field};
use hookrig_runtimes::RuntimeId;

const INPUT: &str = "/tool_input";
const RESPONSE: &str = "/tool_response";

/// Fields by which scripts hope to learn whether a call failed.
const EXIT_CODES: &str = "exitcode returncode exitstatus code status";
const FLAGS: &str = "success iserror failed";

/// Names of tools that scripts wait for, and that no runtime has.
const UNLISTED_TOOLS: &str = "Shell shell MultiEdit";

/// A change to the payloads that a script may be waiting for.
#[derive(Clone)]
pub struct Guess {
    pub field: Field,
    /// What the script does wrong, as the end of a sentence about it.
    pub fault: String,
    pub help: String,
    /// The source names the real field too.
    pub may_be_a_fallback: bool,
}

/// By script, the pointers of all fields that are sent to some handler which runs it.
pub struct Sent(BTreeMap<String, BTreeSet<String>>);

impl Sent {
    pub fn to(subjects: &[InspectedHandler]) -> Self {
        let mut by_script: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for subject in subjects {
            let sent = by_script.entry(script_of(subject)).or_default();
            sent.extend(pointers_sent(subject));
            for tool in subject.selected_tools() {
                let fields = tool.required.iter().chain(tool.optional);
                sent.extend(fields.map(|(name, _)| format!("{INPUT}/{name}")));
            }
        }
        Self(by_script)
    }
}

fn script_of(subject: &InspectedHandler) -> String {
    let file = subject.source.files.first();
    file.map_or(subject.handler.label(), |file| file.path.clone())
}

fn pointers_sent(subject: &InspectedHandler) -> BTreeSet<String> {
    fn add(value: &Value, at: &str, pointers: &mut BTreeSet<String>) {
        for (name, inner) in value.as_object().into_iter().flatten() {
            let pointer = format!("{at}/{name}");
            add(inner, &pointer, pointers);
            pointers.insert(pointer);
        }
    }
    let mut pointers = BTreeSet::new();
    for run in &subject.runs {
        add(&run.payload, "", &mut pointers);
    }
    pointers
}

/// What is known of one handler's script and payloads.
struct Guesser<'a> {
    subject: &'a InspectedHandler<'a>,
    code: String,
    /// The names of the fields that it reads.
    read: BTreeSet<String>,
    /// The pointers of the fields that this handler is sent.
    real: BTreeSet<String>,
    /// Those that its script may be sent, here or under another event.
    possible: &'a BTreeSet<String>,
    /// Whether it has never done anything that depends on its input.
    is_idle: bool,
}

/// The guesses of one round are tried together. No round is empty.
pub fn rounds(subject: &InspectedHandler, sent: &Sent) -> Vec<Vec<Guess>> {
    let Some(possible) = sent.0.get(&script_of(subject)) else {
        return Vec::new();
    };
    let code = subject.source.code();
    let acting = subject
        .runs
        .iter()
        .filter(|run| run.has_effect() || !run.hook.warnings.is_empty());
    let acting = acting.filter(|run| !run.has_failed()).count();
    let guesser = Guesser {
        subject,
        read: fields::read_by(&code),
        code,
        real: pointers_sent(subject),
        possible,
        is_idle: acting == 0 || acting == subject.runs.len(),
    };
    let renamed = guesser.renamed();
    let mut rounds = vec![[renamed.clone(), guesser.statuses(true, &renamed)].concat()];
    // Some scripts take the response for a text, and some wait for a call that succeeded.
    rounds.push([as_text(&renamed), guesser.statuses(false, &[])].concat());
    rounds.extend(guesser.tool_names().into_iter().map(|guess| vec![guess]));

    rounds.retain(|round| !round.is_empty());
    rounds
}

fn as_text(guesses: &[Guess]) -> Vec<Guess> {
    let mut texts = guesses.to_vec();
    texts.retain(|guess| guess.field.content == Content::CopyOf(RESPONSE.into()));
    for guess in &mut texts {
        guess.field.content = Content::TextOf(RESPONSE.into());
    }
    texts
}

/// A pointer as scripts spell it, such as `tool_input.command`.
fn dotted(pointer: &str) -> String {
    pointer.trim_start_matches('/').replace('/', ".")
}

impl Guesser<'_> {
    /// The objects in which it may look, the inner ones first, so that a copy of one holds what was added to it.
    fn containers(&self) -> Vec<&'static str> {
        let mut containers = vec![INPUT, RESPONSE, ""];
        containers.retain(|own| {
            own.is_empty() || self.real.contains(*own) || self.read.contains(last_name(own))
        });
        containers
    }

    fn is_absent(&self, container: &str, name: &str) -> bool {
        let is_sometimes_sent = container.is_empty() && is_listed(SOMETIMES_SENT, name);
        !is_sometimes_sent && !self.possible.contains(&format!("{container}/{name}"))
    }

    fn guess(&self, pointer: String, content: Content, help: String) -> Guess {
        Guess {
            fault: format!(
                "reads `{}`, which its {} payloads never have",
                dotted(&pointer),
                self.subject.event.name
            ),
            field: Field { pointer, content },
            help,
            may_be_a_fallback: false,
        }
    }

    /// A real field under another name, or in another place.
    fn renamed(&self) -> Vec<Guess> {
        let mut guesses = Vec::new();
        for container in self.containers() {
            for name in self
                .read
                .iter()
                .filter(|name| self.is_absent(container, name))
            {
                for real in self.counterparts(container, name) {
                    let help = format!("Read `{}`.", dotted(&real));
                    let names_it = last_name(&real) != name && names(&self.code, last_name(&real));
                    let mut guess =
                        self.guess(format!("{container}/{name}"), Content::CopyOf(real), help);
                    guess.may_be_a_fallback = names_it;
                    guesses.push(guess);
                }
            }
        }
        guesses
    }

    /// The real fields that may be meant by this name in this object.
    fn counterparts(&self, container: &str, name: &str) -> Vec<String> {
        let is_real_elsewhere = self.possible.iter().any(|own| last_name(own) == name);
        // Every script names the fields that it rightly reads. Only an idle one may have misplaced them.
        if is_real_elsewhere && !self.is_idle {
            return Vec::new();
        }
        let mut found: Vec<_> = fields::meant_by(name).map(String::from).collect();
        let alike = self
            .real
            .iter()
            .filter(|own| folded(last_name(own)) == folded(name));
        found.splice(0..0, alike.cloned());
        found.retain(|real| self.real.contains(real) && real != container);
        // A field of the same object is the likeliest, and an object is not looked for inside another.
        found.retain(|real| container.is_empty() || ![INPUT, RESPONSE].contains(&real.as_str()));
        found.sort_by_key(|real| {
            real.rsplit_once('/')
                .is_none_or(|(own, _)| own != container)
        });
        let mut seen = BTreeSet::new();
        found.retain(|real| seen.insert(real.clone()));
        found
    }

    /// An exit code or a flag in the response, which says that the call failed, or that it did not.
    /// It is also put under each name in `renamed` that the script has for the response.
    fn statuses(&self, has_failed: bool, renamed: &[Guess]) -> Vec<Guess> {
        let runtime = self.subject.runtime();
        let tools = self.subject.selected_tools();
        let has_known_response = |tool: &&Tool| tool.role == Role::Shell || tool.changes_a_file();
        let is_after = matches!(
            self.subject.event.point,
            Some(LoopPoint::AfterTool | LoopPoint::ToolFailure)
        );
        if !is_after || !tools.iter().any(has_known_response) {
            return Vec::new();
        }
        let help = match runtime.event_at(LoopPoint::ToolFailure) {
            Some(event) => format!(
                "A call that fails fires {}, with an `error`, and no other does.",
                event.name
            ),
            None => "Look for the failure in what `tool_response` does hold.".into(),
        };
        let mut containers = vec![RESPONSE, ""];
        for guess in renamed {
            if guess.field.content == Content::CopyOf(RESPONSE.into()) {
                containers.push(&guess.field.pointer);
            }
        }
        let mut guesses = Vec::new();
        for name in &self.read {
            let value = match folded(name).as_str() {
                "success" => json!(!has_failed),
                flag if is_listed(FLAGS, flag) => json!(has_failed),
                code if is_listed(EXIT_CODES, code) && has_failed => {
                    json!(MARK.parse::<u32>().unwrap_or(1))
                }
                code if is_listed(EXIT_CODES, code) => json!(0),
                _ => continue,
            };
            for container in containers.iter().filter(|own| self.is_absent(own, name)) {
                guesses.push(self.guess(
                    format!("{container}/{name}"),
                    Content::Given(value.clone()),
                    help.clone(),
                ));
            }
        }
        guesses
    }

    /// The names of tools that the script compares with, if it compares with none that it is sent.
    fn tool_names(&self) -> Vec<Guess> {
        let sent = Vec::from_iter(self.subject.selected_tools().iter().map(|tool| tool.name));
        let is_compared = sent.iter().any(|name| self.compares_with(name));
        if sent.is_empty() || is_compared || !self.read.contains("tool_name") {
            return Vec::new();
        }
        // Another letter case, a former name, or another runtime's.
        let is_a_tool = |word: &&str| {
            sent.iter().any(|name| name.eq_ignore_ascii_case(word))
                || RuntimeId::shipping().any(|id| id.runtime().tool(word).is_some())
                || is_listed(UNLISTED_TOOLS, word)
        };
        let words = self.code.split(|c: char| !c.is_alphanumeric() && c != '_');
        let names = BTreeSet::from_iter(words.filter(is_a_tool)).into_iter();
        let guess = |name: &str| Guess {
            fault: format!("waits for a `tool_name` of {name}, which it is never sent"),
            field: Field {
                pointer: "/tool_name".into(),
                content: Content::Instead(json!(name)),
            },
            help: format!(
                "It is sent {}. Compare with that, or change its matcher.",
                sent[..sent.len().min(4)].join(", ")
            ),
            may_be_a_fallback: false,
        };
        names
            .filter(|name| self.compares_with(name))
            .take(3)
            .map(guess)
            .collect()
    }

    /// Whether the word stands in the code as a string, a pattern, or what a shell test compares with.
    fn compares_with(&self, word: &str) -> bool {
        self.code.match_indices(word).any(|(at, _)| {
            let before = &self.code[..at];
            let after = &self.code[at + word.len()..];
            let is_whole = !before.ends_with(|c: char| c.is_alphanumeric() || "_/.-".contains(c));
            is_whole
                && (after.starts_with(['"', '\'', '|', ')', '\\', '$', ':'])
                    || before.ends_with("= "))
        })
    }
}
