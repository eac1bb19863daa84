PYTHON ?= python3
BIN := .venv/bin

.PHONY: report test test-slow lint sample benchmark simulate constraints

report: .venv/installed
	$(BIN)/marksheet build examples/screening.yaml --out reports/latest

test: .venv/installed
	$(BIN)/pytest --numprocesses auto -m "not slow"

# Browsers, PDFs, Spark, simulations, recipes and whole commands.
test-slow: .venv/installed
	$(BIN)/pytest --numprocesses auto -m slow

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# The committed sample, its picture and the schema. The picture needs pdftoppm.
sample: .venv/installed
	$(BIN)/marksheet build examples/screening.yaml --format html,pdf --quiet
	pdftoppm -png -r 90 -singlefile reports/screening.pdf docs/page-one
	$(BIN)/marksheet schema > docs/config.schema.json

# How often confidence intervals hold the truth and how wide they are, and how often findings are false.
simulate: .venv/installed
	$(BIN)/python benchmarks/simulate_intervals.py
	$(BIN)/python benchmarks/simulate_findings.py
	$(BIN)/python benchmarks/simulate_groups.py

benchmark: .venv/installed .venv-peers/installed
	$(BIN)/python benchmarks/speed.py --peers .venv-peers/bin/python
	$(BIN)/python benchmarks/features.py

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@

# Evidently needs an older pandas, so the peers get an environment of their own.
.venv-peers/installed:
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/pip install --quiet scikit-learn matplotlib pycm evidently "pandas<3"
	touch $@

# The versions that the CI recipes install: the newest that pyproject.toml allows.
constraints:
	rm -rf .venv-constraints
	$(PYTHON) -m venv .venv-constraints
	.venv-constraints/bin/pip install --quiet .
	{ echo "# The versions that CI installs Marksheet with."; .venv-constraints/bin/pip freeze --exclude marksheet \
	  | awk -F == '{ name = tolower($$1); gsub(/[._]/, "-", name); print name "==" $$2 }'; } >templates/ci/constraints.txt
	rm -rf .venv-constraints
