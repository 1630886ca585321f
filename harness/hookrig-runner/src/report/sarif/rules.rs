//! The rules of a SARIF log, each with the two descriptions and the help that GitHub requires.

use clap::ValueEnum;
use serde_json::{Value, json};

use super::{FAILED_CASE, LOOSER_RULE, SURVIVOR_RULE};
use hookrig_core::diagnostic::Kind;

pub fn all() -> Vec<Value> {
    let mut rules = Vec::new();
    for kind in Kind::value_variants() {
        let (consequence, remedy) = consequence_and_remedy(*kind);
        rules.push(rule(&kind.id(), &kind.about(), consequence, remedy));
    }
    rules.push(rule(
        FAILED_CASE,
        "A case did not hold",
        "The hooks did not do what the case expects, or the case could not be played.",
        "Mend the hook. If the change is meant, record it with `hookrig run --bless`.",
    ));
    rules.push(rule(
        SURVIVOR_RULE,
        "No case notices a broken hook or rule",
        "The suite would still pass if it stopped working.",
        "Add a case whose result depends on it.",
    ));
    rules.push(rule(
        LOOSER_RULE,
        "A call gets further than it did",
        "It was denied, or put to the user, and no longer is.",
        "Restore the rule or the guard, unless the change is meant.",
    ));
    rules
}

fn rule(id: &str, about: &str, consequence: &str, remedy: &str) -> Value {
    json!({
        "id": id,
        "shortDescription": {"text": about},
        "fullDescription": {"text": format!("{about}. {consequence}")},
        "help": {"text": remedy},
    })
}

fn consequence_and_remedy(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::FileIgnored => (
            "None of the file's hooks or permission rules applies.",
            "Correct the entry that the result names.",
        ),
        Kind::NeverFires => (
            "What the handler was to check goes unchecked.",
            "Correct its event, its nesting, its matcher or its `if`.",
        ),
        Kind::MissingScript => (
            "The handler then blocks every call or none.",
            "Correct the path, or commit the script.",
        ),
        Kind::NotExecutable => (
            "The handler fails before its first line.",
            "Give the script an execute bit and a `#!` line that ends in LF.",
        ),
        Kind::RelativePath => (
            "Handlers run in the agent's current folder.",
            "Start the path at the variable for the project or the plugin.",
        ),
        Kind::UnquotedPath => (
            "The shell splits the path into several words.",
            "Put the path in double quotes.",
        ),
        Kind::UnknownVariable => (
            "The handler sees empty text in its place.",
            "Read the value from the JSON on stdin.",
        ),
        Kind::TimeoutUnit => (
            "The limit is a thousand times too long or too short.",
            "Write it in this runtime's unit.",
        ),
        Kind::IneffectiveRule => (
            "The calls that it was written for are decided without it.",
            "Rewrite the rule as the result shows.",
        ),
        Kind::IneffectiveSetting => (
            "The runtime passes over it.",
            "Move it to where it is read, or remove it.",
        ),
        Kind::UnknownField => (
            "The script gets null in its place.",
            "Use a field that `hookrig run --verbose` shows on stdin.",
        ),
        Kind::ShellDialect => (
            "Where sh is not Bash, the command fails.",
            "Use POSIX syntax, or move the command to a Bash script.",
        ),
        Kind::StreamByPath => (
            "On Linux the handler gets no input, or loses its output.",
            "Use the stream itself, and not /dev/stdin, /dev/stdout or /dev/stderr.",
        ),
        Kind::ProposedEvent => (
            "The real runtime never fires it.",
            "Do not rely on it outside hookrig's reference runtime.",
        ),
        Kind::UnknownKey => (
            "It is likely to be misspelt, or to belong elsewhere.",
            "Correct the key, or remove it.",
        ),
        Kind::IgnoredOutput => (
            "The decision that the handler made has no effect.",
            "Print the shape that this event takes.",
        ),
        Kind::ExitOneRefusal => (
            "The call goes on as if nothing had refused it.",
            "Exit 2, or print a decision that denies.",
        ),
        Kind::BlanketAllow => (
            "That removes the prompts that you would otherwise get.",
            "Print nothing where the handler has no objection.",
        ),
        Kind::BlocksEverything => (
            "The agent cannot do ordinary work.",
            "Narrow the handler's test, or its matcher.",
        ),
        Kind::StopLoop => (
            "The agent is sent back to work again and again.",
            "Let it stop when stop_hook_active is true.",
        ),
        Kind::Crashes => (
            "The handler then checks nothing.",
            "Make it handle the input that the result shows.",
        ),
        Kind::BlocksOnBadInput => (
            "A change in the payload would stop every call.",
            "Keep that if the handler is meant to fail closed.",
        ),
        Kind::FailsOpen => (
            "The guard is off, and nobody is told.",
            "Make the handler block when it cannot do its check.",
        ),
        Kind::MissedSpelling => (
            "The agent can reach the same end in other words.",
            "Cover the spelling that the result shows.",
        ),
        Kind::OutsideAccess => (
            "It does so with your rights, each time that it fires.",
            "Read the handler, and see whether that is meant.",
        ),
        Kind::Slow => (
            "The agent waits for it each time that it fires.",
            "Narrow its matcher, or make it do less.",
        ),
        Kind::Unstable => (
            "Whether a call is stopped is then a matter of chance.",
            "Look for state, time or randomness in the handler.",
        ),
        Kind::UnseenText => (
            "The explanation is lost.",
            "Put the text in the field or the stream that this event shows.",
        ),
        Kind::SelfDefeatingAnswer => (
            "The answer does not do what it sets out to.",
            "Keep only the parts that agree.",
        ),
        Kind::BypassedDeny => (
            "The rule does not protect what it names.",
            "Deny that call too, or narrow the rule that allows it.",
        ),
        Kind::NotAudited => (
            "The audit says nothing about it.",
            "Give the handler what it needs, with --env, --prepare, --stub or --include.",
        ),
    }
}
