import json
import tomllib

from oxs.cli.stored import print_settings, print_stats
from oxs.storage.stats import Result
from oxs.storage.store import Store


def test_stats_prints_json_in_the_files_shape(tmp_path, capsys):
    Store(tmp_path).record_round("ai", 5, Result.DRAW)
    assert print_stats(tmp_path) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out) == json.loads((tmp_path / "stats.json").read_bytes())
    assert (json.loads(printed.out)["byBoardSize"]["5x5"]["draws"], printed.err) == (1, "")


def test_settings_prints_what_is_in_force_and_names_a_bad_value(tmp_path, capsys):
    (tmp_path / "settings.toml").write_bytes(
        "[AUDIO]\nsfx_volume=0,5\nmaster_volume=9\n[setup]\nname_one=Zoë".encode()
    )
    assert print_settings(tmp_path) == 0
    printed = capsys.readouterr()
    tree = tomllib.loads(printed.out)
    assert (tree["audio"], tree["setup"]["name_one"]) == ({"master_volume": 0.8, "sfx_volume": 0.5}, "Zoë")
    assert (
        printed.err
        == "oxs: settings.toml: audio.master_volume should be a number from 0 to 1, so it was ignored.\n"
    )


def test_printing_changes_no_file(tmp_path, capsys):
    (tmp_path / "stats.json").write_text('{"overall": {"wi')
    assert print_stats(tmp_path) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["overall"] == {"wins": 0, "losses": 0, "draws": 0}
    assert "stats.json is damaged" in printed.err
    assert [path.name for path in tmp_path.iterdir()] == ["stats.json"]
