from oxs.rules.nim.game import Format

from oxs.cli.games import CommandLine, MatchRequest


def _format(args):
    return Format(4) if args.quick else Format()


COMMAND_LINE = CommandLine(
    name="Nim",
    modes=("nim",),
    flags={"--quick": {"action": "store_true", "help": "Nim: a heap of four"}},
    play=lambda args: MatchRequest(_format(args), args.level),
    host=_format,
)
