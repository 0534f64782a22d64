"""List the public Python API of a checkout: `python tools/public_names.py FOLDER > names.txt`.

Each line is a module, a name in it, and for a function its arguments. A release's list goes in
tests/fixtures, where a test holds every later version to it. The source is read, never run.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

_PACKAGE_FOLDERS = ("host", "shared_rules", "firmware_micropython")
_NOT_OFFERED = ("showdown.app", "showdown.__main__", "stubs", "boot", "main")


def arguments(function: ast.FunctionDef | ast.AsyncFunctionDef) -> str:
    """`a b= *rest c=`: the names in order, with `=` where there is a default."""
    spec = function.args
    by_place = [*spec.posonlyargs, *spec.args]
    first_default = len(by_place) - len(spec.defaults)
    words = [one.arg + "=" * (place >= first_default) for place, one in enumerate(by_place)]
    if spec.vararg or spec.kwonlyargs:
        words.append(f"*{spec.vararg.arg if spec.vararg else ''}")
    defaults = zip(spec.kwonlyargs, spec.kw_defaults, strict=True)
    words += [one.arg + "=" * (default is not None) for one, default in defaults]
    if spec.kwarg:
        words.append(f"**{spec.kwarg.arg}")
    return " ".join(word for word in words if word not in ("self", "cls"))


def names(body: list[ast.stmt], prefix: str = "") -> Iterator[str]:
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            is_property = any("property" in ast.unparse(mark) for mark in node.decorator_list)
            if not node.name.startswith("_") or node.name == "__init__":
                yield prefix + node.name + ("" if is_property else f"({arguments(node)})")
        elif isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            yield prefix + node.name
            yield from _fields(node, prefix)
            yield from names(node.body, f"{prefix}{node.name}.")
        elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            yield from _assigned(node, prefix)


def _assigned(node: ast.Assign | ast.AnnAssign, prefix: str) -> Iterator[str]:
    if prefix and isinstance(node, ast.AnnAssign):
        return  # a field, which `_fields` lists
    for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
        for part in ast.walk(target):
            if isinstance(part, ast.Name) and part.id == "__all__" and node.value:
                yield from ast.literal_eval(node.value)
            elif isinstance(part, ast.Name) and not part.id.startswith("_"):
                yield prefix + part.id


def _fields(node: ast.ClassDef, prefix: str) -> Iterator[str]:
    """The arguments of a dataclass that inherits none."""
    is_dataclass = any("dataclass" in ast.unparse(mark) for mark in node.decorator_list)
    fields = [one for one in node.body if isinstance(one, ast.AnnAssign)]
    words = [
        ast.unparse(one.target) + "=" * _has_default(one)
        for one in fields
        if "ClassVar" not in ast.unparse(one.annotation) and "init=False" not in ast.unparse(one)
    ]
    if is_dataclass and not node.bases:
        yield f"{prefix}{node.name}.__init__({' '.join(words)})"


def _has_default(field: ast.AnnAssign) -> bool:
    value = ast.unparse(field.value) if field.value else ""
    return "default" in value if value.startswith("field(") else bool(value)


def main() -> None:
    for folder in _PACKAGE_FOLDERS:
        root = Path(sys.argv[1], folder)
        for path in sorted(root.rglob("*.py")):
            module = ".".join(path.relative_to(root).with_suffix("").parts)
            module = module.removesuffix(".__init__")
            if not any(f"{module}.".startswith(f"{name}.") for name in _NOT_OFFERED):
                for name in ["", *names(ast.parse(path.read_text("utf-8")).body)]:
                    print(f"{module} {name}".rstrip())


if __name__ == "__main__":
    main()
