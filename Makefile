PYTHON ?= python3
BIN := .venv/bin
# uv does not read pip's configuration.
MIRROR = $(or $(PIP_INDEX_URL),$(shell $(BIN)/pip config get global.index-url 2>/dev/null))

.PHONY: run test test-all install lint platforms bench weights constraints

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

# Every dependency must have a wheel for each machine and Python that the README names.
platforms: install
	@for platform in x86_64-manylinux_2_28 aarch64-manylinux_2_28 aarch64-apple-darwin x86_64-apple-darwin; do \
		for python in 3.11 3.12 3.13 3.14; do \
			echo $$platform $$python; \
			MACOSX_DEPLOYMENT_TARGET=15.0 $(BIN)/uv pip compile $(addprefix --default-index ,$(MIRROR)) --quiet \
				--only-binary :all: --python-platform $$platform --python-version $$python --extra dev \
				--constraint constraints.txt pyproject.toml >/dev/null || exit 1; \
		done; \
	done

bench: install
	$(BIN)/python -m benchmarks $(ARGS)

weights: install
	$(BIN)/python -m benchmarks.reading --fit $(ARGS)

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
