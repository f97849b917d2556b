"""Counts a program's calls, for a run that is not recorded."""

import sys
from types import CodeType

from .instrument import Instrumenter
from .recorder import TOOL, functions_in
from .tape import SHALLOW, Tape


class Counter:
    def __init__(self, tape: Tape, program: Instrumenter, max_calls: int) -> None:
        self.tape = tape
        self.program = program
        self.max_calls = max_calls
        self.total = 0
        self.depth = 0
        # By the `id` of each function's code.
        self.calls: dict[int, int] = {}
        self.open: dict[int, int] = {}
        self.recursive: set[int] = set()
        self.anonymous: set[int] = set()

    def watch(self, script: CodeType) -> None:
        monitoring, on = sys.monitoring, sys.monitoring.events
        monitoring.register_callback(TOOL, on.PY_START, self.on_start)
        for event in (on.PY_RESUME, on.PY_THROW):
            monitoring.register_callback(TOOL, event, self.on_enter)
        for event in (on.PY_RETURN, on.PY_YIELD, on.PY_UNWIND):
            monitoring.register_callback(TOOL, event, self.on_leave)
        monitoring.set_events(TOOL, on.PY_THROW | on.PY_UNWIND)
        for code, _ in functions_in(script, 0, self.program):
            self.calls[id(code)] = self.open[id(code)] = 0
            if code.co_name == "<lambda>" and code.co_firstlineno not in self.program.lambda_names:
                self.anonymous.add(id(code))
            watched = on.PY_START | on.PY_RETURN | on.PY_YIELD | on.PY_RESUME
            monitoring.set_local_events(TOOL, code, watched)

    def on_start(self, code: CodeType, offset: int) -> None:
        if self.total >= self.max_calls:
            self.tape.halt("steps")
        self.on_enter(code, offset)
        self.total += 1
        self.calls[id(code)] += 1

    def on_enter(self, code: CodeType, offset: int, thrown: object = None) -> None:
        function = id(code)
        if function not in self.open:
            return
        if self.depth > SHALLOW:
            self.tape.check_depth(self.depth + 1)
        if self.open[function]:
            self.recursive.add(function)
        self.open[function] += 1
        self.depth += 1

    def on_leave(self, code: CodeType, offset: int, value: object) -> None:
        if id(code) in self.open:
            self.open[id(code)] -= 1
            self.depth -= 1

    def counts(self) -> dict[str, int]:
        recursive = sum(self.calls[it] for it in self.recursive - self.anonymous)
        return {"calls": self.total, "recursiveCalls": recursive}
