PYTHON ?= python3
BIN := .venv/bin
RUN := $(BIN)/python -m tools.programs
# The install compiles only what the services import. The rest is compiled when first used.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install run generate lock format lint test test-aside test-chaos test-long baseline bench dist

install:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Kermesse needs Python 3.11 or later, and $(PYTHON) is not." >&2; \
		echo "Install one, then name it: make install PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -m tools.install

# Such as: make run ARGS="--host 0.0.0.0 --port 8080"
run: install
	@exec $(BIN)/kermesse up $(ARGS)

generate:
	$(BIN)/python -m tools.generate

# The fuzzers' lock holds only what the main one lacks.
# Keeps the pinned versions. To raise them: make lock ARGS=--upgrade
lock:
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--generate-hashes --custom-compile-command "make lock" --quiet -o requirements.txt $(ARGS)
	$(BIN)/uv pip compile pyproject.toml --extra fuzz --universal --python-version 3.11 \
		--constraint requirements.txt --no-annotate \
		$$(sed -n 's/^\([a-z][^=]*\)==.*/--no-emit-package \1/p' requirements.txt) \
		--generate-hashes --custom-compile-command "make lock" --quiet -o tests/fuzz/requirements.txt $(ARGS)

format: install
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	$(RUN) buf format --write proto
	$(RUN) npm run format
	$(RUN) npm exec --call 'cd ../bench/peers && biome check --write'

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(RUN) buf lint proto
	$(RUN) buf format --diff --exit-code proto
	$(BIN)/python -m tools.compatibility
	$(RUN) npm run check
	$(RUN) npm exec --call 'cd ../bench/peers && biome check'

# Chaos plays against a short move clock, so only what gives way to it runs beside it.
# The other tests wait a third of their time: three at once keep two cores busy.
test: install
	@$(MAKE) --no-print-directory --jobs 2 --old-file install test-aside test-chaos
	$(BIN)/pytest --numprocesses 3 --dist loadgroup --no-loadscope-reorder --ignore tests/chaos

test-aside: install
	@nice -n 19 $(MAKE) --no-print-directory --old-file install lint
	nice -n 19 $(RUN) npm test

test-chaos: install
	$(BIN)/pytest tests/chaos

test-long: install
	@$(PYTHON) -m tools.install fuzzers
	$(BIN)/pytest -m long $(ARGS)

# Before a release: see docs/compatibility.md.
baseline: install
	$(BIN)/python -m tools.compatibility --record

# Such as: make bench ARGS="moves --rounds 5"
bench: install
	$(BIN)/python -m bench $(ARGS)

dist: install
	$(BIN)/python -m hatchling build
