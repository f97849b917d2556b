"""Collects events, and sends them on in batches. docs/formats.md describes them."""

from array import array
from collections.abc import Callable, Iterable
from json import dumps
from typing import NoReturn

from .codes import OUTPUT_CUT, PRINT
from .outline import Field

LONGEST_BATCH = 4096
# This many open calls fit on any stack.
SHALLOW = 100

# Takes the address and the count of the words, and the new texts as JSON.
Send = Callable[[int, int, str], None]


class Halt(BaseException):
    """A limit is reached."""


class Tape:
    def __init__(self, send: Send, limits: dict[str, int], has_stack: Callable[[], bool]) -> None:
        self.has_stack = has_stack
        self.send = send
        self.limits = limits
        self.words: list[int] = []
        self.texts: list[str] = []
        self.known: dict[str, int] = {}
        self.steps = 0
        self.next_flush = 1
        self.size = 0
        self.lines_printed = 0
        self.characters_printed = 0
        self.is_output_cut = False
        self.ending: str | None = None

    def text(self, text: str) -> int:
        """The value of a text whose first letter says what it is."""
        value = self.known.get(text)
        if value is None:
            value = self.known[text] = len(self.known) * 4 + 2
            self.texts.append(text)
            self.size += len(text)
        return value

    def describe(self, fields: Iterable[Field]) -> None:
        """Writes a function's or a statement's description."""
        for field in fields:
            if isinstance(field, int):
                self.words.append(field)
            elif isinstance(field, str):
                self.words.append(self.text("s" + field))
            else:
                self.words.append(len(field))
                for item in field:
                    self.describe([item] if isinstance(item, str) else item)

    def end_batch(self) -> None:
        """Batches start small, as the steps not yet sent are lost if the program hangs."""
        self.flush()
        if self.steps >= self.limits["steps"]:
            self.halt("steps")
        batch = min(LONGEST_BATCH, 1 + self.steps // 16)
        self.next_flush = min(self.limits["steps"], self.steps + batch)

    def print(self, text: str) -> None:
        if self.is_output_cut:
            return
        room = self.limits["outputCharacters"] - self.characters_printed
        kept = text[:room] if self.lines_printed < self.limits["outputLines"] else ""
        self.characters_printed += len(kept)
        self.lines_printed += kept.count("\n")
        self.words += (PRINT, self.text("s" + kept))
        if len(kept) < len(text):
            self.is_output_cut = True
            self.words.append(OUTPUT_CUT)

    def flush(self) -> None:
        self.size += len(self.words)
        if self.size > self.limits["size"]:
            self.ending = self.ending or "size"
        if self.ending:
            self.words.clear()
            raise Halt
        if self.words:
            packed = array("I", self.words)
            self.send(*packed.buffer_info(), dumps(self.texts) if self.texts else "[]")
            self.words.clear()
            self.texts.clear()

    def check_depth(self, depth: int) -> None:
        """Recursion through native code, such as `functools.partial`, uses the browser's stack.

        An overflow there would crash Python, so every few levels we ask whether any is left.
        """
        if depth > self.limits["depth"] or (depth % 4 == 0 and not self.has_stack()):
            self.halt("depth")

    def halt(self, ending: str) -> NoReturn:
        self.flush()
        self.ending = ending
        self.next_flush = 0
        raise Halt
