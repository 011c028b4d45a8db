PYTHON ?= python3
BIN := .venv/bin
UV := $(shell command -v uv || echo .tools/uv/bin/uv)
AXE := .tools/node_modules/axe-core/axe.min.js
LLAMA := $(shell command -v llama-server || echo .tools/llama/bin/llama-server)
SMALL_MODEL := .tools/smollm2-135m-instruct.gguf
export RASA_TELEMETRY_ENABLED := false
# Without bytecode, each of the tests' many processes would compile the project anew.
TESTING := OPENBLAS_NUM_THREADS=1 PYTHONDONTWRITEBYTECODE=
# These plugins come with Schemathesis. No test uses them, and each worker would import them.
PYTEST := $(TESTING) $(BIN)/pytest -p no:schemathesis -p no:faker
# A file's tests share its servers, so each file stays with one worker. tests/conftest.py orders the files.
WORKERS := -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

.PHONY: help run shell demo setup test test-slow test-base test-judge test-generator lint bench lock screenshots

run: setup  ## Train if needed, then serve the widget. Pass options as ARGS="--port 8000".
	@$(BIN)/maitre serve $(ARGS)

shell: setup  ## Chat in the terminal through `rasa shell`, then rate the chat.
	@$(BIN)/maitre shell $(ARGS)

demo: setup  ## Rehearse a study on simulated guests, and write a full report from synthetic ratings.
	@$(BIN)/maitre rehearse $(ARGS)

setup: .venv/installed  ## Install the bot and the development tools in .venv.

help:  ## List these.
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-15s %s\n", $$1, $$2 }' Makefile

# The tests write the bytecode that they need, so an installation for them needn't compile the rest.
test test-slow test-base: export PYTHONDONTWRITEBYTECODE :=

test: setup $(AXE)  ## All but the slow tests. ARGS=tests/web runs all of a folder or file, and ARGS="-n 0" one process.
	$(PYTEST) $(WORKERS) $(if $(filter tests tests/% ./tests/%,$(ARGS)),,-m "not slow") $(ARGS)

test-slow: setup $(AXE)  ## The tests that `make test` leaves out.
	$(PYTEST) $(WORKERS) -m slow $(ARGS)

test-base: .venv-base/installed  ## The evaluation's tests with current pandas and no Rasa.
	$(TESTING) .venv-base/bin/pytest tests/evaluation -m "not many_studies" $(WITHOUT:%=--ignore tests/evaluation/%) $(ARGS)

test-judge: .venv-judge/installed  ## The tests that run a real FLAN-T5 and DistilGPT2. It installs PyTorch.
	MAITRE_NEED_JUDGE=1 OMP_NUM_THREADS=1 $(TESTING) \
		.venv-judge/bin/pytest tests/evaluation/metrics/asked/test_real_models.py $(ARGS)

test-generator: setup $(LLAMA) $(SMALL_MODEL)  ## The tests that run a real SmolLM2 behind llama-server.
	MAITRE_LLAMA_SERVER=$(LLAMA) MAITRE_SMALL_MODEL=$(SMALL_MODEL) \
		$(PYTEST) tests/responders/generation/test_real_model.py $(ARGS)

lint: setup  ## ruff, mypy and import-linter.
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: setup  ## Measure speed against stock Rasa, on a quiet machine. ARGS="turns" picks parts, and ARGS=--help lists them.
	@$(BIN)/python -m benchmarks.speed $(ARGS)

screenshots: setup  ## Remake the pictures in docs/images.
	$(BIN)/python -m scripts.screenshots

lock: setup  ## Rewrite requirements/ from pyproject.toml.
	$(UV) pip compile -q pyproject.toml --extra bot --extra cluster --group dev --universal --python-version 3.10 \
		--no-header --no-annotate -o requirements/bot.txt
	$(UV) pip compile -q pyproject.toml --extra cluster --group test --group notebook --python-version 3.11 \
		--no-header --no-annotate -o requirements/base.txt

# Without npm, the accessibility tests skip.
$(AXE):
	-npm install --silent --prefix .tools --no-package-lock --ignore-scripts axe-core@4.14.1

.tools/llama/bin/llama-server:
	@command -v micromamba > /dev/null || { echo "Put llama-server on PATH, or install micromamba to fetch it."; exit 1; }
	micromamba create --yes --quiet --prefix "$(CURDIR)/.tools/llama" --override-channels -c conda-forge "llama.cpp=*=cpu*"

$(SMALL_MODEL): scripts/small_model.py | setup
	@mkdir -p .tools
	$(UV) run --quiet --no-project --isolated --python $(BIN)/python --with gguf==0.19.0 --with huggingface-hub \
		python scripts/small_model.py $@

.venv/installed: requirements/bot.txt pyproject.toml
	@$(PYTHON) scripts/install.py bot
	@touch $@

.venv-base/installed: requirements/base.txt pyproject.toml
	@$(PYTHON) scripts/install.py base
	@touch $@

.venv-judge/installed: scripts/install.py pyproject.toml
	@$(PYTHON) scripts/install.py judge
	@touch $@
