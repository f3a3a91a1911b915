"""Runs a solution as the judge would: without its own test calls, and afresh for each board."""

import ast
import contextlib
import io
import numbers
import sys
import traceback

FILE = "solution.py"
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
USUAL_RECURSION_LIMIT = 1000


def names_in(node: ast.AST, context: type) -> set:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, context)}


def reads_input(node: ast.AST) -> bool:
    calls = [part.func for part in ast.walk(node) if isinstance(part, ast.Call)]
    return any(getattr(call, "id", "") in ("input", "open") or "'stdin'" in ast.dump(call) for call in calls)


def prepare(source: str) -> tuple:
    """Gives the compiled solution, and the lines of the top-level statements that it leaves out.

    Those are the `__main__` block, and whatever reads input, calls `solution`, or uses what did.
    """
    tree = ast.parse(source, FILE)
    tests = {"solution", "__name__"}
    functions = [node for node in tree.body if isinstance(node, (ast.FunctionDef, ast.ClassDef))]
    for _ in functions:
        tests |= {node.name for node in functions if names_in(node, ast.Load) & (tests - {"__name__"}) or reads_input(node)}

    kept, skipped = [], []
    for node in tree.body:
        stored = names_in(node, ast.Store)
        is_test = reads_input(node) or names_in(node, ast.Load) & tests
        if isinstance(node, DEFINITIONS) or "solution" in stored or not is_test:
            kept.append(node)
            if not isinstance(node, DEFINITIONS):
                tests -= stored - {"solution"}
        else:
            skipped.append(node.lineno)
            tests |= stored
    tree.body = kept
    return compile(tree, FILE, "exec"), skipped


def defines_solution(code) -> bool:
    return "solution" in code.co_names


class Printer(io.TextIOBase):
    """Hands text to `write` for as long as that says it has room."""

    def __init__(self, write) -> None:
        self.pass_on = write

    def write(self, text: str) -> int:
        if self.pass_on and not self.pass_on(text):
            self.pass_on = None
        return len(text)


def run(code, grid: list, write=None) -> dict:
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
    printer = Printer(write)
    try:
        with contextlib.redirect_stdout(printer), contextlib.redirect_stderr(printer):
            scope = {"__name__": "solution"}
            exec(code, scope)
            result = scope["solution"](grid)
    except KeyboardInterrupt:
        return {"type": "slow"}
    except ModuleNotFoundError as error:
        return {"type": "unchecked", "limit": "module", "detail": error.name or str(error)}
    except MemoryError:
        return {"type": "unchecked", "limit": "memory"}
    except BaseException as error:
        if isinstance(error, RecursionError) and "Stack overflow" in str(error):
            return {"type": "unchecked", "limit": "stack"}
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
        reply = {"type": "error", "detail": f"{type(error).__name__}: {error}"[:300]}
        return {**reply, "line": lines[-1]} if lines else reply
    finally:
        sys.setrecursionlimit(USUAL_RECURSION_LIMIT)

    detail = repr(result)[:200]
    if isinstance(result, numbers.Real) and not isinstance(result, bool) and result == result:
        return {"type": "number", "value": float(max(-1e300, min(result, 1e300))), "detail": detail}
    return {"type": "not-a-number", "detail": detail}
