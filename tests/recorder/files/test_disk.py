import os
import sys
from types import SimpleNamespace

import pytest

from recorder.files import disk


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has files with no name")
def test_a_kill_in_mid_write_would_leave_nothing(tmp_path):
    with disk.drafting(tmp_path / "out") as draft:
        draft.write(b"half")
        assert list(tmp_path.iterdir()) == []
    assert [path.name for path in tmp_path.iterdir()] == ["out"]


def test_elsewhere_the_next_write_clears_what_a_kill_left(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="win32"))
    with disk.drafting(tmp_path / "out"):
        [part] = tmp_path.iterdir()
    part.write_bytes(b"half")
    disk.write_whole(tmp_path / "out", b"whole")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"out": b"whole"}


@pytest.mark.skipif(os.name != "posix", reason="needs fcntl")
def test_on_macos_a_file_is_flushed_through_the_drives_cache(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", lambda _, command: asked.append(command))
    disk.write_whole(tmp_path / "out", b"whole")
    assert asked == [51]
