PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test check bench screenshots

run: .venv/.run
	$(BIN)/dicehall $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

check: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/pip install -q -c constraints.txt -e ".[dev,bench]"
	$(BIN)/python -m tests.benchmarks $(ARGS)

screenshots: .venv/.dev
	$(BIN)/python -m tools.screenshots

# The stamp is made last, so whatever a failed attempt left behind is cleared by the next.
.venv/.made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	  { echo "Dicehall needs Python 3.11 or newer. Install it, then: make run PYTHON=python3.11" >&2; exit 1; }
	@$(PYTHON) -m venv --clear .venv || \
	  { echo "Python cannot make an environment. On Debian or Ubuntu: sudo apt install python3-venv" >&2; exit 1; }
	touch $@

.venv/.run: pyproject.toml constraints.txt .venv/.made
	$(BIN)/pip install -q -c constraints.txt -e .
	touch $@

.venv/.dev: pyproject.toml constraints.txt .venv/.made
	$(BIN)/pip install -q -c constraints.txt -e ".[dev]"
	touch $@
