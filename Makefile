# `make play` and `make test` need only Python 3.11+, Node 20.19+ or 22.12+, make and git.
PYTHON ?= python3
BIN := .venv/bin
PAGE := src/splashbox/server/page/index.html
MODULES := web/node_modules/.package-lock.json
SITE := site/service-worker.js
ENGINE := web/site/node_modules/.package-lock.json
NUMPY := web/site/wheels/downloaded
PACKED := web/site/built/catalogue.json
INSTALL := $(if $(shell command -v uv),uv pip install --quiet --compile-bytecode --python $(BIN)/python,$(BIN)/python -m pip install --quiet)
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal
VITEST := npm --prefix web run --silent test

.PHONY: play site test check lint lint-python lint-page page schema dev

play: .venv/play-installed page
	$(BIN)/splashbox play $(ARGS)

test: dev page site
	$(BIN)/python -m tests.programs
	$(if $(ARGS),,$(VITEST))
	$(PYTEST) $(ARGS)

# For use before every commit.
check: lint page
	$(VITEST)
	$(PYTEST) -m "not (browser or postgres or packaging or slow)"

# The two halves can run side by side, with `make --jobs 2 lint`.
lint: lint-python lint-page

lint-python: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-page: schema $(ENGINE)
	npm --prefix web run --silent lint
	npm --prefix web/site run --silent lint

dev: .venv/dev-installed

page: $(PAGE)

site: $(SITE)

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

%/node_modules/.package-lock.json: %/package-lock.json
	@command -v npm >/dev/null || { echo "Building the page needs Node.js 20.19+ or 22.12+: https://nodejs.org"; exit 1; }
	npm --prefix $* ci
	@touch $@

PAGE_SOURCES := $(wildcard web/index.html web/*.ts) $(shell find web/src web/public ! -name schema.ts)

$(PAGE): $(MODULES) $(PAGE_SOURCES)
	npm --prefix web run --silent build

$(NUMPY): web/site/requirements.txt | $(BIN)/python
	rm -rf $(@D)
	$(BIN)/python -m pip download --quiet --disable-pip-version-check --no-deps --only-binary :all: \
		--python-version 3.14 --platform pyemscripten_2026_0_wasm32 --requirement $< --dest $(@D)
	@touch $@

$(PACKED): $(ENGINE) $(NUMPY) $(shell find web/site/pack src/splashbox -name '*.py' -o -name '*.json*' -o -name run.js)
	@mkdir -p $(@D)
	npm --prefix web/site run --silent pack

$(SITE): $(MODULES) $(PACKED) $(PAGE_SOURCES) $(wildcard web/site/*.ts web/site/worker/* web/site/licences/*)
	npm --prefix web/site run --silent build
