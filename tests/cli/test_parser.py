import os
import subprocess
import sys
from pathlib import Path

import pytest

from oxs.cli.main import main
from oxs.cli.parser import parse


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("play ai", "--board 4 --fullscreen --level=hard --seed -3"),
        ("play bulls", "--hard --windowed --digits 4"),
        ("host", "--game bulls --port 7000"),
        ("join X9P2", "--server play"),
        ("serve", "--port 0"),
        ("solve", "--best"),
        ("stats", "--data-dir web"),
        ("settings", "--screenshot serve"),
        ("web page.html", "--size 800x600"),
    ],
)
def test_a_commands_own_options_work_before_it_too(command, options):
    before, after = parse(f"{options} {command}".split()), parse(f"{command} {options}".split())
    assert before == after
    assert before.command == command.split()[0]


def test_a_path_may_start_at_home():
    args = parse(["--data-dir=~/oxs", "--screenshot=~nobody here/a.png"])
    assert (args.data_dir, args.screenshot) == (Path.home() / "oxs", Path("~nobody here/a.png"))


@pytest.mark.parametrize("command", ["stats", "settings"])
def test_a_file_given_as_the_data_folder_is_named(command, tmp_path, capsys):
    (tmp_path / "stats.json").write_text("{}")
    assert main([command, "--data-dir", str(tmp_path / "stats.json")]) == 1
    printed, complaint = capsys.readouterr()
    assert not printed
    assert "stats.json is a file" in complaint


@pytest.mark.system
def test_output_that_nobody_reads_is_one_line_and_no_log(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "oxs", "stats", "--data-dir", tmp_path]
    result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, text=True, timeout=60)
    os.close(writer)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, list(tmp_path.iterdir())) == (1, [])
    assert line.startswith("oxs: cannot write the output")
