# Each target sets up .venv first, when it is missing or the dependencies have changed.
PYTHON ?= python3
BIN := .venv/bin
# pip would compile every library's own tests too, on one core.
INSTALL := $(BIN)/pip install --quiet --no-compile --constraint constraints.txt --editable
# `make INSTALLER=uv` takes a third of the time, but uv does not read pip's settings, such as a company's mirror.
ifeq ($(INSTALLER),uv)
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt uv && \
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt --editable
endif
COMPILE := $(BIN)/python -W ignore -m compileall -qq -j 0 -x /tests/ pipeline .venv/lib
LOWEST := build/lowest
LOWEST_INSTALL := $(BIN)/uv pip install --quiet --compile-bytecode --python $(LOWEST)

.PHONY: run test test-lowest lint benchmark

run: .venv/product
	$(BIN)/jobtitles run

# Each worker has one core, and numpy's idle threads would spin on the other's.
test: .venv/dev
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist worksteal

# The tests again, on the oldest release of each dependency that pyproject.toml allows.
# import-linter is left out, because it would bring a newer rich.
test-lowest: | $(BIN)/python
	$(BIN)/pip install --quiet uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(LOWEST_INSTALL) --editable '.[dask,database]' --resolution lowest-direct
	echo import-linter | $(LOWEST_INSTALL) --editable '.[dev]' --excludes -
	$(LOWEST)/bin/pytest --numprocesses 2

lint: .venv/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: .venv/product
	$(BIN)/python -m benchmarks $(TITLES)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/product: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	-$(COMPILE)
	touch $@

.venv/dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[dev]'
	-$(COMPILE)
	touch $@ .venv/product
