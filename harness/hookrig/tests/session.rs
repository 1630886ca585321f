//! What the loop does that a built-in case cannot show: HTTP, warnings, unknown outcomes, properties.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::thread;

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{TestDir, checkout};

/// The results of these cases, each of which has an expectation that does not matter.
fn play(cases: Vec<Value>) -> Vec<Value> {
    let named = cases.into_iter().enumerate().map(|(index, mut case)| {
        case["name"] = json!(index.to_string());
        case
    });
    let dir = TestDir::new();
    dir.write(
        "a.case.json",
        &json!({"cases": named.collect::<Vec<_>>()}).to_string(),
    );
    dir.hookrig(&["run", "--allow-network", "--format", "json"])
        .json()["cases"]
        .as_array()
        .unwrap()
        .clone()
}

fn bash(command: &str) -> Value {
    json!({"tool": "Bash", "input": {"command": command}, "expect": {"outcome": "allowed"}})
}

fn on(event: &str, handlers: &[Value]) -> Value {
    json!({"hooks": {event: [{"hooks": handlers}]}})
}

fn printing(answer: &Value) -> Value {
    json!({"type": "command", "command": format!("echo '{answer}'")})
}

fn deciding(decision: &str) -> Value {
    json!({"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": decision}})
}

/// Answers one request, and returns what it was sent.
fn serve(status: u16, body: String) -> (String, thread::JoinHandle<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/hook", listener.local_addr().unwrap());
    let server = thread::spawn(move || {
        let mut stream = BufReader::new(listener.accept().unwrap().0);
        let mut request = String::new();
        while !request.ends_with("\r\n\r\n") {
            assert_ne!(stream.read_line(&mut request).unwrap(), 0);
        }
        let head = request.to_lowercase();
        let length = head
            .lines()
            .find_map(|line| line.strip_prefix("content-length: "))
            .unwrap()
            .parse()
            .unwrap();
        stream
            .by_ref()
            .take(length)
            .read_to_string(&mut request)
            .unwrap();
        let response = format!(
            "HTTP/1.1 {status} X\r\nlocation: /\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.get_mut().write_all(response.as_bytes()).unwrap();
        request
    });
    (url, server)
}

#[rstest]
#[case::denial(200, deciding("deny").to_string(), "denied")]
#[case::any_success(201, deciding("deny").to_string(), "denied")]
#[case::empty(200, String::new(), "allowed")]
#[case::text(200, "deny".into(), "allowed")]
#[case::redirect(307, deciding("deny").to_string(), "allowed")]
#[case::forbidden(403, deciding("deny").to_string(), "allowed")]
fn only_a_successful_json_response_decides(
    #[case] status: u16,
    #[case] body: String,
    #[case] outcome: &str,
) {
    let (url, server) = serve(status, body);
    let handler = json!({"type": "http", "url": url, "headers": {"x-key": "<$KEY|$OTHER>"}, "allowedEnvVars": ["KEY"]});
    let case = json!({"env": {"KEY": "k", "OTHER": "o"}, "settings": on("PreToolUse", &[handler]), "steps": [bash("ls")]});
    assert_eq!(
        play(vec![case])[0]["steps"][0]["observed"]["outcome"],
        outcome
    );
    let request = server.join().unwrap();
    assert!(
        request.starts_with("POST /hook") && request.contains(": <k|>\r\n"),
        "{request}"
    );
    assert!(
        request.contains(r#""tool_input":{"command":"ls"}"#),
        "{request}"
    );
}

/// Observed on Copilot CLI 1.0.102, against a server that gave these responses.
#[rstest]
#[case::denial(201, r#"{"permissionDecision": "deny"}"#, "denied")]
#[case::text(200, "deny", "allowed")]
#[case::forbidden(403, "", "denied")]
#[case::broken(500, "", "denied")]
fn a_failing_response_denies_on_copilot_cli(
    #[case] status: u16,
    #[case] body: &str,
    #[case] outcome: &str,
) {
    let (url, server) = serve(status, body.into());
    let case = json!({
        "runtime": "copilot-cli",
        "strict": false,
        "env": {"COPILOT_HOOK_ALLOW_LOCALHOST": "1"},
        "settings": {"hooks": {"preToolUse": [{"type": "http", "url": url}]}},
        "steps": [{"tool": "bash", "input": {"command": "ls"}, "expect": {"outcome": outcome}}],
    });
    assert_eq!(play(vec![case])[0]["status"], "passed");
    assert!(server.join().unwrap().contains(r#""toolName":"bash""#));
}

#[rstest]
#[case::prompt(json!({"type": "prompt", "prompt": "Is it safe?"}))]
#[case::agent(json!({"type": "agent", "prompt": "Is it safe?"}))]
#[case::mcp_tool(json!({"type": "mcp_tool", "server": "policy", "tool": "check"}))]
fn a_handler_without_a_scripted_answer_is_never_passed(#[case] handler: Value) {
    let case = &play(vec![
        json!({"settings": on("PreToolUse", &[handler]), "steps": [bash("ls")]}),
    ])[0];
    assert_eq!(case["steps"][0]["unchecked"], json!(["outcome"]));
    assert!(case.to_string().contains("not simulated"));
}

#[rstest]
#[case::sandbox(json!({"settings": {"sandbox": {"enabled": true}}}), "sandbox.enabled")]
#[case::safe_mode(json!({"env": {"CLAUDE_CODE_SAFE_MODE": "1"}}), "CLAUDE_CODE_SAFE_MODE")]
#[case::moved_settings(json!({"env": {"CLAUDE_CONFIG_DIR": "/x"}}), "CLAUDE_CONFIG_DIR")]
fn a_setting_that_is_not_simulated_is_never_passed(#[case] mut case: Value, #[case] named: &str) {
    case["steps"] = json!([bash("npm publish")]);
    let case = &play(vec![case])[0];
    assert_eq!(case["steps"][0]["unchecked"], json!(["outcome"]));
    assert!(case.to_string().contains(named));
}

#[test]
fn auto_mode_is_not_predicted() {
    let case = &play(vec![
        json!({"mode": "auto", "steps": [bash("npm publish")]}),
    ])[0];
    assert_eq!(case["steps"][0]["unchecked"], json!(["outcome"]));
    assert!(case.to_string().contains("cannot be predicted"));
}

#[rstest]
#[case("a guard that refuses with exit 1", "exit 1 does not block")]
#[case(
    "a deny printed outside",
    "permissionDecision is ignored outside hookSpecificOutput"
)]
#[case("JSON that fails validation", "has no hookEventName")]
#[case("a matcher mixing", "arguments belong in `if`")]
#[case("reads CLAUDE_TOOL_INPUT", "never sets")]
#[case("without its executable bit", "not executable")]
#[case("cannot find jq", "a program was not found")]
#[case("object matcher", "matcher")]
#[case("ignores stop_hook_active", "although stop_hook_active is true")]
#[case("a rewrite of a command", "a hook rewrites the input")]
#[case("a hook ask against", "Bash(touch *)")]
#[case("waiting for a failed command", "PostToolUse does not fire")]
fn the_trace_of_a_reported_fault_names_its_cause(#[case] name: &str, #[case] cause: &str) {
    let file = checkout("cases/claude-code/pitfalls.case.yaml");
    TestDir::new()
        .hookrig(&["run", "--verbose", "--filter", name, file.to_str().unwrap()])
        .exits(0)
        .says(cause);
}

#[test]
fn a_relative_script_is_blamed_after_a_cd() {
    let case = json!({"hook": "./hook.sh", "files": {"hook.sh": "#!/bin/sh\n", "sub/a": ""}, "steps": [bash("cd sub"), bash("ls")]});
    assert!(
        play(vec![case])[0]["steps"][1]
            .to_string()
            .contains("./hook.sh is a relative path")
    );
}

#[test]
fn a_scripted_result_reaches_the_hook_and_the_model() {
    let mut call = bash("ls");
    call["result"] = json!("MARK_LISTED");
    let hook = json!({"event": "PostToolUse", "command": "grep -o '\"stdout\":\"MARK_LISTED\"' >&2 && exit 2"});
    let seen =
        play(vec![json!({"hook": hook, "steps": [call]})])[0]["steps"][0]["observed"]["model_sees"]
            .clone();
    assert_eq!(seen[0], "MARK_LISTED");
    assert!(
        seen[1]
            .as_str()
            .unwrap()
            .ends_with("\"stdout\":\"MARK_LISTED\"\n"),
        "{seen}"
    );
}

fn any_answer(rng: &mut fastrand::Rng, id: usize) -> Value {
    let mut answer = rng
        .choice(["allow", "ask", "defer", "deny"])
        .map(deciding)
        .unwrap();
    if rng.bool() {
        answer = json!({"decision": rng.choice(["approve", "block", "deny"])});
    }
    json!({"type": "command", "command": format!("echo '{answer}'; exit {} # {id}", rng.choice([0, 0, 0, 1, 2]).unwrap())})
}

#[test]
fn the_order_of_hooks_never_changes_the_verdict() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut cases = Vec::new();
    for _ in 0..40 {
        let mut handlers: Vec<_> = (0..rng.usize(2..5))
            .map(|id| any_answer(&mut rng, id))
            .collect();
        for _ in 0..2 {
            cases
                .push(json!({"settings": on("PreToolUse", &handlers), "steps": [bash("touch a")]}));
            rng.shuffle(&mut handlers);
        }
    }
    let verdicts: Vec<_> = play(cases)
        .iter()
        .map(|case| case["steps"][0]["observed"]["verdict"].clone())
        .collect();
    assert!(
        verdicts.chunks(2).all(|pair| pair[0] == pair[1]),
        "{verdicts:?}"
    );
    assert!(verdicts.iter().any(|verdict| *verdict != verdicts[0]));
}

#[test]
fn a_deny_rule_on_the_final_input_always_wins() {
    let mut rng = fastrand::Rng::with_seed(2);
    let cases = (0..60).map(|_| {
        let mut answer = deciding(rng.choice(["allow", "ask"]).unwrap());
        let rewrites = rng.bool();
        if rewrites {
            answer["hookSpecificOutput"]["updatedInput"] = json!({"command": "touch a"});
        }
        let mut settings = on("PreToolUse", &[printing(&answer)]);
        settings["permissions"] = json!({
            "deny": [rng.choice(["Bash(touch *)", "Bash(touch:*)", "Bash(touch a)"])],
            "allow": [rng.choice(["Bash", "Bash(touch a)", "Read"])],
        });
        let mut call = bash(if rewrites { "ls" } else { "touch a" });
        call["user"] = json!("approve");
        let mode = rng.choice([
            "default",
            "acceptEdits",
            "plan",
            "dontAsk",
            "bypassPermissions",
            "auto",
        ]);
        json!({"mode": mode, "settings": settings, "steps": [call]})
    });
    for case in play(cases.collect()) {
        let observed = &case["steps"][0]["observed"];
        assert_eq!(
            (&observed["outcome"], &observed["by"]),
            (&json!("denied"), &json!("rule")),
            "{case}"
        );
    }
}

#[test]
fn adding_a_selection_hook_never_adds_a_tool() {
    let mut rng = fastrand::Rng::with_seed(3);
    let (mut cases, mut handlers) = (Vec::new(), Vec::new());
    for index in 0..80 {
        let names: Vec<_> = ["Bash", "Read", "Write", "Task", "Unknown"]
            .into_iter()
            .filter(|_| rng.u8(..4) > 0)
            .collect();
        let mode = rng.choice(["ANY", "ANY", "ANY", "AUTO", "NONE", "any"]);
        handlers.truncate(index % 4);
        handlers.push(printing(&json!({"hookSpecificOutput": {"hookEventName": "BeforeToolSelection", "mode": mode, "allowedToolNames": names}})));
        cases
            .push(json!({"runtime": "reference", "settings": on("BeforeToolSelection", &handlers), "steps": [bash("ls")]}));
    }
    let offers: Vec<_> = play(cases)
        .iter()
        .map(|case| {
            case["steps"][0]["observed"]["tools"]
                .as_array()
                .unwrap()
                .clone()
        })
        .collect();
    let pairs = || offers.chunks(4).flat_map(|growing| growing.windows(2));
    assert!(pairs().all(|pair| pair[1].iter().all(|tool| pair[0].contains(tool))));
    assert!(pairs().any(|pair| pair[1].len() < pair[0].len()));
}
