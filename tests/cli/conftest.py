import pytest

from ui.cli.commands import run


@pytest.fixture
def dicehall(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DICEHALL_DATA_DIR", str(tmp_path / "data"))

    def call(*arguments):
        try:
            status = run([str(argument) for argument in arguments])
        except SystemExit as exit:
            status = exit.code
        return status, *capsys.readouterr()

    return call
