"""Playing the page. The numbers in the comments are the requirements of Spooky 4×4."""

import math
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.web.spooky_page import DRAW, GHOST_WINS, SKULL_WINS

pytestmark = pytest.mark.system

# Sends the page's sound to a context that renders it on request, and counts the times it is started.
RECORDED_AUDIO = """window.plays = 0;
window.AudioContext = class extends OfflineAudioContext {
  constructor() { super(1, 4 * 22050, 22050); window.recording = this; }
  async resume() { plays += 1; }
};"""
RECORDING = """async () => {
  const samples = (await recording.startRendering()).getChannelData(0).map(Math.abs);
  return [samples[0], samples.reduce((a, b) => Math.max(a, b)), samples.at(-1)];
}"""


def test_clicks_place_ghosts_and_skulls_in_turn(game):  # 1, 5, 11
    expect(game.status).to_have_text("Player X's turn")
    game.cells.nth(0).click()
    expect(game.status).to_have_text("Player O's turn")
    expect(game.page.locator(".lit input")).to_have_attribute("placeholder", "Player O")
    game.cells.nth(0).click(force=True)
    game.cells.nth(2).click()
    assert game.marks() == "👻.💀" + "." * 13


def test_each_mark_arrives_with_an_animation_once(game):  # 1, 11
    game.page.add_style_tag(content=".mark { animation-play-state: paused !important }")
    game.play([0, 1])
    assert game.animations("arrive") == [1, 1]


def test_hover_previews_the_next_mark_on_free_cells_only(game):  # 2
    game.cells.nth(0).hover()
    assert game.preview(0) == ["👻", 0.35]
    game.cells.nth(0).click()
    assert game.preview(0) is None
    game.cells.nth(4).hover()
    assert game.preview(4) == ["💀", 0.35]
    assert game.cells.nth(4).evaluate("cell => getComputedStyle(cell, '::before').transitionDuration") != "0s"
    game.restart.hover()
    assert game.preview(4) is None
    game.play(GHOST_WINS[1:])
    game.cells.nth(15).hover()
    assert game.preview(15) is None


def test_the_line_pulses_until_restart_which_keeps_the_score(game):  # 3, 6, 9, 14, 16
    game.play(SKULL_WINS)
    assert game.animations("pulse") == [math.inf] * 4
    game.restart.click()
    assert game.animations("pulse") == []
    assert game.marks() == "." * 16
    assert game.focused() == "Row 1, column 1: empty"
    expect(game.status).to_have_text("Player X's turn")
    expect(game.scores).to_have_text(["0", "1"])


def test_a_draw_is_shown_and_scores_nothing(game):  # 4
    game.play(DRAW)
    expect(game.status).to_contain_text("A draw")
    expect(game.scores).to_have_text(["0", "0"])


def test_names_are_shown_as_text_whatever_they_hold(game):  # 10
    for name in (
        "Zoë",
        "Привет",
        "日本語",
        "שלום",
        "<b>x</b>",
        "<img src=x>",
        "$& $' {name}",
        '"\\',
        "W" * 16,
    ):
        game.names.first.fill(name)
        assert game.status.text_content() == f"{name}'s turn"
        game.play(GHOST_WINS)
        assert name in game.status.text_content()
        assert game.announcer.text_content().count(name) == 3
        assert game.page.locator("b, img").count() == 0
        game.restart.dispatch_event("click")


def test_blank_names_give_the_defaults_and_twins_are_told_apart(game):  # 10
    for blank in ("   ", "\u200b", "\u202e"):
        game.names.first.fill(blank)
        assert game.status.text_content() == "Player X's turn"
    game.names.first.fill("Sam")
    game.names.last.fill("sam")
    game.play([0])
    expect(game.status).to_have_text("sam (2)'s turn")


def test_victory_messages_name_the_winner_and_never_come_twice_running(game):  # 13
    said = [sights[-1]["status"] for sights in game.replay([GHOST_WINS] * 300)]
    assert all("Player X" in message for message in said)
    assert len(set(said)) >= 12
    assert all(first != second for first, second in pairwise(said))


def test_one_soft_sound_plays_for_each_win(visit):  # 12
    game = visit(RECORDED_AUDIO)
    game.replay([DRAW, (*GHOST_WINS, 9, 10)])
    game.names.first.fill("Ada")
    assert game.page.evaluate("plays") == 1
    first, peak, last = game.page.evaluate(RECORDING)
    assert (first, last) == (0, 0)
    assert 0.1 < peak < 0.71


def test_sound_can_be_switched_off(visit):
    game = visit(RECORDED_AUDIO)
    game.page.get_by_role("button", name="Sound", pressed=True).click()
    game.play(GHOST_WINS)
    assert game.page.evaluate("plays") == 0


@pytest.mark.parametrize(
    "block",
    [
        "delete window.AudioContext",
        "AudioContext.prototype.resume = () => Promise.reject(new Error('blocked'))",
        "AudioContext.prototype.resume = () => new Promise(() => {})",
    ],
)
def test_blocked_sound_fails_quietly(visit, block):  # 12
    game = visit(block)
    game.replay([GHOST_WINS, SKULL_WINS])
    expect(game.scores).to_have_text(["1", "1"])


def test_taps_play_and_leave_no_preview_behind(visit):  # 8
    game = visit(size=(375, 667), has_touch=True, is_mobile=True)
    game.cells.nth(0).tap()
    game.cells.nth(1).tap()
    assert game.marks().startswith("👻💀.")
    game.restart.tap()
    assert [game.preview(0), game.preview(1)] == [None, None]
