PYTHON ?= python3
VENV := .venv/bin/python
SEED ?= $(shell git rev-parse --short=12 HEAD || date +%F)
ENGINES := vllm==0.35.0 sglang==1.0.1
PARTS ?= plans draws edges models hopper calls whole_card

.PHONY: demo test test-ci test-all test-gpu test-vllm test-sglang sanitize lint

demo: .venv/ready
	$(VENV) -m gen demo

test: .venv/ready
	$(VENV) -m pytest -q -n auto -m 'not slow'

test-ci: .venv/ready
	$(VENV) -m pytest -q -n auto --slow-seed=$(SEED)

test-all: .venv/ready
	$(VENV) -m pytest -q -n auto

# Neighbouring tests share kernels, and worksteal gives them to one worker, which compiles each once.
# A broken barrier hangs, hence the limit.
test-gpu: .venv/ready
	status=0; for part in $(PARTS); do \
		case $$part in whole_card) workers=0;; *) workers=logical;; esac; \
		timeout 15m $(VENV) -m pytest -q -n $$workers --maxprocesses 16 --dist worksteal --gpu-part=$$part || status=1; \
	done; exit $$status

# Each engine pins its own torch, so it has its own environment. With no GPU, vLLM keeps Triton only if none is visible.
test-vllm test-sglang: test-%: .venv-%/ready
	$(if $(shell command -v nvidia-smi),,CUDA_VISIBLE_DEVICES=) .venv-$*/bin/python -m pytest -q tests/engines/test_$*.py

.PRECIOUS: .venv-%/ready
.venv-%/ready: pyproject.toml
	$(PYTHON) -m venv .venv-$*
	.venv-$*/bin/python -m pip install -q uv
	.venv-$*/bin/python -m uv pip install -q --prerelease=allow --excludes tests/engines/excludes.txt -e . pytest $(filter $*==%,$(ENGINES))
	touch $@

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
