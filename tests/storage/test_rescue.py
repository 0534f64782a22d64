"""The copy of a game that cannot be saved in its own folder."""

import pytest

from showdown.storage.rescue import keep_copy

LINES = ["showdown 1", "mode scores", "player 李明"]


@pytest.fixture
def folders(tmp_path, monkeypatch):
    own, temporary = tmp_path / "own", tmp_path / "temporary"
    monkeypatch.setattr("pathlib.Path.home", lambda: own)
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    return own, temporary


@pytest.mark.parametrize("which", [0, 1], ids=["home", "temporary"])
def test_it_goes_to_the_first_folder_that_takes_it_and_replaces_nothing(folders, which):
    for folder in folders[which:]:
        folder.mkdir()
    keep_copy("game.txt", LINES[:1])
    copy = folders[which] / "showdown-unsaved-game-2.txt"
    assert str(copy) in keep_copy("game.txt", LINES)
    assert copy.read_text(encoding="utf-8").splitlines() == LINES
    assert copy.with_name("showdown-unsaved-game.txt").read_text() == "showdown 1\n"


def test_with_no_folder_the_message_holds_the_record(folders):
    assert keep_copy("game.txt", LINES).splitlines()[1:] == LINES
