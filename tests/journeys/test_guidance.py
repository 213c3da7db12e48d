"""What tells the player how to play, and how the game is running."""

from oxs.screens.effects import remember
from oxs.systems.layers import overhead
from oxs.ui.content import Text


def lettering(widget):
    own = [widget.content.text] if isinstance(widget.content, Text) else []
    return own + [words for child in widget.children for words in lettering(child)]


def test_hints_follow_the_device_last_used(game):
    def named():
        return {"Enter", "Esc", "A", "Start"} & set(lettering(game.tree))

    game.key("enter", "enter")
    assert named() == {"Enter", "Esc"}
    game.key("right", pad=0)
    assert named() == {"A", "Start"}
    game.click("Row 1, column 1: empty")
    assert named() == set()


def test_how_to_play_reads_out_the_keys_and_the_buttons(game):
    words = game.press("How to play").words
    assert all(line in words for line in ("Arrow keys: Move", "Esc: Pause", "D-pad: Move", "Start: Pause"))
    assert game.key("escape").screen == "MainMenu"


def test_show_fps_counts_the_frames_drawn(game):
    assert game.showing[-1].frame_rate is None
    game.do(remember(show_fps=True)).wait(1)
    game.world.frame.drawn += 120
    assert game.wait(2).showing[-1].frame_rate == 60
    assert lettering(game.wait(1).tree_of(overhead())) == ["At rest"]
