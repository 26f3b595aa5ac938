PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# Stubs from this release import under every protobuf that we support; newer ones do not. It pins an old
# protobuf itself, so it gets an environment of its own.
PROTOC_VENV := .venv-protoc
GRPCIO_TOOLS := grpcio-tools==1.71.2
# torch-npu makes a plain `import torch` need our libraries, so it too is kept apart.
TORCH_VENV := .venv-torch
# For test-lowest and test-newest. micromamba brings their Pythons, and uv their packages.
UV_VENV := .venv-uv
UV := $(UV_VENV)/bin/uv --quiet --no-python-downloads
CREATE := micromamba create --yes --quiet --override-channels --channel conda-forge
INSTALL := $(UV) pip install --only-binary=:all: --no-binary=npuemu --editable '.[test]'

# Between them, these use every dependency.
QUICK_TESTS := tests/capi/test_calls.py tests/client tests/monitoring \
	tests/sharing/test_access.py tests/sharing/test_shutdown.py tests/wire \
	tests/cli/test_serve_and_ops.py::test_ops_lists_signatures_and_types \
	tests/cli/test_serve_and_ops.py::test_serve_reads_the_environment_and_stops_cleanly \
	tests/sanitizer/test_stacks.py::test_ctypes_gives_pythons_lines \
	tests/cli/test_run.py::test_what_it_prints_reads_back \
	tests/cli/test_run.py::test_a_long_transfer_shows_progress_on_a_terminal \
	tests/simulation/test_simulate.py::test_a_tenants_name_stays_text
QUICK_OPERATOR_TESTS := tests/operators/test_ops.py::test_ops_gives_the_outputs_their_types_and_shapes \
	tests/operators/test_edges.py::test_a_view_is_compared_with_an_integer_outside_its_type \
	'tests/operators/test_results.py::test_special_values[PowTensorScalar]'

# The baselines: the latest release, which the checkout must stay compatible with.
RELEASED_IMAGE := protos/released/image.binpb.gz
RELEASED_LOCK := protos/released/operators.lock.gz
RELEASED_PACKAGES := tests/compatibility/release.tar.xz

# The tests start many short-lived processes, which are several times slower without cached bytecode.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-slow test-operators test-sanitized test-lowest test-newest test-image test-fleet test-manifests test-llama test-torch test-opinfo bench bench-sharing bench-edges lint generate baselines with-torch clean

demo: $(VENV)/.has-test
	$(BIN)/python examples/demo.py

# Three workers keep two cores busy, since tests often wait for a process to start.
test: $(VENV)/.has-test
	$(BIN)/pytest --numprocesses=3 --dist=worksteal -m "not slow and not exhaustive" $(PYTEST_ARGS)

test-slow: $(VENV)/.has-test
	$(BIN)/pytest --numprocesses=2 --dist=worksteal -m "slow or exhaustive" $(PYTEST_ARGS)

test-operators: $(VENV)/.has-test with-torch
	TEST_OPERATORS="$${TEST_OPERATORS:-*}" $(BIN)/pytest --numprocesses=2 --dist=worksteal tests/operators $(PYTEST_ARGS)

test-sanitized: $(VENV)/.has-test
	TEST_OPERATORS="$${TEST_OPERATORS:-*}" $(BIN)/pytest --numprocesses=2 --dist=worksteal --sanitize tests/operators $(PYTEST_ARGS)

# The operators' references need PyTorch, so those tests run in the usual environment, and only their server does not.
test-lowest test-newest: test-%: .venv-%/.ready $(VENV)/.has-test with-torch
	.venv-$*/bin/python --version
	.venv-$*/bin/pytest --numprocesses=2 --dist=worksteal -o cache_dir=.venv-$*/cache $(QUICK_TESTS) $(PYTEST_ARGS)
	TEST_OPERATORS='*' $(BIN)/pytest --numprocesses=2 --dist=worksteal -o cache_dir=.venv-$*/cache \
		--server-python=$(CURDIR)/.venv-$*/bin/python $(QUICK_OPERATOR_TESTS) $(PYTEST_ARGS)

# Each needs programs of its own, which docs/deployment.md lists.
test-image test-fleet test-manifests: test-%: $(VENV)/.has-test
	$(BIN)/pytest tests/deployment/test_$*.py $(PYTEST_ARGS)

test-llama: $(VENV)/.has-test
	$(BIN)/pytest --capture=no tests/llama $(PYTEST_ARGS)

