"""What the generator reads from the source: annotations, docstrings and the facts of refusals."""

import ast
import inspect
import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import get_args, get_origin, get_type_hints

import attrs

from cardrules.core.serialise import json_fields
from tests.support import ROOT, every_reason


def class_of(kind):
    """`Outcome`, for `Outcome[Score]` and for `Outcome`."""
    return get_origin(kind) or kind


def field_types(kind):
    """The annotation of each field that an attrs class or a named tuple writes."""
    own = class_of(kind)
    annotations = get_type_hints(own)
    return {
        name: annotations[name] for name in (json_fields(own) if attrs.has(own) else own._fields)
    }


def type_arguments(kind):
    """What each type variable of a class, or of one of its bases, stands for."""
    own = class_of(kind)
    found = dict(zip(getattr(own, "__parameters__", ()), get_args(kind), strict=False))
    for base in vars(own).get("__orig_bases__", ()):
        if get_origin(base):
            found = {name: found.get(x, x) for name, x in type_arguments(base).items()} | found
    return found


def summary(docstring):
    """A docstring's first paragraph on one line, in JSON's words."""
    return " ".join((docstring or "").split("\n\n")[0].split()).replace("`None`", "`null`")


@cache
def syntax_of(file):
    return ast.parse(Path(file).read_text("utf-8"))


def field_docstrings(kind):
    """The string under each field of a class and of its bases. Python doesn't keep these."""
    found = {}
    for base in reversed(class_of(kind).__mro__):
        if base.__module__.startswith(("cardrules.", "tests.")):
            nodes = syntax_of(inspect.getfile(base)).body
            body = next(x.body for x in nodes if getattr(x, "name", "") == base.__name__)
            for pair in pairwise(body):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(docstring))):
                        found[name] = summary(docstring)
    return found


def refusal_facts():
    """The slots in the wordings of refusals, and the keywords that any `Reason` is called with."""
    facts = {fact for each in every_reason() for fact in re.findall(r"{(\w+)}", each._wording.en)}
    files = (ROOT / "src" / "cardrules").rglob("*.py")
    calls, reasons = [], set()
    for node in (node for file in files for node in ast.walk(syntax_of(file))):
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("Reason"))):
                reasons.add(name)
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("refusals"), name), _, keywords):
                calls += [(name, each.arg) for each in keywords if each.arg]
    return sorted(facts | {fact for name, fact in calls if name in reasons})
