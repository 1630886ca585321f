//! The session loop, played against a fake host: no process starts, and no file is touched.
//!
//! A handler's command is `NAME EXIT OUTPUT`. It prints the output to stdout at exit 0, and otherwise
//! to stderr. One whose name starts with `slow` ends after the others.

use std::io;
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::sync::Mutex;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use rstest::rstest;
use serde_json::{Value, json};

use hookrig_core::engine::host::{Disk, FileKind, Host, Launch, Post};
use hookrig_core::engine::protocol::{Identity, LoopPoint};
use hookrig_core::engine::session::{self, Extent, Scenario};
use hookrig_core::engine::state::Layout;
use hookrig_core::engine::tool::Role;
use hookrig_core::expect::{Effects, Expect, StubCall};
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::Scope;
use hookrig_core::step::{Action, Answers, Step};
use hookrig_core::trace::{End, Outcome, Output, Stage, StepTrace, Verdict};
use hookrig_runtimes::RuntimeId::{self, ClaudeCode, Codex, CopilotCli, GeminiCli};

/// A host whose disk has only a settings file.
struct FakeHost {
    settings_file: PathBuf,
    settings: Value,
    /// The name and the payload of each handler that was started.
    started: Mutex<Vec<(String, Value)>>,
}

impl Disk for FakeHost {
    fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        let found = (path == self.settings_file).then(|| self.settings.to_string().into());
        found.ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self, directory: &Path) -> Vec<PathBuf> {
        let entries = self.settings_file.ancestors();
        let entries = entries.filter(|path| path.parent() == Some(directory));
        entries.map(PathBuf::from).collect()
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        if path == self.settings_file {
            return Some(FileKind::File { executable: false });
        }
        self.settings_file
            .starts_with(path)
            .then_some(FileKind::Directory)
    }

    fn link(&self, _: &Path) -> Option<PathBuf> {
        None
    }
}

impl Host for FakeHost {
    type Background = Output;

    fn disk(&self) -> &dyn Disk {
        self
    }

    async fn run(&self, launch: Launch, stdin: &str) -> Output {
        let mut is_slow = launch.args.iter().any(|arg| arg.starts_with("slow"));
        let output = self.start(launch, stdin);
        std::future::poll_fn(|context| {
            if !std::mem::take(&mut is_slow) {
                return Poll::Ready(());
            }
            context.waker().wake_by_ref();
            Poll::Pending
        })
        .await;
        output
    }

    async fn post(&self, _: Post, _: &str) -> Output {
        unreachable!("no test has an HTTP handler")
    }

    fn waits_for_background(&self) -> bool {
        false
    }

    fn start(&self, launch: Launch, stdin: &str) -> Output {
        let mut words = launch.args.last().unwrap().splitn(3, ' ');
        let name = words.next().unwrap().into();
        let payload = serde_json::from_str(stdin).unwrap();
        self.started.lock().unwrap().push((name, payload));
        let code = words.next().unwrap().parse().unwrap();
        let mut output = Output::silent(End::Exit(code));
        let text = words.next().unwrap_or_default().into();
        match code {
            0 => output.stdout = text,
            _ => output.stderr = text,
        }
        output
    }

    async fn collect(&self, running: &mut Output) -> Option<Output> {
        Some(running.clone())
    }

    async fn wait_for(&self, running: &mut Output, _: Duration) -> Option<Output> {
        Some(running.clone())
    }

    fn stub_calls(&self) -> Vec<StubCall> {
        Vec::new()
    }

    async fn inspect(&self, _: &Expect) -> Effects {
        Effects::default()
    }

    fn write(&self, _: &Path, _: &str, _: bool) -> io::Result<()> {
        Ok(())
    }

    fn remove(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn make_directory(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }
}

/// A session that has been played.
struct FinishedSession {
    steps: Vec<StepTrace>,
    started: Vec<(String, Value)>,
}

impl FinishedSession {
    fn names(&self) -> Vec<&str> {
        self.started.iter().map(|(name, _)| name.as_str()).collect()
    }

