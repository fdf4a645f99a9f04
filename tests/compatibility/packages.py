"""The public names of the packages for other languages, as their source gives them.

Each package's `raw` is the C API, which is kept apart. JavaScript's own tests hold it to Python's
names, and to the manual's list of those that only it has.
"""
import ast
import re
from typing import Iterator, Tuple

from product import ROOT

BINDINGS = ROOT / "lib/bindings"
IMPORTED_APART = ["gym", "learn"]


def members(kind: ast.stmt) -> Iterator[str]:
    """Fields and methods, and as `method(parameter)` whatever may be passed by name."""
    for item in kind.body if isinstance(kind, ast.ClassDef) else [kind]:
        if isinstance(item, ast.AnnAssign):
            yield ast.unparse(item.target)
        elif isinstance(item, ast.FunctionDef):
            name = "new" if item.name == "__init__" else item.name
            yield name
            yield from (f"{name}({given.arg})" for given in item.args.args + item.args.kwonlyargs
                        if given.arg not in ("self", "cls"))


def python() -> Iterator[Tuple[str, str]]:
    folder = BINDINGS / "python/horsemusket"
    exported = ast.literal_eval((folder / "__init__.py").read_text("utf-8").split("__all__ = ")[1])
    yield from (("python", name) for name in exported)
    for path in folder.glob("[a-z]*.py"):
        for item in ast.parse(path.read_text("utf-8")).body:
            name = getattr(item, "name", None)
            if name in exported or (isinstance(item, ast.ClassDef) and path.stem in IMPORTED_APART):
                yield from ((f"python {name}", member) for member in members(item)
                            if not member.startswith("_"))


def csharp() -> Iterator[Tuple[str, str]]:
    for path in (BINDINGS / "csharp/Runtime").glob("*.cs"):
        for name, body in re.findall(r"^ {4}public [\w ]*(?:class|struct) (\w+)(.*?)^ {4}}",
                                     path.read_text("utf-8"), re.M | re.S):
            for member in re.findall(r"^ {8}public .*?\b([A-Z]\w*)(?:\(| \{| =|;|$)", body, re.M):
                yield f"csharp {name}", member


def lua() -> Iterator[Tuple[str, str]]:
    """Lua has nothing private, so a name is public if Python has it too."""
    public = {name for _, name in python()}
    for path in (BINDINGS / "lua").rglob("*.lua"):
        found = re.findall(r"^(?:function (?:get|[A-Z]\w*)[.:]| {4}(?=\w+ = (?:req|C\.HM_)))(\w+)",
                           path.read_text("utf-8"), re.M)
        yield from (("lua", name) for name in found if name in public)


def names() -> Iterator[Tuple[str, str]]:
    for package in (python, csharp, lua):
        yield from package()
