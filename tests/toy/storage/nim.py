from oxs.rules.nim.game import Format, Match

from oxs.storage.matches import StoredForm, read_count
from oxs.storage.values import listed

STORED_FORM = StoredForm(
    Format,
    write_options=lambda options: {"sticks": options.sticks},
    read_options=lambda tree: Format(read_count(tree["sticks"])),
    write_play=lambda match: {"takes": match.takes},
    read_play=lambda tree, options, outcome: Match(
        options, tuple(map(read_count, listed(tree["takes"]))), outcome
    ),
)
