"""Brings every file in translations/ up to date with the messages in the source."""

import argparse
import sys
from difflib import get_close_matches
from pathlib import Path

import polib
from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.plurals import get_plural

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from oxs import languages

SOURCE = Path(__file__).resolve().parent.parent / "oxs"
KEYWORDS = {"_": (1,), "N_": (1,), "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
UNREVIEWED = "Model-translated, and not reviewed by a speaker."


def extract(source: Path = SOURCE) -> Catalog:
    catalogue = Catalog()
    found = extract_from_dir(
        source, keywords=KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    # With no line numbers, a file changes only when its messages do.
    for file, _line, message, comments, context in found:
        place, note = (f"{source.name}/{file}", None), " ".join(comments)
        catalogue.add(message, None, [place], auto_comments=[note] if note else [], context=context)
    return catalogue


def begin(code: str) -> polib.POFile:
    """A language with its header and no messages."""
    locale, file = Locale.parse(code), polib.POFile()
    file.header = f"OXS in {locale.english_name}.\n{UNREVIEWED}"
    file.metadata = {
        "Project-Id-Version": "OXS",
        "Language": code,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": get_plural(locale).plural_forms,
        languages.NAME_HEADER: locale.display_name[0].upper() + locale.display_name[1:],
    }
    return file


def plural_count(file: polib.POFile) -> int:
    return int(file.metadata["Plural-Forms"].partition(";")[0].partition("=")[2])


def update(file: polib.POFile, messages: Catalog) -> None:
    """A reworded message keeps its translation, marked fuzzy. One that has gone is dropped."""
    entries = [_entry(message, plural_count(file)) for message in messages if message.id]
    known = {identity(entry): entry for entry in file}
    wanted = set(map(identity, entries))
    gone = {entry.msgid: entry for key, entry in known.items() if key not in wanted and entry.translated()}
    for entry in entries:
        if earlier := known.get(identity(entry)):
            _carry_over(earlier, entry, earlier.fuzzy)
        elif alike := get_close_matches(entry.msgid, gone, n=1, cutoff=0.8):
            _carry_over(gone[alike[0]], entry, fuzzy=True)
    file[:] = entries


def identity(entry: polib.POEntry) -> tuple[str | None, str, str]:
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def save(file: polib.POFile, path: Path) -> None:
    file.wrapwidth = 110
    path.write_text(str(file), "utf-8", newline="\n")


def _entry(message, plurals: int) -> polib.POEntry:
    singular, plural = message.id if message.pluralizable else (message.id, "")
    return polib.POEntry(
        msgctxt=message.context,
        msgid=singular,
        msgid_plural=plural,
        msgstr_plural=dict.fromkeys(range(plurals), "") if plural else {},
        comment="\n".join(message.auto_comments),
        occurrences=[(place, "") for place, _line in message.locations],
    )


def _carry_over(earlier: polib.POEntry, entry: polib.POEntry, fuzzy: bool) -> None:
    if bool(earlier.msgid_plural) == bool(entry.msgid_plural):
        entry.msgstr, entry.msgstr_plural, entry.tcomment = (
            earlier.msgstr,
            earlier.msgstr_plural,
            earlier.tcomment,
        )
        entry.flags = ["fuzzy"] if fuzzy else []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="only these; one that has no file is begun")
    messages = extract()
    for code in parser.parse_args().codes or languages.codes()[1:]:
        path = languages.folder() / f"{code}.po"
        file = polib.pofile(str(path)) if path.exists() else begin(code)
        update(file, messages)
        save(file, path)
        print(f"{path.name}: {len(file) - len(file.translated_entries())} of {len(file)} left to translate")


if __name__ == "__main__":
    main()
