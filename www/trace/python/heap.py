"""Numbers the program's values, and reports how its objects have changed."""

import math
from itertools import compress, count, islice
from operator import is_not
from typing import Any

from . import looking
from .tape import ABSENT, FALSE, ITEMS, MORE, NULL, OBJECT, SET, TRUE, Tape

LARGEST_INLINE = 2**28
DEEPEST_TUPLE = 20
UNNAMED = (list, tuple, set, dict)


class Shadow:
    """What was last reported of an object. Holding the object keeps its `id` its own."""

    __slots__ = ("base", "entries", "items", "more", "number", "shape", "value")

    def __init__(self, value: object, number: int, base: type) -> None:
        self.value = value
        self.number = number
        self.base = base
        self.shape = looking.BASES.get(base, looking.INSTANCE)
        self.items: list[object] = []
        self.entries: dict[int, tuple[object, object]] | None = None
        # How many items are not followed, once it has outgrown the limit.
        self.more: int | None = None


class Heap:
    def __init__(self, tape: Tape) -> None:
        self.tape = tape
        self.shadows: dict[int, Shadow] = {}
        self.tuples: dict[tuple[int, ...], int] = {}
        self.unread: list[Shadow] = []
        self.count = 0

    def value_of(self, value: Any) -> int:
        """A value's number. Whatever is new in it is reported first."""
        if type(value) is int and 0 <= value < LARGEST_INLINE:
            return value * 8 + 1
        number = self.number(value)
        if self.unread:
            self.read_new()
        return number

    def read_new(self) -> None:
        for shadow in self.unread:
            self.compare(shadow)
        self.unread.clear()

    def number(self, value: Any, depth: int = 0) -> int:
        kind = type(value)
        if kind is int and -LARGEST_INLINE < value < LARGEST_INLINE:
            return int(value * 8 + 1 if value >= 0 else -value * 8 - 3)
        if kind is bool:
            return TRUE if value else FALSE
        if value is None:
            return NULL
        if kind is str:
            return self.text("s", value)
        shadow = self.shadows.get(id(value))
        if shadow:
            return shadow.number * 4 + 3
        is_exact = kind is int and abs(value) < looking.LARGEST_EXACT
        if is_exact or kind is float and math.isfinite(value):
            return self.text("n", repr(value))
        base = looking.base_of(value)
        if base is None or depth > DEEPEST_TUPLE:
            return self.text("f" if looking.is_code(value) else "o", looking.preview(value))
        return self.meet(value, base, depth) * 4 + 3

    def text(self, letter: str, text: str) -> int:
        limit = self.tape.limits["characters"]
        return self.tape.text(letter + (text if len(text) <= limit else text[:limit] + "…"))

    def meet(self, value: Any, base: type, depth: int) -> int:
        kind = type(value)
        items = None
        # Equal tuples are one object, so that the `(r, c)` removed is the `(r, c)` that was added.
        if kind is tuple and len(value) <= self.tape.limits["preview"]:
            items = tuple([self.number(item, depth + 1) for item in value])
            if items in self.tuples:
                return self.tuples[items]
            self.tuples[items] = self.count
        name = ABSENT if kind in UNNAMED else self.text("s", looking.class_name(kind))
        shadow = self.shadows[id(value)] = Shadow(value, self.count, base)
        self.count += 1
        self.tape.words += (OBJECT, shadow.shape, name)
        if items is None:
            self.unread.append(shadow)
        else:
            self.tape.words += (ITEMS, shadow.number, len(items), *items)
        return shadow.number

    def compare(self, shadow: Shadow) -> None:
        tape = self.tape
        size, items = looking.contents(shadow.value, shadow.base)
        if shadow.more is not None or size > tape.limits["items"]:
            items = islice(items, tape.limits["preview"])
            more = max(0, size - tape.limits["preview"])
            if more != shadow.more:
                shadow.more = more
                tape.words += (SET, shadow.number, MORE, self.number(more))
        if shadow.shape <= looking.TUPLE:
            self.compare_items(shadow, list(items))
        else:
            self.compare_entries(shadow, {id(entry[0]): entry for entry in items})
        if len(tape.words) > tape.limits["size"]:
            tape.flush()

    def compare_items(self, shadow: Shadow, now: list[object]) -> None:
        words, before, owner = self.tape.words, shadow.items, shadow.number
        shadow.items = now
        if now and not before:
            words += (ITEMS, owner, len(now), *map(self.number, now))
            return
        changed = compress(count(), map(is_not, before, now))
        for index in (*changed, *range(len(before), len(now))):
            words += (SET, owner, index * 8 + 1, self.number(now[index]))
        for index in range(len(now), len(before)):
            words += (SET, owner, index * 8 + 1, ABSENT)

    def compare_entries(self, shadow: Shadow, now: dict[int, tuple[object, object]]) -> None:
        words, before, owner = self.tape.words, shadow.entries or {}, shadow.number
        shadow.entries = now
        for gone in before.keys() - now.keys():
            words += (SET, owner, self.number(before[gone][0]), ABSENT)
        for identity, (key, value) in now.items():
            if identity not in before or before[identity][1] is not value:
                words += (SET, owner, self.number(key), self.number(value))
