PYTHON ?= python3
VENV := .venv/bin/python

.PHONY: demo test test-all sanitize lint

demo: .venv/ready
	$(VENV) -m gen demo

test: .venv/ready
	$(VENV) -m pytest -q -n auto -m 'not slow'

test-all: .venv/ready
	$(VENV) -m pytest -q -n auto

# Needs a GPU. Without PyTorch's cache every tensor is an allocation of its own, whose ends the tool can see.
sanitize: .venv/ready
	PYTORCH_NO_CUDA_MEMORY_CACHING=1 compute-sanitizer --error-exitcode 1 $(VENV) -m pytest -q -k 'full_width or outside and not wheel'

lint: .venv/ready
	$(VENV) -m ruff check .
	$(VENV) -m mypy
	$(VENV) -m gen build --check

$(VENV):
	$(PYTHON) -m venv .venv

# A torch that $(PYTHON) already has is shared through a .pth file, whether or not that Python is a venv itself.
.venv/ready: pyproject.toml | $(VENV)
	$(PYTHON) -c 'import importlib.util as u, pathlib; s = u.find_spec("torch"); s and print(pathlib.Path(s.origin).parents[1])' \
		> "$$($(VENV) -c 'import sysconfig; print(sysconfig.get_path("purelib"))')/torch-of-the-host.pth"
	$(VENV) -c 'import torch' 2> /dev/null || $(VENV) -m pip install -q torch==2.13.0
	$(VENV) -m pip install -q -e '.[dev]'
	touch $@
