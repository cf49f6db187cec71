PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --prefer-binary --constraint constraints.txt

.PHONY: run test browser safari site site-test wasm lint scripts wheel pins hosting bench

run: .venv/app-installed
	$(BIN)/fleetfinder app

test: .venv/dev-installed
	$(BIN)/pytest --numprocesses 2 --ignore tests/browser --ignore tests/safari --ignore tests/wasm

browser: .venv/dev-installed
	$(BIN)/pytest tests/browser --ignore tests/browser/site

safari: .venv/dev-installed node_modules/installed
	$(BIN)/pytest tests/safari

site: .venv/dev-installed node_modules/installed build/wheels build/kernels
	$(BIN)/python -m fleetfinder.hosts.browser.building

wasm: .venv/dev-installed node_modules/installed build/wheels build/kernels
	$(BIN)/pytest tests/wasm

site-test: site
	$(BIN)/pytest tests/browser/site

lint: .venv/dev-installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

scripts: node_modules/installed
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc
	node --test tests/static/*.test.js

wheel: .venv/dev-installed
	bash tests/install/check_wheel.sh

pins: .venv/dev-installed
	bash tests/install/check_pins.sh

hosting: .venv/dev-installed
	$(BIN)/python -m tests.hosting.check

bench: site
	$(BIN)/python -m benchmarks $(ARGS)

node_modules/installed: package.json
	@command -v npm > /dev/null || { echo "This needs Node.js 20 or later. On Debian or Ubuntu: sudo apt install npm"; exit 1; }
	npm install --silent --no-package-lock --no-audit --no-fund
	touch $@

build/wheels: fleetfinder/hosts/browser/wheels.txt | $(BIN)/python
	rm -rf $@
	$(BIN)/python -m pip download --quiet --disable-pip-version-check --no-deps --only-binary :all: \
		--platform pyemscripten_2026_0_wasm32 --python-version 3.14 --requirement $< --dest $@.part
	mv $@.part $@

build/kernels: $(shell find gameboard heatmap solitaire -name '*.py' -o -name '*.c') | .venv/dev-installed
	$(BIN)/python -m fleetfinder.hosts.browser.kernels $@.part
	rm -rf $@
	mv $@.part $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/app-installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[pictures]'
	touch $@

.venv/dev-installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	touch $@ .venv/app-installed
