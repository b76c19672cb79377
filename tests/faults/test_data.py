"""Crashes, a full disk, backups."""

import random
import resource
import subprocess
import sys

import pytest

from rig.client import until
from rig.crashing import crash_once, losses
from rig.processes import SOWA, clean_environment, free_port


def test_kill_9_loses_no_accepted_question_and_no_finished_answer(start_sowa, world):
    """The benchmark does the same a hundred times."""
    sowa, seen, generator = start_sowa(), {}, random.Random(4)
    world.model.answer, world.model.pause = "word " * 10, 0.002
    for _ in range(8):
        crash_once(sowa, generator.uniform(0.05, 0.5), seen)
    assert {answer is None for _, answer in seen.values()} == {True, False}
    assert losses(sowa, seen) == []


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk_is_named_and_mended_without_a_restart(start_sowa, world):
    sowa = start_sowa()
    chat = sowa.ask("hello").done["chat_id"]
    world.model.answer, world.model.pause = "word " * 50, 0.02
    stream = sowa.stream("Tell me a story")
    until(stream, "token")
    resource.prlimit(sowa.worker, resource.RLIMIT_FSIZE, (0, -1))
    assert "Is the disk full" in until(stream, "error")["message"]
    for refused in (
        sowa.post("/api/ask", json={"question": "hi"}),
        sowa.post("/api/library?name=a.txt", data="a b"),
    ):
        assert (refused.status_code, refused.json()["error"]["code"]) == (507, "storage_failed")
    assert sowa.turns(chat)[0]["answer"] == "Hello."
    resource.prlimit(sowa.worker, resource.RLIMIT_FSIZE, (-1, -1))
    assert sowa.ask("hello").done


def test_a_folder_that_cannot_be_written_is_named_at_start(tmp_path):
    (tmp_path / "file").touch()
    variables = clean_environment() | {"SOWA_DATA_DIR": str(tmp_path / "file/data")}
    result = subprocess.run(
        [SOWA, "serve"], env=variables, cwd=tmp_path, capture_output=True, text=True
    )
    assert result.stderr.startswith("Sowa cannot start. SOWA_DATA_DIR")
    assert len(result.stderr.splitlines()) == 1


def test_a_backup_of_the_running_app_is_restored_whole(start_sowa, world, tmp_path):
    old, new, file = start_sowa(), start_sowa(), tmp_path / "sowa.tar.gz"
    chat = old.ask(world.ferry()).done["chat_id"]
    old.post("/api/library?name=shed.txt", data="The shed key hangs behind the clock.")
    replaced = new.ask("hello").done["chat_id"]
    world.model.answer, world.model.pause = "word " * 900, 0.02
    stream = old.stream("Tell me a story")
    running = until(stream, "accepted")["chat_id"]
    changed = old.data.stat().st_mtime_ns
    assert old.command("backup", file).returncode == 0
    assert old.data.stat().st_mtime_ns == changed  # so it works from a full disk too
    stream.close()
    assert file.stat().st_mode & 0o077 == 0

    assert "Stop it first" in new.command("restore", file).stderr
    new.stop()
    (tmp_path / "cut").write_bytes(file.read_bytes()[:1000])
    assert "Nothing was restored" in new.command("restore", tmp_path / "cut").stderr
    assert new.command("restore", file).returncode == 0
    new.start()
    assert new.turns(chat) == old.turns(chat)
    assert new.turns(running)[0]["state"] == "interrupted"
    assert [path.name for path in (new.data / "uploads").iterdir()] == ["shed.txt"]
    assert any(
        replaced.encode() in path.read_bytes() for path in new.data.glob("before-*/sowa.db*")
    )


def test_a_second_sowa_leaves_the_first_ones_folder_alone(start_sowa, world):
    sowa = start_sowa()
    world.model.answer, world.model.pause = "word " * 900, 0.02
    stream = sowa.stream("Tell me a story")
    until(stream, "token")
    assert "already running" in sowa.command("serve", SOWA_PORT=str(free_port())).stderr
    (chat,) = sowa.get("/api/archive").json()["chats"]
    assert chat["turns"][0]["state"] == "running"
