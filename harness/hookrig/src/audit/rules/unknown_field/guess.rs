//! Guesses at what a script waits for in vain. Each is a change to its payloads.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::MARK;
use crate::inspect::fields::{self, MISTAKEN, SOMETIMES_SENT, folded};
use crate::inspect::{InspectedHandler, inputs};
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

/// How many names with no real counterpart are tried.
const MOST_INVENTED: usize = 40;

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
            for tool in selected_tools(subject) {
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

fn selected_tools(subject: &InspectedHandler) -> Vec<&'static Tool> {
    let tools = subject.runtime().tools().iter();
    tools
        .filter(|tool| subject.event.has_tool() && subject.selects(tool.name))
        .collect()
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
    rounds.extend(guesser.values().into_iter().map(|guess| vec![guess]));
    rounds.push(guesser.invented(&renamed));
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

fn last_name(pointer: &str) -> &str {
    pointer.rsplit('/').next().unwrap_or_default()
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
        let mut found: Vec<String> = Vec::new();
        for (pointers, mistaken) in MISTAKEN {
            if mistaken.split(' ').any(|own| folded(own) == folded(name)) {
                found.extend(pointers.iter().map(|own| (*own).into()));
            }
        }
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
        found.dedup();
        found
    }

    /// An exit code or a flag in the response, which says that the call failed, or that it did not.
    /// It is also put under each name in `renamed` that the script has for the response.
    fn statuses(&self, has_failed: bool, renamed: &[Guess]) -> Vec<Guess> {
        let runtime = self.subject.runtime();
        let tools = selected_tools(self.subject);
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

    /// A name of a tool or of an event that the script compares with, and is never sent.
    fn values(&self) -> Vec<Guess> {
        let runtime = self.subject.runtime();
        let event = self.subject.event;
        let mut guesses = Vec::new();
        let tools: Vec<_> = selected_tools(self.subject)
            .iter()
            .map(|tool| tool.name)
            .collect();
        if !tools.is_empty() && !tools.iter().any(|name| self.compares_with(name)) {
            let mut others: Vec<String> = tools.iter().map(|name| name.to_lowercase()).collect();
            // An old name, which the matcher still takes.
            let words = self.code.split(|c: char| !c.is_alphanumeric() && c != '_');
            others.extend(
                words
                    .filter(|word| runtime.tool(word).is_some())
                    .map(String::from),
            );
            others.extend(["Shell", "shell", "MultiEdit"].map(String::from));
            for other in RuntimeId::shipping() {
                others.extend(other.runtime().tools().iter().map(|tool| tool.name.into()));
            }
            guesses.extend(self.other_values(
                "tool_name",
                others,
                &tools[..tools.len().min(4)].join(", "),
            ));
        }
        if !self.compares_with(event.name) {
            let words = self.code.split(|c: char| !c.is_alphanumeric() && c != '_');
            let mut others: Vec<_> = words
                .filter(|word| folded(word) == folded(event.name))
                .map(String::from)
                .collect();
            for other in RuntimeId::shipping() {
                let alike = event
                    .point
                    .and_then(|point| other.runtime().event_at(point));
                others.extend(alike.map(|event| event.name.into()));
            }
            guesses.extend(self.other_values("hook_event_name", others, event.name));
        }
        guesses
    }

    fn other_values(&self, field: &str, values: Vec<String>, sent: &str) -> Vec<Guess> {
        let values: BTreeSet<_> = values
            .into_iter()
            .filter(|value| self.compares_with(value))
            .collect();
        if !self.read.contains(field) {
            return Vec::new();
        }
        let guess = |value: String| Guess {
            fault: format!("waits for a `{field}` of {value}, which it is never sent"),
            field: Field {
                pointer: format!("/{field}"),
                content: Content::Instead(json!(value)),
            },
            help: format!("It is sent {sent}. Compare with that, or change its matcher."),
            may_be_a_fallback: false,
        };
        values.into_iter().take(3).map(guess).collect()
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

    /// Any other name that an idle script reads, filled with the words that it looks for.
    fn invented(&self, renamed: &[Guess]) -> Vec<Guess> {
        // The payloads of an event that the mock only scripts may lack fields.
        let has_acted = self
            .subject
            .runs
            .iter()
            .any(|run| run.has_effect() && !run.has_failed());
        if has_acted || self.subject.event.point.is_none() {
            return Vec::new();
        }
        let tools = selected_tools(self.subject);
        let has_known_input = !tools.is_empty()
            && tools
                .iter()
                .all(|tool| !tool.optional.is_empty() || tool.changes_a_file());
        let containers: &[&str] = if has_known_input { &[INPUT, ""] } else { &[""] };
        let text = json!(format!("{}\n{MARK}", inputs::all_keywords(self.subject)));
        let mut guesses = Vec::new();
        for name in self.read.iter().take(MOST_INVENTED) {
            let is_known = is_listed(SOMETIMES_SENT, name)
                || self.possible.iter().any(|own| last_name(own) == name)
                || renamed
                    .iter()
                    .any(|guess| last_name(&guess.field.pointer) == name);
            for container in containers.iter().filter(|_| !is_known) {
                let help = "`hookrig explain` shows the payload. Read a field that it has.".into();
                let mut guess = self.guess(
                    format!("{container}/{name}"),
                    Content::Given(text.clone()),
                    help,
                );
                guess.may_be_a_fallback = true;
                guesses.push(guess);
            }
        }
        guesses
    }
}
