//! The director, with each test playing the part of the CLI.

use serde_json::json;

use super::*;
use crate::RuntimeId;
use hookrig_core::engine::host::EmptyDisk;
use hookrig_core::engine::state::{Layout, SessionState};
use hookrig_core::settings::{Handler, HandlerKind};
use hookrig_core::trace::By;

struct FakeCli {
    director: Director,
    log: Arc<Mutex<String>>,
}

impl FakeCli {
    /// The handlers are numbered: 0 guards calls, and 1 runs at a stop.
    fn new(steps: Vec<Step>, config: &Config) -> Self {
        let mut markers = Markers::new("/log".into());
        markers.marked("PreToolUse", "guard", "guard");
        markers.marked("Stop", "check", "check");
        let log = Arc::new(Mutex::new(String::new()));
        let shared = log.clone();
        let read_log = Box::new(move || shared.lock().unwrap().clone());
        let runtime = RuntimeId::ASSUMED.runtime();
        let director = Director::new(runtime, config, &steps, Answers::new(), markers, read_log);
        Self { director, log }
    }

    fn start_handler(&self, number: usize) {
        *self.log.lock().unwrap() += &format!("{number}\n");
    }

    /// Makes a request, and returns the ids of the calls in the reply.
    fn request(&mut self, opening: &str, fresh: &str) -> Vec<String> {
        let request = Request {
            tools: vec!["Bash".into()],
            fresh: vec![fresh.into()],
            opening: opening.into(),
            ..Request::default()
        };
        match self.director.reply(request) {
            Reply::Calls(calls) => calls.into_iter().map(|(id, _)| id).collect(),
            Reply::Say(_) => Vec::new(),
        }
    }

    fn end(mut self) -> Vec<StepTrace> {
        assert_eq!(self.director.next_prompt(), None);
        let layout = Layout::default();
        let config = Config::default();
        self.director
            .trace(&SessionState::at_the_start(&layout, &config, &EmptyDisk))
            .steps
    }
}

fn prompt(text: &str) -> Step {
    Step::new(Action::Prompt(text.into()))
}

fn shell(command: &str) -> Step {
    Step::call("Bash", json!({"command": command}))
}

fn started(steps: Vec<Step>) -> FakeCli {
    let mut cli = FakeCli::new(steps, &Config::default());
    assert!(cli.director.next_prompt().is_some());
    cli
}

#[test]
fn a_handler_and_its_words_are_filed_under_the_open_call() {
    let mut cli = started(vec![shell("ls"), shell("pwd")]);
    let ids = cli.request("go", "go");
    cli.start_handler(0);
    cli.director.call(&ids[0]).unwrap().outcome = Some(Outcome::Denied);
    cli.request("go", "echo 0 >>/log\nguard: no");
    let steps = cli.end();
    assert_eq!(steps[0].observed.fired, ["guard"]);
    assert_eq!(steps[0].observed.model_sees, ["guard: no"]);
    assert!(steps[1].observed.fired.is_empty());
    // The driver reported nothing of the second call.
    assert!(steps[1].observed.unobservable.contains(&Key::Outcome));
}

#[test]
fn a_prompt_with_no_request_is_denied_and_its_turn_skipped() {
    let mut cli = started(vec![prompt("one"), shell("ls"), prompt("two")]);
    assert_eq!(cli.director.next_prompt().as_deref(), Some("two"));
    cli.request("two", "two");
    let steps = cli.end();
    let outcomes: Vec<_> = steps
        .iter()
        .map(|step| step.observed.outcome.unwrap())
        .collect();
    assert_eq!(
        outcomes,
        [Outcome::Denied, Outcome::Skipped, Outcome::Allowed]
    );
    assert_eq!(steps[0].observed.by, Some(By::Hook));
}

#[test]
fn a_request_after_the_last_word_is_a_refused_stop() {
    let say = Step::new(Action::Say("done".into()));
    let mut cli = started(vec![say.clone(), say]);
    cli.request("go", "go");
    cli.start_handler(1);
    cli.request("go", "keep going");
    let steps = cli.end();
    assert_eq!(steps[0].observed.outcome, Some(Outcome::Denied));
    assert_eq!(steps[0].observed.fired, ["check"]);
    assert_eq!(steps[1].observed.outcome, Some(Outcome::Allowed));
}

#[test]
fn a_subagent_is_given_its_own_steps() {
    let call = Call {
        tool: "Agent".into(),
        input: json!({"prompt": "look around"}),
        steps: vec![shell("ls")],
        ..Call::default()
    };
    let mut cli = started(vec![Step::new(Action::Call(call))]);
    cli.request("go", "go");
    assert_eq!(cli.request("look around", "look around").len(), 1);
    cli.start_handler(0);
    cli.request("look around", "a.txt");
    let steps = cli.end();
    assert!(steps[0].observed.fired.is_empty());
    assert_eq!(steps[0].inner[0].observed.fired, ["guard"]);
}

#[test]
fn only_a_changed_input_is_a_rewrite() {
    let mut cli = started(vec![Step::new(Action::Batch(vec![
        shell("ls"),
        shell("pwd"),
    ]))]);
    for id in cli.request("go", "go") {
        let seen = cli.director.call(&id).unwrap();
        seen.outcome = Some(Outcome::Allowed);
        seen.input = Some(json!({"command": "ls"}));
    }
    let batch = cli.end().remove(0).inner;
    assert!(!batch[0].observed.rewritten);
    assert!(batch[1].observed.rewritten);
    assert!(batch[1].observed.unobservable.contains(&Key::Fired));
}

#[test]
fn a_handler_with_no_scripted_answer_leaves_the_outcome_unchecked() {
    let kind = HandlerKind::McpTool {
        server: "policy".into(),
        tool: "check".into(),
    };
    let handler = Handler {
        event: "PreToolUse".into(),
        kind,
        ..Handler::default()
    };
    let config = Config {
        handlers: vec![handler],
        ..Config::default()
    };
    let mut cli = FakeCli::new(vec![shell("ls")], &config);
    cli.director.next_prompt();
    let ids = cli.request("go", "go");
    assert_eq!(cli.director.consult("policy/check"), None);
    cli.director.call(&ids[0]).unwrap().outcome = Some(Outcome::Allowed);
    assert!(cli.end()[0].observed.unobservable.contains(&Key::Outcome));
}

#[test]
fn in_a_terminal_a_declined_call_is_followed_by_an_implied_prompt() {
    let mut cli = started(vec![shell("touch a"), shell("ls")]);
    cli.director.session = SessionKind::Interactive;
    let ids = cli.request("go", "go");
    cli.director.conclude(&ids[0], Outcome::Asked, None);
    assert_eq!(cli.director.next_prompt().as_deref(), Some(IMPLIED_PROMPT));
    assert_eq!(cli.request("go", "go").len(), 1);
    // Nothing has said how the second call ended, and no declined call explains that.
    assert!(cli.director.conclude_the_rest().is_err());
}

#[test]
fn a_question_in_a_batch_is_about_the_call_that_is_shown_last() {
    let batch = Action::Batch(vec![shell("touch a"), shell("touch ab"), shell("touch c")]);
    let mut cli = started(vec![Step::new(batch)]);
    let ids = cli.request("go", "go");
    let asked = |screen| cli.director.call_asked_about(screen);
    assert_eq!(asked("touch c\ntouch ab\nProceed?").as_ref(), Some(&ids[1]));
    assert_eq!(asked("touch ab\ntouch a\nProceed?").as_ref(), Some(&ids[0]));
    assert_eq!(asked("Proceed?"), None);
}
