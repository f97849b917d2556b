"""What a program written for a terminal or an interview site expects to find."""

import builtins
import importlib
import io
import os
import random
import sys
from types import SimpleNamespace

from . import nodes
from .tape import Tape

# What interview sites let a solution use without importing it.
PRELUDE = {
    "typing": "List Dict Set FrozenSet Tuple Deque DefaultDict Optional Union Any Callable"
    " Iterable Iterator Generator Sequence",
    "collections": "Counter OrderedDict defaultdict deque namedtuple",
    "functools": "cache lru_cache reduce cmp_to_key",
    "itertools": "accumulate chain combinations combinations_with_replacement groupby pairwise"
    " permutations product zip_longest",
    "heapq": "heapify heappop heappush heappushpop heapreplace nlargest nsmallest",
    "bisect": "bisect_left bisect_right insort",
    "math": "ceil comb factorial floor gcd inf isqrt lcm log2 prod sqrt",
    "copy": "deepcopy",
    "string": "ascii_lowercase ascii_uppercase",
    "operator": "",
    "re": "",
    "sys": "",
}
PROVIDED: dict[str, object] = {}
for module_name, names in PRELUDE.items():
    module = PROVIDED[module_name] = importlib.import_module(module_name)
    PROVIDED |= {name: getattr(module, name) for name in names.split()}
PROVIDED |= {
    name: getattr(nodes, name) for name in ("TreeNode", "ListNode", "make_tree", "make_list")
}


class NoInput(EOFError):
    """The program asked for more input than was typed beforehand."""


class Output(io.TextIOBase):
    def __init__(self, tape: Tape) -> None:
        self.tape = tape
        self.buffer = SimpleNamespace(write=self.write_bytes, flush=self.flush)

    def write_bytes(self, data: bytes) -> int:
        self.tape.print(data.decode(errors="replace"))
        return len(data)

    def write(self, text: str) -> int:
        self.tape.print(text)
        return len(text)


def read_line(prompt: object = "") -> str:
    print(prompt, end="")
    line: str = sys.stdin.readline()
    if not line:
        raise NoInput
    return line.removesuffix("\n")


def install(tape: Tape, typed: str, seed: int) -> None:
    vars(builtins).update(PROVIDED, input=read_line)
    # The input is a real file, so that `open(0)`, `os.read` and `sys.stdin.buffer` all read it.
    with open("/tmp/input", "w", errors="replace") as file:
        file.write(typed)
    os.dup2(os.open("/tmp/input", os.O_RDONLY), 0)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115
    sys.stdout = sys.stderr = Output(tape)
    # Pyodide is a 32-bit Python, and programs use this number as "larger than any answer".
    sys.maxsize = 2**63 - 1
    random.seed(seed)
