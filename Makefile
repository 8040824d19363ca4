PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check -c deploy/constraints.txt -e

.PHONY: demo test lint bench faults client

demo: .venv/.sayso
	@$(BIN)/sayso demo

test: .venv/.dev
	$(BIN)/pytest -n auto --maxprocesses 4

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

client: .venv/.dev
	$(BIN)/python -m sayso.api.stubs
	$(BIN)/ruff check --quiet --select I --fix bot/sayso/client
	$(BIN)/ruff format --quiet bot/sayso/client

bench: .venv/.dev .venv/.bench
	$(BIN)/python -m tests.bench.cycle
	$(BIN)/python -m tests.bench.history $(ASKS)
	$(BIN)/python -m tests.bench.crowd
	$(BIN)/python -m tests.bench.bots
	$(BIN)/python -m tests.bench.agents

faults: .venv/.dev
	$(BIN)/python -m tests.faults.run

.venv/.sayso: pyproject.toml deploy/constraints.txt
	@echo "Installing Sayso into .venv ..."
	@$(PYTHON) -m venv .venv
	@$(INSTALL) .
	@touch $@

.venv/.dev .venv/.bench: .venv/.%: .venv/.sayso
	$(INSTALL) '.[$*]'
	@touch $@
