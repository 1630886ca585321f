"""Logs the lines, the regular expressions and the errors of a hook's own Python code.

Python loads this before the hook. `mod.rs` describes the log. It has to work on any Python 3 that
a hook may use, and imports as little as it can, since it starts with every run.
"""

from __future__ import annotations

import atexit
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import Any

HERE = os.path.dirname(__file__)
ROOT = os.path.dirname(HERE) + os.sep
LOG = os.environ.get("HOOKRIG_LINES", os.devnull)
INSTALLED = ("/site-packages/", "/.cache/", "/.local/share/", "/measured/")
CATCH_ALL = (b"except:", b"except Exception", b"except BaseException")
MISTAKES = (AttributeError, KeyError, NameError, TypeError)

records: dict[str, None] = {}


def note(keyword: str, text: str, *numbers: int) -> None:
    words = [keyword, text.encode(errors="replace").hex(), *map(str, numbers)]
    records[" ".join(words) + "\n"] = None


def flush() -> None:
    try:
        with open(LOG, "a", encoding="ascii") as log:
            log.write("".join(records))
    except OSError:
        pass
    records.clear()


def is_mistake(error: BaseException) -> bool:
    """Whether the code is at fault. JSON that is empty, or is no JSON at all, may be expected."""
    is_misread = type(error).__name__ == "JSONDecodeError" and getattr(error, "pos", 0) > 0
    return isinstance(error, MISTAKES) or is_misread


class Script:
    """One of the hook's own files."""

    def __init__(self, path: str) -> None:
        self.path = path
        with open(path, "rb") as source:
            self.lines = source.read().splitlines(keepends=True)
        self.ends = [0]
        for line in self.lines:
            self.ends.append(self.ends[-1] + len(line))
        self.seen: set[int] = set()
        self.error = ""

    def trace(self, frame: FrameType, event: str, arg: Any) -> Callable[..., Any]:
        number = frame.f_lineno
        if event == "line" and 0 < number <= len(self.lines):
            self.on_line(number)
        elif event == "exception":
            self.on_error(arg[1], number)
        return self.trace

    def on_line(self, number: int) -> None:
        if number not in self.seen:
            self.seen.add(number)
            note("ran", self.path, self.ends[number - 1], self.ends[number])
        if self.error:
            line = self.lines[number - 1].lstrip()
            if line.startswith(CATCH_ALL):
                note("hidden", self.error)
            # The error is still on its way while `except` clauses are tried and `with` blocks are left.
            elif line.startswith((b"except", b"with ")):
                return
            self.error = ""

    def on_error(self, error: BaseException, number: int) -> None:
        if isinstance(error, ImportError) and error.name:
            note("module", error.name)
        place = f"line {number} of {os.path.basename(self.path)}"
        self.error = f"{type(error).__name__} at {place}" if is_mistake(error) else ""


scripts: dict[str, Script | None] = {}


def script_of(frame: FrameType | None) -> Script | None:
    name = frame.f_code.co_filename if frame else "<none>"
    if name not in scripts:
        path = os.path.abspath(name)
        is_own = path.startswith(ROOT) and not any(part in path[len(ROOT) - 1 :] for part in INSTALLED)
        try:
            scripts[name] = Script(os.path.realpath(path)) if is_own else None
        except OSError:
            scripts[name] = None
    return scripts[name]


def on_call(frame: FrameType, _event: str, _arg: Any) -> Callable[..., Any] | None:
    # Every function of `re` passes its pattern to this one.
    if frame.f_code.co_name == "_compile" and frame.f_back and script_of(frame.f_back.f_back):
        pattern = frame.f_locals.get("pattern")
        if isinstance(pattern, str):
            note("pattern", pattern)
    script = script_of(frame)
    return script.trace if script else None


def flush_before(name: str) -> None:
    """Covers a function of `os` that ends the program without running `atexit`."""
    original = getattr(os, name)

    def flushing(*arguments: Any) -> Any:
        flush()
        return original(*arguments)

    setattr(os, name, flushing)


def load_the_hidden_module() -> None:
    """Loads the machine's own `sitecustomize`, if it has one."""
    sys.path[:] = [entry for entry in sys.path if entry != HERE]
    this = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError:
        sys.modules[__name__] = this


load_the_hidden_module()
for function in ("_exit", "execv", "execve"):
    flush_before(function)
atexit.register(flush)
sys.settrace(on_call)