test-torch: $(VENV)/.has-test $(TORCH_VENV)/.ready
	TEST_NPUEMU=$(abspath $(BIN))/npuemu $(BIN)/npuemu exec --devices=2 --memory=6GiB -- \
		$(TORCH_VENV)/bin/pytest tests/torch_npu $(PYTEST_ARGS)

test-opinfo: $(VENV)/.has-test $(TORCH_VENV)/.ready
	$(BIN)/npuemu exec --memory=4GiB -- $(TORCH_VENV)/bin/python tests/torch_npu/opinfo $(OPINFO_ARGS)

bench: $(VENV)/.has-bench with-torch $(TORCH_VENV)/.ready
	$(BIN)/python -m benchmarks.speed $(BENCH_ARGS)

bench-sharing: $(VENV)/.has-bench
	$(BIN)/python -m benchmarks.sharing

bench-edges: $(VENV)/.has-test $(VENV)/.has-bench
	PYTHONPATH=tests $(BIN)/python -m benchmarks.edges $(BENCH_ARGS)

lint: $(VENV)/.has-test $(VENV)/.has-lint $(PROTOC_VENV)/.ready
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	folder=$$(mktemp -d) && CC='cc -Wall -Wextra -Wshadow -Werror' $(BIN)/npuemu toolkit $$folder >/dev/null && rm -r $$folder
	$(BIN)/buf lint protos
	$(BIN)/buf breaking protos --against $(RELEASED_IMAGE)
	$(BIN)/python -m npuemu_server.codegen $(PROTOC_VENV)/bin/python --check

generate: $(VENV)/.has-lint $(PROTOC_VENV)/.ready
	$(BIN)/python -m npuemu_server.codegen $(PROTOC_VENV)/bin/python

# Makes HEAD the release that later changes are compared with, once it has passed against the one before.
baselines: lint test-slow test-operators
	@test -z "$$(git status --porcelain)" || { echo "Commit first: the baselines are taken from HEAD." >&2; exit 1; }
	$(BIN)/pytest tests/compatibility
	$(BIN)/buf build protos --exclude-source-info --output $(RELEASED_IMAGE)
	gzip -9 --no-name < protos/operators.lock > $(RELEASED_LOCK)
	git -c tar.tar.xz.command='xz -9e' archive --format=tar.xz --output=$(RELEASED_PACKAGES) HEAD \
		$(wildcard client common server) docs/errors.md

# With PyTorch installed, `make test` also compares with it.
with-torch: $(BIN)/python
	$(BIN)/pip install --quiet --no-compile torch==2.13.0

clean:
	rm -rf $(VENV) $(PROTOC_VENV) $(TORCH_VENV) $(UV_VENV) .venv-lowest .venv-newest dist

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-%: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --no-compile --editable '.[$*]'
	@touch $@

# The wheel carries headers under the vendor's own licence. Nothing needs them, so they are deleted unread.
$(TORCH_VENV)/.ready: tests/torch_npu/requirements.txt
	$(PYTHON) -m venv $(TORCH_VENV)
	$(TORCH_VENV)/bin/pip install --quiet --no-compile --requirement $<
	rm -r --force $(TORCH_VENV)/lib/python*/site-packages/torch_npu/include
	@touch $@

$(PROTOC_VENV)/.ready: Makefile
	$(PYTHON) -m venv $(PROTOC_VENV)
	$(PROTOC_VENV)/bin/pip install --quiet $(GRPCIO_TOOLS)
	@touch $@

$(UV_VENV)/.ready:
	$(PYTHON) -m venv $(UV_VENV)
	$(UV_VENV)/bin/pip install --quiet 'uv>=0.13'
	@touch $@

.venv-lowest/.ready: pyproject.toml Makefile $(UV_VENV)/.ready
	rm -rf $(@D)
	$(CREATE) --prefix $(CURDIR)/$(@D) python=3.11.0
	$(INSTALL) --python $(@D)/bin/python --resolution=lowest-direct
	@touch $@

# A new Python is taken as soon as every dependency has a wheel for it.
.venv-newest/.ready: pyproject.toml Makefile $(UV_VENV)/.ready
	rm -rf $(@D)
	for too_new in $$(seq 16 99); do \
		$(UV) pip compile --only-binary=:all: --extra=test --python-version=3.$$too_new pyproject.toml >/dev/null 2>&1 || break; \
	done; \
	$(CREATE) --prefix $(CURDIR)/$(@D) "python>=3.15,<3.$$too_new.0a0"
	$(INSTALL) --python $(@D)/bin/python
	@touch $@
