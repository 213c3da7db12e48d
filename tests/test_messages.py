"""Every message in the source is one that a translator can be given, and can translate."""

import ast
import re
from functools import cache
from string import Formatter

import pytest

from tests.ui.pseudo import catalogue
from tools.messages import SOURCE

# How many of each function's arguments are messages or their context.
MESSAGES = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}
TRANSLATING = {"_", "ngettext", "pgettext", "number", "percent", "short_date", "long_date"}
# A field before something that the games count.
COUNTED = re.compile(
    r"\} (attempt|bull|code|cow|day|digit|game|guess|match|minute|move|player|point|round|second)e?s\b"
)


def calls(node, at_import=True):
    """Each call of a text function, and whether importing the module would make it."""
    if isinstance(node, ast.Call) and getattr(node.func, "id", None) in {*MESSAGES, *TRANSLATING}:
        yield node, at_import
    waits = isinstance(node, ast.FunctionDef | ast.Lambda)
    for name, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from calls(child, at_import and not (waits and name == "body"))


def is_made_up(node):
    """A message is a literal, or is looked up among those that `N_` has marked."""
    match node:
        case ast.JoinedStr() | ast.BinOp() | ast.Call(ast.Attribute(attr="format" | "join")):
            return True
        case ast.IfExp(_, first, second) | ast.BoolOp(_, [first, second]):
            spelt_out = any(isinstance(each, ast.Constant) and each.value for each in (first, second))
            return spelt_out or is_made_up(first) or is_made_up(second)
    return False


def literals(call):
    """Its messages, with any context first, or None if they are looked up."""
    arguments = call.args[: MESSAGES[call.func.id]]
    return (
        [each.value for each in arguments]
        if all(isinstance(each, ast.Constant) for each in arguments)
        else None
    )


def faults_of(call, at_import):
    name = call.func.id
    if at_import and name in TRANSLATING:
        yield "is translated at import"
    if name not in MESSAGES:
        return
    messages = literals(call)
    if messages is None:
        if name != "_" or is_made_up(call.args[0]):
            yield "is not a whole message"
        return
    fields = {part[1] for each in messages for part in Formatter().parse(each)} - {None}
    given = {keyword.arg for keyword in call.keywords}
    implied = {"count"} if name == "ngettext" else set()
    if not all(field.isidentifier() for field in fields):
        yield "has a field without a plain name"
    elif name != "N_" and None not in given and fields | implied != given | implied:
        yield "is not given exactly its fields"
    if any(COUNTED.search(each.replace("{count}", "") if implied else each) for each in messages):
        yield "counts without a plural"


@cache
def calls_in_source():
    sources = {path: path.read_text("utf-8") for path in SOURCE.rglob("*.py")}
    return [
        (f"{path.relative_to(SOURCE)}:{call.lineno}", call, at_import)
        for path, source in sources.items()
        if (imported := re.findall(r"from oxs.text import (.*)", source)) or path.name == "text.py"
        for call, at_import in calls(ast.parse(source))
        # Other modules have a `number` too.
        if call.func.id in MESSAGES or call.func.id in "".join(imported)
    ]


def test_every_message_is_whole_and_has_its_named_fields():
    faults = [f"{place} {fault}" for place, *call in calls_in_source() for fault in faults_of(*call)]
    assert not faults, "\n".join(faults)


def test_every_message_is_extracted():
    def key(message):
        ids = message.id if message.pluralizable else [message.id]
        return (message.context, *ids) if message.context else tuple(ids)

    marked = {
        tuple(words): place
        for place, call, _ in calls_in_source()
        if call.func.id in MESSAGES and (words := literals(call))
    }
    extracted = {key(message) for message in catalogue() if message.id}
    assert {words: place for words, place in marked.items() if words not in extracted} == {}
    assert extracted <= marked.keys()


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('lambda: _(f"{name} wins")', "is not a whole message"),
        ('lambda: _(name + " wins")', "is not a whole message"),
        ('lambda: _("{} wins".format(name))', "is not a whole message"),
        ('lambda: _("Won" if won else "Lost")', "is not a whole message"),
        ("lambda: ngettext(one, many, 2)", "is not a whole message"),
        ('N_("{} wins")', "has a field without a plain name"),
        ('lambda: _("{0} wins", name=1)', "has a field without a plain name"),
        ('lambda: _("{name} wins")', "is not given exactly its fields"),
        ('lambda: pgettext("result", "Won", name=1)', "is not given exactly its fields"),
        ('lambda: ngettext("{name} won", "{name} won {count}", 2)', "is not given exactly its fields"),
        ('N_("A turn lasts {seconds} seconds")', "counts without a plural"),
        (
            'lambda: ngettext("{n} moves, {count} win", "{n} moves, {count} wins", 2, n=3)',
            "counts without a plural",
        ),
        ('class Menu: title = _("Menu")', "is translated at import"),
        ('def menu(title=_("Menu")): pass', "is translated at import"),
        ("HALF = percent(0.5)", "is translated at import"),
        ('def won(): return ngettext("{name} won", "{name} won {count}", 2, name=_(NAMES["x"]))', None),
    ],
)
def test_each_kind_of_fault_is_found(source, expected):
    faults = [fault for call in calls(ast.parse(source)) for fault in faults_of(*call)]
    assert faults == ([expected] if expected else [])