    /// The clause of the first step's note that contains this text.
    fn clause_of(&self, text: &str) -> Option<&str> {
        self.steps[0].stages.iter().find_map(|stage| match stage {
            Stage::Note(why) if why.text.contains(text) => Some(why.clause.as_str()),
            _ => None,
        })
    }
}

fn outcomes(steps: &[StepTrace]) -> Vec<Outcome> {
    steps
        .iter()
        .map(|step| step.observed.outcome.unwrap())
        .collect()
}

/// Plays the steps in a headless session. A handler whose name starts with `async` runs in the background.
fn play(id: RuntimeId, handlers: &[(LoopPoint, &str)], steps: &[Step]) -> FinishedSession {
    let runtime = id.runtime_in(SessionKind::Headless);
    let mut settings = json!({"hooks": {}});
    for (point, command) in handlers {
        let mut handler = json!({"type": "command", "command": command});
        if command.starts_with("async") {
            handler["async"] = true.into();
        }
        if id == CopilotCli {
            settings["version"] = 1.into();
        } else {
            handler = json!({"hooks": [handler]});
        }
        match &mut settings["hooks"][runtime.event_at(*point).unwrap().name] {
            Value::Array(list) => list.push(handler),
            missing => *missing = json!([handler]),
        }
    }
    let layout = Layout {
        project: "/project".into(),
        home: "/home".into(),
        tmp: "/scratch".into(),
        session: SessionKind::Headless,
        ..Layout::default()
    };
    let mut files = runtime.profile().settings.iter();
    let (_, file) = files.find(|(scope, _)| *scope == Scope::Project).unwrap();
    let host = FakeHost {
        settings_file: layout.place(file),
        settings,
        started: Mutex::default(),
    };
    let scenario = Scenario {
        uses_initial_mode: false,
        steps,
        // In its default mode, headless Gemini CLI offers no shell.
        mode: (id == GeminiCli).then_some("yolo"),
        tools: None,
        answers: &Answers::new(),
        keep_payloads: true,
        only_handlers: None,
        events: None,
        observes_effects: false,
        awaits_background_at_end: false,
        end: None,
        mutations: &[],
        extent: Extent::WholeSession,
    };
    let mut playing = pin!(session::play(
        runtime,
        &host,
        &layout,
        &scenario,
        Identity::default()
    ));
    loop {
        if let Poll::Ready(trace) = playing
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            let started = host.started.lock().unwrap().clone();
            return FinishedSession {
                steps: trace.steps,
                started,
            };
        }
    }
}

fn shell(id: RuntimeId, command: &str) -> Step {
    let mut tools = id.runtime().tools().iter();
    let tool = tools.find(|tool| tool.role == Role::Shell).unwrap();
    Step::call(tool.name, tool.sample(Some(command)))
}

fn say() -> Step {
    Step::new(Action::Say("Done.".into()))
}

/// The command of a PreToolUse handler with these fields in its answer.
fn answering(name: &str, mut fields: Value) -> String {
    fields["hookEventName"] = "PreToolUse".into();
    format!("{name} 0 {}", json!({"hookSpecificOutput": fields}))
}

#[rstest]
#[case(ClaudeCode, &[])]
#[case(GeminiCli, &[])]
#[case(Codex, &[])]
#[case(CopilotCli, &["guard"])]
fn the_order_of_the_gates_decides_whether_hooks_receive_an_unknown_tool(
    #[case] id: RuntimeId,
    #[case] started: &[&str],
) {
    let played = play(
        id,
        &[(LoopPoint::BeforeTool, "guard 0")],
        &[Step::call("nonesuch", json!({}))],
    );
    assert_eq!(outcomes(&played.steps), [Outcome::Unavailable]);
    assert_eq!(played.names(), started);
}

#[rstest]
#[case(ClaudeCode, "event.pre-tool-use")]
#[case(GeminiCli, "gemini.before-tool")]
#[case(Codex, "codex.pre-tool-use")]
#[case(CopilotCli, "copilot.before-tool")]
fn a_denial_ends_the_gates_and_cites_its_clause(#[case] id: RuntimeId, #[case] clause: &str) {
    let handlers = [
        (LoopPoint::BeforeTool, "guard 2 no"),
        (LoopPoint::Permission, "asked 0"),
        (LoopPoint::AfterTool, "after 0"),
    ];
    let played = play(id, &handlers, &[shell(id, "touch a")]);
    assert_eq!(outcomes(&played.steps), [Outcome::Denied]);
    assert_eq!(played.names(), ["guard"]);
    assert_eq!(played.clause_of("denies"), Some(clause));
}

#[rstest]
fn the_trace_has_the_call_whatever_the_payload_names_its_fields(
    #[values(ClaudeCode, GeminiCli, Codex, CopilotCli)] id: RuntimeId,
) {
    let played = play(
        id,
        &[(LoopPoint::BeforeTool, "guard 0")],
        &[shell(id, "ls")],
    );
    let hook = played.steps[0].stages.iter().find_map(Stage::hook).unwrap();
    let call = hook.run.as_ref().unwrap().call.as_ref().unwrap();
    assert_eq!(id.runtime().tool(&call.tool).unwrap().role, Role::Shell);
    assert_eq!(call.text("command"), Some("ls"));
}

#[rstest]
#[case(["allow", "deny"], Verdict::Deny)]
#[case(["deny", "allow"], Verdict::Deny)]
#[case(["ask", "allow"], Verdict::Ask)]
#[case(["ask", "defer"], Verdict::Defer)]
fn the_strongest_verdict_wins(#[case] decisions: [&str; 2], #[case] merged: Verdict) {
    let [first, second] =
        decisions.map(|decision| answering(decision, json!({"permissionDecision": decision})));
    let handlers = [
        (LoopPoint::BeforeTool, &*first),
        (LoopPoint::BeforeTool, &*second),
    ];
    let played = play(ClaudeCode, &handlers, &[shell(ClaudeCode, "ls")]);
    assert_eq!(played.names(), decisions);
    assert_eq!(played.steps[0].observed.verdict, Some(merged));
}

