import subprocess
import sys

from tests.support.server import DICEHALL, ROOT, Server, clean_environment, fetch, free_port


def test_a_second_server_is_refused_and_sigterm_stops_the_first_cleanly(tmp_path):
    with Server(tmp_path, "--lan") as server:
        command = [*DICEHALL, "--no-browser", "--port", str(free_port()), "--data-dir", server.data]
        second = subprocess.run(command, capture_output=True, text=True, env=clean_environment(), timeout=60)
    assert (second.returncode, "Another Dicehall server" in second.stderr) == (1, True)
    assert all(words in server.log for words in (f"Phones join at {server.url}", "█", "Stopped. Every game is saved."))
    assert "Traceback" not in server.log
    assert not (server.data / "games.sqlite3-wal").exists()


def test_the_wheel_serves_both_games_and_writes_nothing_into_the_working_directory(tmp_path):
    target = tmp_path / "installed"
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", target, ROOT], check=True)
    with Server(tmp_path, command=(sys.executable, str(target / "main.py"))) as server:
        assert b"LEMPAR DADU" in fetch(f"{server.url}/ular-tangga")
        assert b"ENERGY" in fetch(f"{server.url}/board-challenge")
        assert fetch(f"{server.url}/static/fonts/tech-700.woff2").startswith(b"wOF2")
    assert (target / "engine" / "board_challenge" / "weights.json").exists()
    assert list((tmp_path / "cwd").iterdir()) == []
