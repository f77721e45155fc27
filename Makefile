PYTHON ?= python3
BIN := .venv/bin
# uv does not read pip's configuration.
MIRROR = $(or $(PIP_INDEX_URL),$(shell $(BIN)/pip config get global.index-url 2>/dev/null))

.PHONY: run test test-all install lint bench constraints

run: install
	$(BIN)/portal up $(ARGS)

test: install
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile -m "not trino" $(ARGS)

test-all: install
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile $(ARGS)

install: .venv/installed

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -W ignore::RuntimeWarning manage.py makemigrations --check --dry-run

bench: install
	$(BIN)/python -m benchmarks $(ARGS)

# Pins the newest versions that pyproject.toml allows.
constraints: install
	$(BIN)/uv pip compile --quiet --upgrade --universal --python-version 3.11 --extra dev --no-header \
		--no-annotate pyproject.toml --output-file constraints.txt

.venv/installed: pyproject.toml constraints.txt $(wildcard portal/locale/*/LC_MESSAGES/*.po) | $(BIN)/uv
	@$(BIN)/uv pip install $(addprefix --default-index ,$(MIRROR)) --python $(BIN)/python --constraint constraints.txt \
		--compile-bytecode --reinstall-package stateful-analytics --editable ".[dev]"
	@$(BIN)/python -m compileall -q analytics knowledge portal sessions_store
	@touch $@

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet uv
