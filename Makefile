PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

# Without cached bytecode, each process that a test starts would compile the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install run test lint duel fit armies bench soak soak-cluster pictures

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(PIP) -e '.[demo,test]'
	touch $@

.venv/installed-peers: .venv/installed
	$(PIP) -e '.[bench]'
	touch $@

run: install
	@$(BIN)/python bot.py

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test: lint
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

duel: install
	$(BIN)/python -m tools.duel $(ARGS)

fit: install
	$(BIN)/python -m tools.fit $(ARGS)

armies: install
	$(BIN)/python -m tools.army_search $(ARGS)

bench: .venv/installed-peers
	$(BIN)/python -m benchmarks $(ARGS)

soak: install
	$(BIN)/python -m tools.soaks.matches $(ARGS)

soak-cluster: install
	$(BIN)/python -m tools.soaks.cluster $(ARGS)

pictures: install
	$(BIN)/python -m tools.picture_maker docs/pictures
