# Needs only make and Python 3.11 to 3.13. Pass options with ARGS: make run ARGS="--port 9000"

PYTHON ?= python3
TORCH ?= torch==2.13.0
BIN := .venv/bin
SYNC := $(BIN)/uv sync --frozen --inexact --system-certs --python $(BIN)/python

# The tests start many processes, and with this each would compile much of what it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: compiled run test test-scaled lint bench chaos vendor

run: .venv/.run-ready
	@exec $(BIN)/trapwise up $(ARGS)

test: compiled
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder $(ARGS)

test-scaled: compiled
	$(BIN)/python -m tests.scaled $(ARGS)

lint: .venv/.dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

bench: .venv/.dev-ready
	$(BIN)/python -m bench $(ARGS)

chaos: .venv/.dev-ready
	$(BIN)/python -m chaos $(ARGS)

vendor:
	$(PYTHON) scripts/vendor.py

# The sandbox can't write bytecode, so each of its processes would compile all that it imports.
compiled: .venv/.dev-ready
	@$(BIN)/python -m compileall -q course dungeons dwmb grading lantern

$(BIN)/uv:
	$(PYTHON) scripts/bootstrap.py

.venv/.run-ready: uv.lock | $(BIN)/uv
	$(SYNC) --no-dev --compile-bytecode
	@touch $@

# The tests import little of these packages' code, so Python compiles that as it goes.
.venv/.dev-ready: uv.lock | .venv/.run-ready
	$(SYNC) --all-extras
	$(BIN)/python -m pip install --quiet --no-compile $(TORCH)
	@touch $@
