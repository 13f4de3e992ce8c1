PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
INSTALL ?= $(BIN)/python -m pip install -q
PYTEST := $(BIN)/pytest --dist worksteal --durations 10
# Tests start many processes, and each would compile the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-all lint format messages pins

run: .venv/installed
	$(BIN)/python manage.py serve --host $(HOST) --port $(PORT)

test: .venv/installed-dev
	$(PYTEST) -n 2 -m "not slow"

# The slow tests spend much of their time waiting, so they get more workers than cores. The longest come
# first, and dealing tests one at a time keeps any of those from being left until the end.
test-all: .venv/installed-dev
	$(PYTEST) -n 4 -m slow --dist load --maxschedchunk 1
	$(BIN)/python -m tests.support.postgres $(PYTEST) -n 2 -m database

lint: export WORDHUB_DATA := .venv/lint-data
lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python manage.py makemigrations --check --dry-run
	npm run lint

format: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check --fix
	$(BIN)/ruff format
	npm run format

# Needs gettext. The compiled catalogues are committed, so that running the hub does not.
messages: .venv/installed
	for domain in django djangojs; do \
		$(BIN)/python manage.py makemessages -l ko -d $$domain --no-location --no-wrap --no-obsolete \
			-i tests -i node_modules -i benchmarks -i fitting || exit; \
	done
	$(BIN)/python manage.py compilemessages -i .venv -i node_modules

pins: .venv/installed-dev
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml -o requirements.txt
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --extra dev -c requirements.txt -o requirements-dev.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: requirements.txt | $(BIN)/python
	$(INSTALL) -r requirements.txt
	touch $@

.venv/installed-dev: requirements-dev.txt | $(BIN)/python
	$(INSTALL) -r requirements-dev.txt
	touch $@ .venv/installed

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
