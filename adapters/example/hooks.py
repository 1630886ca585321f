"""Claude Code's hooks, as far as the core profile goes: selecting handlers, running them, and reading their answers."""

from __future__ import annotations

import fnmatch
import json
import os
import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from typing import Any

Json = dict[str, Any]

# Weakest first. Of several decisions the strongest holds.
DECISIONS = ["none", "allow", "ask", "deny"]
DEFAULT_TIMEOUT = 600


class Answer:
    """What the handlers of one event say, together."""

    def __init__(self) -> None:
        self.decision = "none"
        self.reasons: list[str] = []
        self.context: list[str] = []
        self.updated_input: Json | None = None
        self.tool_lists: list[list[str]] = []
        self.ends_turn = False

    def decide(self, decision: str, reason: str) -> None:
        self.decision = max(self.decision, decision, key=DECISIONS.index)
        if decision == "deny":
            self.reasons.append(reason)

    def add(self, event: str, status: int, stdout: str, stderr: str) -> None:
        # JSON counts at any exit code, and exit 2 blocks whatever the JSON says.
        output = parse(stdout)
        if status == 2:
            self.decide("deny", stderr)
        if output is None:
            if status == 0 and event in ("SessionStart", "UserPromptSubmit"):
                self.context.append(stdout)
            return
        if output.get("decision") == "block":
            self.decide("deny", output.get("reason", ""))
        self.ends_turn |= output.get("continue") is False
        specific = output.get("hookSpecificOutput", {})
        if specific.get("permissionDecision") in DECISIONS:
            self.decide(specific["permissionDecision"], specific.get("permissionDecisionReason", ""))
        if "additionalContext" in specific:
            self.context.append(specific["additionalContext"])
        self.updated_input = specific.get("updatedInput", self.updated_input)
        if specific.get("mode") == "NONE":
            self.tool_lists.append([])
        if specific.get("mode") == "ANY" and "allowedToolNames" in specific:
            self.tool_lists.append(specific["allowedToolNames"])


def parse(stdout: str) -> Json | None:
    """Stdout is an answer only if all of it is one JSON object."""
    try:
        output = json.loads(stdout)
    except ValueError:
        return None
    return output if isinstance(output, dict) else None


def matches(matcher: str, tool: str) -> bool:
    if matcher in ("", "*"):
        return True
    if re.fullmatch(r"[\w\- ,|]+", matcher):
        return tool in (name.strip() for name in re.split("[|,]", matcher))
    try:
        return re.search(matcher, tool) is not None
    except re.error:
        return False


def fits(rule: str, tool: str, arguments: Json) -> bool:
    """Whether a rule such as `Bash(git push *)` is about a call. A real agent needs a shell parser here."""
    name, _, pattern = rule.removesuffix(")").partition("(")
    if name != tool:
        return False
    commands = re.split(r"&&|[;|\n]", arguments.get("command", ""))
    subjects = [re.sub(r"^(\w+=\S* +)*", "", command.strip()) for command in commands]
    subjects.append(os.path.relpath(arguments.get("file_path", ".")))
    return any(fnmatch.fnmatchcase(subject, pattern or "*") for subject in subjects)


def run_handler(handler: Json, payload: Json) -> tuple[int, str, str]:
    """Returns the exit code, stdout and stderr. A handler that times out has said nothing."""
    env = {**os.environ, "CLAUDE_PROJECT_DIR": os.getcwd()}
    pipe = subprocess.PIPE
    process = subprocess.Popen(
        handler["command"], shell=True, env=env, stdin=pipe, stdout=pipe, stderr=pipe, text=True, start_new_session=True
    )
    try:
        stdout, stderr = process.communicate(json.dumps(payload), handler.get("timeout", DEFAULT_TIMEOUT))
    except subprocess.TimeoutExpired:
        os.killpg(process.pid, signal.SIGKILL)
        return 1, "", ""
    return process.returncode, stdout, stderr


class Hooks:
    """The `hooks` of a settings.json."""

    def __init__(self, settings: dict[str, list[Json]]) -> None:
        self.settings = settings
        self.common = {"session_id": os.urandom(16).hex(), "transcript_path": os.devnull, "cwd": os.getcwd()}

    def select(self, event: str, fields: Json) -> list[Json]:
        tool = fields.get("tool_name")
        selected = {}
        for group in self.settings.get(event, []):
            if tool and not matches(group.get("matcher", ""), tool):
                continue
            for handler in group["hooks"]:
                if "if" not in handler or (tool and fits(handler["if"], tool, fields["tool_input"])):
                    selected[handler["command"], handler.get("if")] = handler
        return list(selected.values())

    def fire(self, event: str, fields: Json) -> Answer:
        payload = {**self.common, "hook_event_name": event, **fields}
        handlers = self.select(event, fields)
        answer = Answer()
        with ThreadPoolExecutor(len(handlers) or 1) as pool:
            for status, stdout, stderr in pool.map(lambda handler: run_handler(handler, payload), handlers):
                answer.add(event, status, stdout, stderr)
        return answer
