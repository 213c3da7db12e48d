from datetime import UTC, date, datetime, timedelta
from random import Random

from oxs.ai.boards.puzzles import all_puzzles
from oxs.rules.boards.ladder import RUNGS
from oxs.screens.boards.puzzles import PuzzleList
from oxs.screens.effects import Push, Save
from oxs.storage.rating import RatingPoint
from oxs.storage.stats import Result
from tests.past import fill_history
from tests.scenes import tour

DAY = date(2026, 3, 14)


@tour
def review(game):
    game.press("Local 2-Player").choose("Match", "Best of 3").press("Start").place(0, 1, 2, 4, 3, 5, 7, 6, 8)
    game.press("Next round").place(4, 1, 0, 8, 2, 3, 6).press("Review")
    yield "review"
    game.press("Cell values").press("Move 2, X at row 1, column 2: mistake".replace("X", piece(game)))
    yield "review with values"
    game.press("Cell values").press("Show me").wait(1).wait(1).wait(1)
    yield "review, a win played out"
    game.press("Try again from here").place(0).wait(2)
    yield "try again"
    while "Your turn" in game.status:
        game.place(game.board.index(".")).wait(2)
    yield "tried again"


def piece(game):
    return game.theme.pieces[0].name


@tour
def large_review(game):
    game.press("Local 2-Player").choose("Board", "5×5").press("Start")
    game.place(12, 0, 6, 18, 7, 8, 11, 13, 17, 3).press("Review").press("Cell values")
    yield "review on 5×5"
    game.press("Back").press("Rematch").press("Forfeit").press("Forfeit").press("Review")
    yield "review of no moves"


@tour
def drawn_review(game):
    game.press("Local 2-Player").press("Start").place(0, 4, 8, 1, 7, 6, 2, 5, 3).press("Review")
    yield "review of a draw"
    game.press("Try again from here").place(3)
    yield "tried again, draw held"


@tour
def hint(game):
    game.press("vs AI").press("Start").place(4).wait(2).press("Hint")
    yield "hint"
    game.press("Forfeit").press("Forfeit").press("Rematch").press("Forfeit").press("Forfeit")
    yield "rated result"


@tour
def puzzles(game):
    game.on(DAY).do(Push(PuzzleList("noughts")))
    yield "puzzles"
    game.press("Lesson 3")
    yield "puzzle"
    game.place(2).wait(1)
    yield "puzzle, wrong move"
    game.press("Try again").press("Hint").key("enter").wait(1).press("Hint").key("enter")
    yield "puzzle solved"
    for puzzle in all_puzzles("noughts")[4:20]:
        game.do(Save(lambda store, puzzle=puzzle: store.puzzles.mark_solved(puzzle.id, DAY)))
    game.press("Back").choose("Grade", "Easy")
    yield "easy puzzles"
    game.choose("Grade", "Expert")
    yield "expert puzzles"
    game.press("Puzzle 40").press("Hint")
    yield "expert puzzle"
    game.press("Back").choose("Grade", "Lessons").press("Lesson 4").place(6).wait(1).wait(1).wait(1)
    yield "puzzle, wrong defence"
    game.press("Back").press("Play today's").press("Hint").key("enter")
    yield "daily puzzle, awaiting the reply"


@tour
def puzzle_ways(game):
    game.press("Puzzles").press("Your mistakes").wait(1)
    yield "your mistakes, none"
    game.do(Save(lambda store: fill_history(store, 12, (game.settings.name_one or "Ada", "Grace", "Alan"))))
    game.press("Back").press("Your mistakes").wait(1)
    yield "your mistakes"
    game.press("Back").press("Themes")
    yield "puzzle themes"
    game.press("Cancel").press("Streak run")
    key = game.top.attempt.puzzle.key
    while not game.status.startswith("Not that one"):
        game.place(next(n for n, mark in enumerate(game.board) if mark == "." and n != key)).wait(1)
    yield "streak run, over"


@tour
def analysis(game):
    game.press("Analysis").place(0, 1, 4).press("Previous move").place(3).press("Previous move")
    yield "analysis"
    game.press("New")
    yield "analysis, new board"
    game.press("5×5, four in a row").place(12, 0, 7, 2)
    yield "analysis on 5×5"


@tour
def ladder(game):
    for place, rung in enumerate(RUNGS[:5]):
        game.store.ladder.award(rung.id, 3 - place % 3)
    game.press("Ladder")
    yield "ladder"
    game.press("Start").place(4).wait(2)
    yield "challenge"
    game.press("Forfeit").press("Forfeit")
    yield "challenge failed"


@tour
def history(game):
    game.press("Statistics").press("History")
    yield "history, empty"
    settings = game.settings
    names = (settings.name_one or "Ada", settings.name_two or "Grace", "Alan", "Edsger")
    game.press("Back").press("Back").do(Save(lambda store: fill_history(store, 20, names)))
    game.do(Save(play_a_season)).press("Statistics")
    yield "statistics with a rating"
    game.press("History")
    yield "history"
    game.press("Clear History")
    yield "clear history"


def play_a_season(store):
    chance, rating = Random(3), 1000
    for day in range(30):
        rating += chance.uniform(-16, 28)
        store.rating("noughts").add(RatingPoint(datetime(2026, 1, 1, tzinfo=UTC) + timedelta(day), rating))
        store.record_round(
            chance.choice(("local", "ai")), chance.choice((3, 4, 5)), chance.choice(list(Result))
        )
    store.record_bulls_round("local", Result.WIN, 5, 41.5)
