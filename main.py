"""The entry point: `dicehall` and `python main.py` are the same program."""

import sys

from ui.cli.commands import run


def main() -> None:
    if status := run(sys.argv[1:]):
        sys.exit(status)


if __name__ == "__main__":
    main()
