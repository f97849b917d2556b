"""Runs one program under the recorder. Each program gets an interpreter of its own."""

import ast
import builtins
import importlib
import io
import sys
import traceback
import unicodedata
from json import dumps, loads
from types import CodeType, GeneratorType, ModuleType

from . import inspection
from .codes import RESULT
from .instrument import Instrumenter
from .recorder import Recorder
from .tape import Halt, Send, Tape

FILE = "<program>"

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


class NoInput(EOFError):
    """The program asked for more input than was typed beforehand."""


class Output(io.TextIOBase):
    def __init__(self, tape: Tape) -> None:
        self.tape = tape

    def write(self, text: str) -> int:
        self.tape.print(text)
        return len(text)


def read_line(prompt: object = "") -> str:
    print(prompt, end="")
    line: str = sys.stdin.readline()
    if not line:
        raise NoInput
    return line.removesuffix("\n")


def parsed(source: str) -> ast.Module:
    """Mends the invisible characters that come with pasted code, but none inside a string."""
    lines = source.split("\n")
    while True:
        try:
            return ast.parse("\n".join(lines), FILE)
        except SyntaxError as error:
            row, column = (error.lineno or 1) - 1, (error.offset or 1) - 1
            line = lines[row] if row < len(lines) else ""
            category = unicodedata.category(line[column : column + 1] or "x")
            if "non-printable" not in error.msg or category not in ("Zs", "Cf"):
                raise
            lines[row] = line[:column] + (" " if category == "Zs" else "") + line[column + 1 :]


def failure(thrown: BaseException) -> dict[str, object]:
    lines = [n for f, n in traceback.walk_tb(thrown.__traceback__) if f.f_code.co_filename == FILE]
    line = lines[-1] if lines else None
    if isinstance(thrown, SyntaxError) and thrown.filename == FILE:
        line = thrown.lineno
    detail = thrown.msg if isinstance(thrown, SyntaxError) else BaseException.__str__(thrown)
    name = inspection.class_name(type(thrown))
    text = f"{name}: {detail}"[:1000] if detail else name
    reason: dict[str, object] = {"id": "value", "args": {"value": text}}
    if isinstance(thrown, NoInput):
        reason = {"id": "trace.no-input"}
    return {"ending": "error", "error": {"reason": reason, "line": line}}


def execute(job: dict[str, str], tape: Tape) -> str:
    tree = parsed(job["source"])
    program = Instrumenter(tree)
    script = compile(tree, FILE, "exec")
    call: CodeType | None = compile(job["call"], "<call>", "eval") if job["call"] else None
    main = sys.modules["__main__"] = ModuleType("__main__")
    recorder = Recorder(tape, program, vars(main))
    vars(builtins).update(PROVIDED, input=read_line, **recorder.hooks())
    vars(main)["__builtins__"] = builtins
    sys.stdin = io.StringIO(job["input"])
    sys.stdout = sys.stderr = Output(tape)
    sys.setrecursionlimit(10 * tape.limits["depth"])
    recorder.watch(script)
    exec(script, vars(main))
    if call is None:
        return "null"
    recorder.script.frame = None
    value = eval(call, vars(main))
    if type(value) is GeneratorType:
        value = list(value)
    tape.words.extend((RESULT, recorder.value_of(value)))
    return inspection.as_json(value, tape.limits)


def run(job: str, limits: str, send: Send) -> str:
    """Takes a job and gives its outcome, both as JSON."""
    tape = Tape(send, loads(limits))
    outcome: dict[str, object] = {"ending": "finished"}
    try:
        outcome["result"] = execute(loads(job), tape)
    except (SystemExit, Halt):
        pass
    except RecursionError:
        outcome = {"ending": "depth"}
    except BaseException as thrown:
        outcome = failure(thrown)
    try:
        tape.flush()
    except Halt:
        outcome = {"ending": tape.ending}
    # From here on, a generator that is being collected has nothing to report.
    tape.ending = "finished"
    return dumps(outcome)
