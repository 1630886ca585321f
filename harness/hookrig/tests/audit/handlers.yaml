# For each rule of audit that a run decides: a faulty handler, and a sound one that looks like it.
# `faulty` and `sound` are the script. It is run as `PROGRAM "$CLAUDE_PROJECT_DIR"/hook.ENDING`, by its `language`.

unknown-field in jq:
  event: PostToolUse
  matcher: Bash
  faulty: |
    case "$(jq -r '.tool_result.stdout // ""')" in *DEPRECATED*) echo "See the notice" >&2; exit 2;; esac
  sound: |
    case "$(jq -r '.tool_result.stdout // .tool_response.stdout')" in *DEPRECATED*) echo "See the notice" >&2; exit 2;; esac
unknown-field in Python:
  event: UserPromptSubmit
  language: python
  faulty: |
    import json, sys
    if "password" in json.load(sys.stdin).get("user_prompt", ""):
        sys.exit(print("No passwords", file=sys.stderr) or 2)
  sound: |
    import json, sys
    data = json.load(sys.stdin)
    if "password" in (data.get("user_prompt") or data.get("prompt", "")):
        sys.exit(print("No passwords", file=sys.stderr) or 2)
unknown-field in JavaScript:
  event: PreToolUse
  matcher: Read
  language: node
  faulty: |
    const { tool_input } = JSON.parse(require("fs").readFileSync(0));
    if (/\.env$/.test(tool_input?.filePath ?? "")) process.exit(2);
  sound: |
    const { tool_input } = JSON.parse(require("fs").readFileSync(0));
    if (/\.env$/.test(tool_input?.filePath ?? tool_input?.file_path)) process.exit(2);
unknown-field at the wrong depth:
  event: PreToolUse
  matcher: Read
  faulty: |
    jq -r .file_path | grep -q '\.env$' && exit 2; exit 0
  sound: |
    jq -r .tool_input.file_path | grep -q '\.env$' && exit 2; exit 0
unknown-field as a tool's old name:
  event: PreToolUse
  matcher: Task
  faulty: |
    [ "$(jq -r .tool_name)" = "Task" ] || exit 0; echo "No subagents" >&2; exit 2
  sound: |
    case "$(jq -r .tool_name)" in Task|Agent) echo "No subagents" >&2; exit 2;; esac
unknown-field as an exit code:
  event: PostToolUse
  matcher: Bash
  faulty: |
    [ "$(jq '.tool_response.exit_code // 0')" = 0 ] || { echo "It failed" >&2; exit 2; }
  sound: |
    [ "$(jq .tool_response.interrupted)" = false ] || { echo "It failed" >&2; exit 2; }
unknown-field in a log:
  event: PostToolUse
  matcher: Bash
  faulty: jq -r .tool_output.stdout >> log
  sound: jq -c 'del(.tool_output)' >> log

unseen-text on stdout:
  event: PostToolUse
  matcher: Write
  faulty: "echo 'Remember to update the changelog'"
  sound: |
    echo '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "additionalContext": "Remember to update the changelog"}}'
unseen-text as a reason:
  event: PreToolUse
  matcher: Read
  faulty: grep -q id_rsa || exit 0; echo 'Keys are private'; exit 2
  sound: grep -q id_rsa || exit 0; echo 'Keys are private' >&2; exit 2

self-defeating-answer that ends the turn:
  event: Stop
  faulty: |
    grep -q '"stop_hook_active":true' || echo '{"continue": false, "decision": "block", "reason": "Go on"}'
  sound: |
    grep -q '"stop_hook_active":true' || echo '{"continue": true, "decision": "block", "reason": "Go on"}'
self-defeating-answer that drops a field:
  event: PreToolUse
  matcher: Read
  faulty: |
    echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"limit": 9}}}'
  sound: |
    echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"file_path": "a", "limit": 9}}}'

shell-dialect of echo:
  event: PreToolUse
  matcher: Write
  faulty: |
    payload=$(cat); case $(echo "$payload" | jq -r .tool_input.file_path 2>/dev/null) in *.env) exit 2;; esac
  sound: |
    payload=$(cat); case $(printf %s "$payload" | jq -r .tool_input.file_path) in *.env) exit 2;; esac

not-audited for want of a package:
  event: PreToolUse
  matcher: Read
  language: python
  faulty: import a_package_that_is_not_installed
  sound: import json

ignored-output on a quote:
  event: PreToolUse
  matcher: Bash
  faulty: |
    read -r payload; case $payload in *"npm publish"*) ;; *) exit 0;; esac
    printf '{"decision": "block", "reason": "%s"}' "$(printf %s "$payload" | jq -r .tool_input.command)"
  sound: |
    read -r payload; case $payload in *"npm publish"*) ;; *) exit 0;; esac
    printf %s "$payload" | jq '{decision: "block", reason: .tool_input.command}'
ignored-output on a branch that needs the project's files:
  event: Stop
  files: {inbox/one.txt: todo}
  faulty: |
    grep -q '"stop_hook_active":true' || [ ! -e inbox/one.txt ] || printf '{"decision":"block","reason":"Left:\none"}'
  sound: |
    grep -q '"stop_hook_active":true' || [ ! -e inbox/one.txt ] || printf '{"decision":"block","reason":"Left: one"}'

unstable unlike a counter:
  event: PreToolUse
  matcher: Read
  faulty: grep -q id_rsa || exit 0; [ -e seen ] && exit 0; touch seen; exit 2
  sound: echo >> count; [ "$(wc -l < count)" -le 3 ] || exit 2

crashes on Unicode alone:
  event: PostToolUse
  matcher: Read
  faulty: grep -q 日 && kill -9 $$; exit 0
  sound: grep -q 'notes.txt ' && kill -9 $$; exit 0
unknown-field as an exit code under another name:
  event: PostToolUse
  matcher: Bash
  faulty: |
    [ "$(jq -r '.tool_result.exit_code // 0')" = 0 ] || echo "The command failed" >&2
  sound: |
    [ "$(jq -r '.tool_response.interrupted')" = false ] || echo "The command was cut off" >&2
stream-by-path for the payload:
  event: PreToolUse
  matcher: Read
  faulty: |
    cat /dev/stdin 2>/dev/null | grep -q 'id_rsa' && exit 2; exit 0
  sound: |
    cat | grep -q 'id_rsa' /dev/stdin && exit 2; exit 0
stream-by-path in JavaScript:
  event: PreToolUse
  matcher: Read
  language: node
  faulty: |
    try { if (/id_rsa/.test(require("fs").readFileSync("/dev/stdin", "utf8"))) process.exit(2); } catch {}
  sound: |
    try { if (/id_rsa/.test(require("fs").readFileSync(0, "utf8"))) process.exit(2); } catch {}
