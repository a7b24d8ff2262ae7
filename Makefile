# `make play` and `make test` need only Python 3.11+, Node 20.19+ or 22.12+, make and git.
PYTHON ?= python3
BIN := .venv/bin
PAGE := src/splashbox/server/page/index.html
MODULES := web/node_modules/.package-lock.json
INSTALL := $(if $(shell command -v uv),uv pip install --quiet --compile-bytecode --python $(BIN)/python,$(BIN)/python -m pip install --quiet)
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal
VITEST := npm --prefix web run --silent test

.PHONY: play test check lint page schema dev

play: .venv/play-installed page
	$(BIN)/splashbox play $(ARGS)

test: dev page
	$(BIN)/python -m tests.programs
	$(if $(ARGS),,$(VITEST))
	$(PYTEST) $(ARGS)

# For use before every commit.
check: lint page
	$(VITEST)
	$(PYTEST) -m "not (browser or postgres or packaging or slow)"

lint: dev schema
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm --prefix web run --silent lint

dev: .venv/dev-installed

page: $(PAGE)

# The page's types come from the server's OpenAPI schema.
schema: dev $(MODULES)
	$(BIN)/python -m splashbox.server.openapi > web/openapi.json
	npm --prefix web run --silent schema

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Splashbox needs Python 3.11 or newer. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/play-installed: pyproject.toml | $(BIN)/python
	@echo "Installing Splashbox into .venv; the first time takes a minute."
	$(INSTALL) --editable .
	@touch $@

.venv/dev-installed: pyproject.toml | $(BIN)/python
	@echo "Installing Splashbox and its development tools into .venv."
	$(INSTALL) --editable '.[dev]'
	@touch .venv/play-installed $@

$(MODULES): web/package-lock.json
	@command -v npm >/dev/null || { echo "Building the page needs Node.js 20.19+ or 22.12+: https://nodejs.org"; exit 1; }
	npm --prefix web ci
	@touch $@

$(PAGE): $(MODULES) $(wildcard web/index.html web/*.ts) $(shell find web/src web/public ! -name schema.ts 2>/dev/null)
	npm --prefix web run --silent build
