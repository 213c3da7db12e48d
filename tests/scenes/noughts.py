from tests.scenes import tour

DRAWN = (0, 1, 2, 4, 3, 5, 7, 6, 8)


@tour
def local_match(game):
    game.press("Local 2-Player").choose("Board", "4×4").choose("In a row", "3")
    yield "local setup"
    game.choose("Board", "3×3").choose("Match", "Best of 3").press("Start").place(4, 0, 2)
    yield "in play"
    game.key("escape")
    yield "paused"
    game.press("Forfeit Round")
    yield "forfeit"
    game.press("Cancel").press("Resume").place(5, 6)
    yield "round won"
    game.press("Next round").place(*DRAWN).press("Next round").place(0, 3, 1, 4, 2)
    yield "match won"


@tour
def sudden_death(game):
    game.press("Local 2-Player").choose("Draws", "Sudden death").press("Start").place(*DRAWN)
    for _ in range(3):
        game.press("Keep playing").place(*DRAWN)
    yield "draw on offer"


@tour
def against_the_computer(game):
    game.press("vs AI").choose("Board", "5×5")
    yield "ai setup"
    game.press("Start").place(7).wait(2).place(11)
    yield "thinking"
    game.key("escape")
    yield "difficulty locked"


@tour
def hinted_and_beaten(game):
    game.press("vs AI").choose("Difficulty", "Perfect").press("Start").place(1).wait(2).press("Hint")
    yield "hint in play"
    lose(game)
    yield "beaten"
    lose(game.press("Rematch"))
    yield "beaten and rated"


def lose(game):
    """Takes the first free cell each turn, which Perfect punishes."""
    while (round_ := game.session.views[0].match.round).outcome is None:
        game.place(round_.position.free_cells[0]).wait(2).settle()
    return game


@tour
def spooky(game):
    game.press("Spooky 4×4")
    yield "spooky setup"
    game.press("Start").place(0, 1, 5, 2, 10, 7)
    yield "spooky in play"
    game.place(15)
    yield "spooky won"
    for _ in range(16):
        game.press("Restart").place(0, 4, 1, 5, 2, 6, 8, 7)
    yield "a long sitting"