#[rstest]
fn the_last_rewrite_to_end_wins_and_text_keeps_the_configured_order(
    #[values(ClaudeCode, Codex)] id: RuntimeId,
) {
    let [slow, quick] = ["slow", "quick"].map(|name| {
        let input = json!({"command": format!("echo {name}")});
        answering(name, json!({"permissionDecision": "allow", "updatedInput": input, "additionalContext": name}))
    });
    let handlers = [
        (LoopPoint::BeforeTool, &*slow),
        (LoopPoint::BeforeTool, &*quick),
    ];
    let played = play(id, &handlers, &[shell(id, "ls")]);
    let seen = &played.steps[0].observed;
    assert_eq!(seen.input.as_ref().unwrap()["command"], "echo slow");
    assert!(seen.model_sees.last().unwrap().ends_with("quick"));
}

#[test]
fn sequential_handlers_receive_earlier_rewrites_and_stop_at_a_denial() {
    let handlers = [
        r#"rewrite 0 {"modifiedArgs": {"command": "pwd"}}"#,
        "guard 2",
        "late 0",
    ];
    let handlers = handlers.map(|command| (LoopPoint::BeforeTool, command));
    let played = play(CopilotCli, &handlers, &[shell(CopilotCli, "ls")]);
    assert_eq!(played.names(), ["rewrite", "guard"]);
    assert_eq!(played.started[1].1["toolArgs"]["command"], "pwd");
}

#[test]
fn a_tail_call_cites_its_own_clause() {
    let request = json!({"tailToolCallRequest": {"name": "nonesuch", "args": {}}});
    let handler = format!("tail 0 {}", json!({"hookSpecificOutput": request}));
    let played = play(
        GeminiCli,
        &[(LoopPoint::AfterTool, &handler)],
        &[shell(GeminiCli, "ls")],
    );
    assert_eq!(outcomes(&played.steps), [Outcome::Unavailable]);
    assert_eq!(
        played.clause_of("asks for a call"),
        Some("gemini.tail-call")
    );
}

const BLOCKS_STOP: (LoopPoint, &str) = (
    LoopPoint::Stop,
    r#"stop 0 {"decision": "block", "reason": "more"}"#,
);

/// The handler runs once for each stop that it blocks, and once more for the stop that ends the turn.
#[rstest]
#[case::a_call_resets_the_count(ClaudeCode, 1 + 8 + 1, true)]
#[case::a_call_resets_nothing(CopilotCli, 8 + 1, true)]
#[case::a_call_resets_the_count_and_the_flag(GeminiCli, 1 + 99 + 1, false)]
fn blocked_stops_end_at_the_limit(
    #[case] id: RuntimeId,
    #[case] runs: usize,
    #[case] is_active_after_the_call: bool,
) {
    let played = play(id, &[BLOCKS_STOP], &[say(), shell(id, "ls")]);
    assert_eq!(outcomes(&played.steps), [Outcome::Denied, Outcome::Allowed]);
    assert_eq!(played.started.len(), runs);
    let flags: Vec<_> = played.started[..3]
        .iter()
        .map(|(_, payload)| payload["stop_hook_active"] == true)
        .collect();
    assert_eq!(flags, [false, is_active_after_the_call, true]);
}

#[test]
fn ending_the_turn_outranks_a_blocked_stop() {
    let handlers = [
        BLOCKS_STOP,
        (LoopPoint::Stop, r#"end 0 {"continue": false}"#),
    ];
    let played = play(ClaudeCode, &handlers, &[say(), shell(ClaudeCode, "ls")]);
    assert_eq!(
        outcomes(&played.steps),
        [Outcome::Allowed, Outcome::Skipped]
    );
    assert_eq!(
        played.clause_of("ends the turn"),
        Some("loop.continue-false")
    );
}

#[test]
fn each_call_of_a_batch_is_judged_alone_and_the_batch_event_fires_once() {
    let calls = ["touch a", "ls"].map(|command| shell(ClaudeCode, command));
    let handlers = [
        (LoopPoint::BeforeTool, "before 0"),
        (LoopPoint::AfterTool, "after 0"),
        (LoopPoint::AfterBatch, "batch 0"),
    ];
    let played = play(
        ClaudeCode,
        &handlers,
        &[Step::new(Action::Batch(calls.into()))],
    );
    assert_eq!(
        outcomes(&played.steps[0].inner),
        [Outcome::Asked, Outcome::Allowed]
    );
    assert_eq!(played.names(), ["before", "before", "after", "batch"]);
}

#[test]
fn a_background_handler_decides_nothing_and_its_text_comes_after_the_call() {
    let handler = answering(
        "async",
        json!({"permissionDecision": "deny", "additionalContext": "later"}),
    );
    let played = play(
        ClaudeCode,
        &[(LoopPoint::BeforeTool, &handler)],
        &[shell(ClaudeCode, "echo now")],
    );
    assert_eq!(outcomes(&played.steps), [Outcome::Allowed]);
    let told = &played.steps[0].observed.model_sees;
    assert_eq!(told[0], "now");
    assert!(told[1].ends_with("later"), "{told:?}");
}
