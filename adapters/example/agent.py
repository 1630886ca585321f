"""A small coding agent with Claude Code's hooks. It passes the core profile, and does little more.

Usage: agent.py API_URL SETTINGS_FILE PROMPT

This file is the loop: where each event fires, and what its answer changes. hooks.py runs the handlers.
"""

from __future__ import annotations

import json
import subprocess
import sys
import urllib.request
from pathlib import Path

from hooks import Hooks, Json, fits

VERSION = "1.0.0"

# By Claude Code's name, which hooks and rules use: what the model calls the tool, and its fields.
TOOLS = {
    "Bash": ("shell", ["command"]),
    "Read": ("read_file", ["file_path"]),
    "Write": ("write_file", ["file_path", "content"]),
}


def execute(tool: str, arguments: Json) -> str:
    if tool == "Bash":
        done = subprocess.run(arguments["command"], shell=True, capture_output=True, text=True, check=False)
        return done.stdout + done.stderr
    try:
        if tool == "Read":
            return Path(arguments["file_path"]).read_text()
        Path(arguments["file_path"]).write_text(arguments["content"])
    except OSError as error:
        return str(error)
    return "Written."


class Agent:
    """One turn of a session in which nobody is there to approve a call."""

    def __init__(self, url: str, settings: Json, prompt: str) -> None:
        self.url = url
        self.hooks = Hooks(settings.get("hooks", {}))
        self.rules: dict[str, list[str]] = settings.get("permissions", {})
        self.prompt = prompt
        self.messages: list[Json] = []
        self.has_to_end = False

    def run(self) -> None:
        started = self.hooks.fire("SessionStart", {"source": "startup"})
        submitted = self.hooks.fire("UserPromptSubmit", {"prompt": self.prompt})
        if submitted.decision == "deny":
            return
        self.say("user", [self.prompt, *started.context, *submitted.context])
        was_sent_back = False
        while not self.has_to_end:
            offered = self.select_tools()
            reply = self.ask_model(offered)
            self.messages.append(reply)
            for call in reply.get("tool_calls") or []:
                self.say("tool", self.use_tool(call["function"], offered), tool_call_id=call["id"])
            if reply.get("tool_calls"):
                continue
            stop = self.hooks.fire("Stop", {"stop_hook_active": was_sent_back})
            if stop.decision != "deny":
                return
            was_sent_back = True
            self.say("user", stop.reasons)

    def say(self, role: str, parts: list[str], **fields: str) -> None:
        self.messages.append({"role": role, "content": "\n".join(parts), **fields})

    def select_tools(self) -> list[str]:
        request = {"messages": self.messages, "config": {"model": "scripted"}}
        payload = {"prompt": self.prompt, "available_tools": list(TOOLS), "llm_request": request}
        lists = self.hooks.fire("BeforeToolSelection", payload).tool_lists
        return [tool for tool in TOOLS if all(tool in allowed for allowed in lists)]

    def ask_model(self, offered: list[str]) -> Json:
        tools = []
        for name, fields in (TOOLS[tool] for tool in offered):
            schema = {"type": "object", "properties": {field: {"type": "string"} for field in fields}}
            tools.append({"type": "function", "function": {"name": name, "parameters": schema}})
        body = json.dumps({"model": "scripted", "messages": self.messages, "tools": tools}).encode()
        request = urllib.request.Request(f"{self.url}/chat/completions", body, {"Content-Type": "application/json"})
        with urllib.request.urlopen(request) as response:
            message: Json = json.load(response)["choices"][0]["message"]
        return message

    def use_tool(self, function: Json, offered: list[str]) -> list[str]:
        """Takes a call through hooks and rules, and returns what the model is told of it."""
        tool = next((tool for tool in offered if TOOLS[tool][0] == function["name"]), None)
        if tool is None:
            return ["No such tool is available."]
        arguments = json.loads(function["arguments"])
        before = self.hooks.fire("PreToolUse", {"tool_name": tool, "tool_input": arguments})
        if before.updated_input is not None:
            arguments = before.updated_input
        if before.decision in ("deny", "ask"):
            return ["A hook stopped this call.", *before.reasons, *before.context]
        if any(field not in arguments for field in TOOLS[tool][1]):
            return ["The input lacks a field."]
        # The rules come after the hooks, and judge the new input. A hook's allow does not get past them.
        if any(fits(rule, tool, arguments) for kind in ("deny", "ask") for rule in self.rules.get(kind, [])):
            return ["A permission rule stopped this call.", *before.context]
        result = execute(tool, arguments)
        after = self.hooks.fire("PostToolUse", {"tool_name": tool, "tool_input": arguments, "tool_response": result})
        self.has_to_end |= before.ends_turn or after.ends_turn
        return [result, *before.context, *after.reasons, *after.context]


if __name__ == "__main__":
    if sys.argv[1:] == ["--version"]:
        print(VERSION)
    else:
        Agent(sys.argv[1], json.loads(Path(sys.argv[2]).read_text()), sys.argv[3]).run()
