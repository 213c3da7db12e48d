"""Writes every message of the game as a gettext template: python tools/messages.py oxs.pot"""

import argparse
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

SOURCE = Path(__file__).resolve().parent.parent / "oxs"
KEYWORDS = {"_": (1,), "N_": (1,), "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


def extract(source: Path = SOURCE) -> Catalog:
    catalogue = Catalog(project="OXS", header_comment="# The messages of OXS.", fuzzy=False)
    found = extract_from_dir(
        source, keywords=KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for file, line, message, comments, context in found:
        catalogue.add(
            message, None, [(f"{source.name}/{file}", line)], auto_comments=comments, context=context
        )
    return catalogue


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("template", type=Path)
    path, catalogue = parser.parse_args().template, extract()
    with path.open("wb") as template:
        write_po(template, catalogue, width=110)
    print(f"{len(catalogue)} messages in {path}")


if __name__ == "__main__":
    main()
