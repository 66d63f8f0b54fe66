PYTHON ?= python3
BIN := .venv/bin
BENCH_PYTHON ?= $(shell command -v python3.14 python3.13 python3.12 python3 | head -n 1)

.PHONY: all test lint bench clean

all: .venv/ready
	$(BIN)/dicepress build

test: .venv/ready
	$(BIN)/pytest -q -n auto

lint: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@
