# Each target works on a fresh clone with Python 3.10+, gcc and g++, and installs into .venv.

PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint benchmark clean

demo: .venv/installed
	$(BIN)/grader grade

test: lint
	$(BIN)/pytest -n auto

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

benchmark: .venv/installed
	$(BIN)/python -m benchmarks.speed

clean:
	rm -rf .venv .hypothesis .mypy_cache .pytest_cache .ruff_cache dist

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	$(BIN)/python -m compileall -q grader reference specs
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/installed

$(BIN)/pip:
	sh grader/export/templates/make-venv.sh '$(PYTHON)' .venv
