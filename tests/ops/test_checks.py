import re

import pytest
import torch
from harness import draw, head_first, indices, normal, python

from generated import dispatcher as ops


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda: {"q": normal(70, 2, 32)}, "q has shape (70, 2, 32), expected (B, T, H, K)"),
        (lambda: {"k": normal(1, 70, 2, 16)}, "k has shape (1, 70, 2, 16), expected (1, 70, 2, 32) = (B, T, H, K)"),
        (lambda: {"v": normal(1, 70, 3, 24)}, "v has 3 heads, expected a multiple of the 2 heads of q"),
        (lambda: {"v": normal(1, 70, 2, 257)}, "v has heads of width 257, expected 1 to 256"),
        (lambda: {"v": normal(1, 70, 2, 24).half()}, "v has dtype torch.float16, expected torch.float32"),
        (lambda: {"q": normal(1, 70, 2, 32).double()}, "q has dtype torch.float64"),
        (lambda: {"g": normal(1, 70, 2).to("meta")}, "g is on meta"),
        (lambda: {"beta": normal(1, 70)}, "beta has shape (1, 70), expected (1, 70, 2) = (B, T, HV)"),
        (lambda: {"beta": None}, "beta is None, expected a tensor"),
        (
            lambda: {"initial_state": normal(1, 2, 24, 32)},
            "initial_state has shape (1, 2, 24, 32), expected (1, 2, 32, 24)",
        ),
        (lambda: {"chunk_size": 48}, "chunk_size is 48, expected one of (16, 32, 64)"),
        (lambda: {"scale": "1"}, "scale is '1'"),
        (lambda: {"cu_seqlens": [0, 70]}, "cu_seqlens is a list"),
        (lambda: {"cu_seqlens": normal(2)}, "cu_seqlens has dtype torch.float32"),
        (lambda: {"cu_seqlens": indices([0])}, "cu_seqlens has length 1"),
        (lambda: draw("g beta", B=2) | {"cu_seqlens": indices([0, 70])}, "expected 1 with cu_seqlens"),
        (lambda: {"allow_neg_eigval": True}, "allow_neg_eigval needs use_beta_sigmoid_in_kernel"),
        (lambda: {"use_gate_in_kernel": True}, "A_log is None"),
        (lambda: {"state_indices": indices([0])}, "initial_state is None, expected the pool"),
        (lambda: {"state_indices": indices([0, 1])}, "state_indices has shape (2,), expected (1) = (N)"),
        (
            lambda: {"state_indices": indices([0]), "initial_state": normal(1, 2, 32, 24).expand(3, -1, -1, -1)},
            "initial_state is a broadcast view",
        ),
        (
            lambda: {"state_indices": indices([0]), "initial_state": normal(1, 2, 32, 24).requires_grad_()},
            "state_indices updates the pool in place and has no backward",
        ),
        (lambda: {"cp_context": object()}, "cp_context is not supported"),
        (lambda: {"return_intermediate_states": True}, "return_intermediate_states is not supported"),
        (lambda: {"head_first": True}, "head_first is not supported"),
    ],
)
def test_an_error_names_the_argument(change, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        ops.chunk_gated_delta_rule(**draw("g beta", H=2) | change())


def test_unsupported_arguments_are_named():
    inputs = draw("g beta", T=2)
    with pytest.raises(TypeError, match="use_magic"):
        ops.chunk_gated_delta_rule(**inputs, use_magic=True)
    with pytest.raises(ValueError, match="gk is not supported"):
        ops.fused_recurrent_gated_delta_rule(**inputs, gk=inputs["k"])


def test_hints_change_nothing():
    inputs = draw("g beta", T=5)
    hints = {"cu_seqlens_cpu": torch.tensor([0, 5]), "disable_recompute": True, "use_graph": True, "head_first": False}
    assert torch.equal(ops.chunk_gated_delta_rule(**inputs, **hints)[0], ops.chunk_gated_delta_rule(**inputs)[0])


def test_head_first_errors_use_its_axes():
    q, k, v, beta = head_first(draw("beta")).values()
    with pytest.raises(ValueError, match=re.escape("beta has shape (1, 70, 1), expected (1, 1, 70) = (B, H, L)")):
        ops.delta_chunk(q, k, v, beta.mT)
    with pytest.raises(ValueError, match="initial_normalizer is given, but normalize is False"):
        ops.linear_recurrent(q, k, v, initial_normalizer=normal(1, 1, 32))


def test_the_import_is_light_and_cpu_tensors_are_pointed_to_the_interpreter():
    done = python(
        "-c",
        """
import sys, torch, generated.dispatcher as ops
assert not [name for name in sys.modules if name.startswith(("jinja2", "gen.tune", "gen.bench"))]
assert not torch.cuda.is_initialized() and not sys.modules["gen.runtime.launch"].load.cache_info().currsize
ops.linear_chunk(*torch.ones(3, 1, 1, 4, 16))
""",
    )
    assert "ValueError: q is on cpu" in done.stderr and "TRITON_INTERPRET=1" in done.stderr
