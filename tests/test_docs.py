"""The manual cites only tests that exist, and links only to what is there."""

import ast
import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
GROUPS = {"CORE": 8, "LOCAL": 6, "AI": 8, "NET": 8, "UI": 8, "NFR": 7, "CON": 5}

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@cache
def functions_in(path):
    body = ast.parse(path.read_text("utf-8")).body if path.is_file() else []
    return {node.name for node in body if isinstance(node, ast.FunctionDef)}


def missing_tests(page):
    cited = re.findall(r"([\w/]+\.py)::(\w+)", page.read_text("utf-8"))
    return [f"{path}::{name}" for path, name in cited if name not in functions_in(ROOT / path)]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    def holds(link):
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        return target.exists() and (not anchor or target.suffix != ".md" or anchor in anchors(target))

    links = re.findall(r"""(?:\]\(|src=")([^)"\s]+)""", re.sub(r"`[^`\n]*`", "", prose(page)))
    return [link for link in links if not re.match(r"\w+:", link) and not holds(link)]


@every_page
def test_every_cited_test_exists(page):
    assert missing_tests(page) == []


@every_page
def test_every_relative_link_leads_somewhere(page):
    assert broken_links(page) == []


def test_every_requirement_is_listed_once_with_what_shows_it():
    rows = re.findall(r"(?m)^\| ([A-Z]+-\d+) \|(.*)", (ROOT / "docs" / "requirements.md").read_text("utf-8"))
    wanted = [f"{group}-{number:03}" for group, count in GROUPS.items() for number in range(1, count + 1)]
    assert [name for name, _ in rows] == wanted + [f"SPOOKY-{number}" for number in range(1, 18)]
    assert [name for name, row in rows if not re.search(r"::test_|\]\(|Replaced", row)] == []


def test_the_checks_find_faults(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A `title`\n[here](#a-title) [away](https://example.invalid) [a](gone.md) ![b](page.md#lost)\n"
        "`tests/test_docs.py::test_the_checks_find_faults` `tests/test_docs.py::test_no` `no.py::test_no`"
    )
    assert broken_links(page) == ["gone.md", "page.md#lost"]
    assert missing_tests(page) == ["tests/test_docs.py::test_no", "no.py::test_no"]
