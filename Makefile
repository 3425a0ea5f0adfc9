# Every target sets up what it needs in $(VENV).
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PY := $(BIN)/python

.PHONY: play test test-slow lint golden gallery words rule-docs bench bench-family bench-lgpio bench-saves bench-scoreboard bench-strategy table hardware
.PHONY: boot-test boot-test-short

play: $(VENV)/.has-box
	$(BIN)/farklebox sim $(ARGS)

# Many tests start a Python of their own, which is slow if it must compile every module again.
unexport PYTHONDONTWRITEBYTECODE

test: $(VENV)/.has-test
	$(PY) -m pytest -n auto -m "not slow" $(ARGS)

test-slow: $(VENV)/.has-test $(VENV)/.has-lint $(VENV)/.has-solver $(VENV)/.has-hardware $(VENV)/.has-pi-libraries
	$(PY) -m pytest -n auto -m slow $(ARGS)

lint: $(VENV)/.has-lint $(VENV)/.has-solver $(VENV)/.has-hardware
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

golden: $(VENV)/.has-test
	$(PY) -m tests.ui.gallery

words: $(VENV)/.has-test
	cd device && $(abspath $(PY)) -m tools.catalogues $(CODE)

gallery: $(VENV)/.has-test
	PYTHONPATH=device $(PY) -m tests.locale.gallery $(CODE)

rule-docs: $(VENV)/.has-test
	$(PY) -m tests.rules.pages

bench: $(VENV)/.has-test
	$(PY) -m tests.bench.speed $(ARGS)

bench-family: $(VENV)/.has-test
	$(PY) -m tests.bench.family

bench-lgpio: $(VENV)/.has-test $(VENV)/.has-pi-libraries
	$(PY) -m tests.lgpio.figures $(ARGS)

bench-saves: $(VENV)/.has-test
	$(PY) -m tests.bench.saves $(ARGS)

bench-scoreboard: $(VENV)/.has-test
	$(PY) -m tests.bench.scoreboard $(ARGS)

bench-strategy: $(VENV)/.has-solver
	$(PY) -m tests.bench.strategy $(ARGS)

table: $(VENV)/.has-solver
	$(PY) -m farklebox.strategy.solver $(ARGS)

hardware: $(VENV)/.has-hardware
	$(PY) -m hardware.build $(ARGS)

boot-test: $(VENV)/.has-test
	$(PY) -m pytest --verbose tests/boot $(ARGS)

boot-test-short: $(VENV)/.has-test
	$(PY) -m pytest --verbose tests/boot/test_play.py $(ARGS)

$(VENV)/.has-box: pyproject.toml
	test -d $(BIN) || $(PYTHON) -m venv $(VENV)
	$(PY) -m pip install --quiet --editable . $(PINS)
	touch $@

$(VENV)/.has-%: $(VENV)/.has-box
	$(PY) -m pip install --quiet --editable ".[$*]" $(PINS)
	touch $@
