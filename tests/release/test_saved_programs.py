"""A program that `torch.export` saved with 0.1.0 calls the operators with that release's arguments."""

import pytest
import torch
from harness import assert_same
from samples import gated, mesa_token

from generated import dispatcher as ops

RELEASED = """
    Tensor q, Tensor k, Tensor v, Tensor? g, Tensor? beta, Tensor? A_log, Tensor? dt_bias,
    Tensor{0}? first, Tensor{1}? first_z, Tensor{2}? first_kk, Tensor? lamb,
    str rule, float scale, bool normalize, float eps, bool l2norm, int beta_range, Tensor? cu_seqlens,
    Tensor? state_indices, bool final_state, int? chunk_size, bool head_first, bool state_v_first, bool padded,
    int iterations, float tolerance, bool report, bool batch_invariant, str? cp_group, Tensor? cp_bounds
"""
PLAIN, POOLED = RELEASED.format("", "", ""), RELEASED.format("(a0!)", "(a1!)", "(a2!)")
SCHEMAS = {
    "infer": f"(str form, {PLAIN}) -> Tensor[]",
    "train": f"({PLAIN}) -> Tensor[]",
    "infer_in_pools": f"(str form, {POOLED}) -> (Tensor, Tensor, Tensor, Tensor)",
    "moves": "(Tensor pool) -> Tensor",
}


def released(**given):
    """The positional arguments of `train`, with zeros and None for the rest."""
    blank = {"bool": False, "int": 0, "float": 0.0}
    return [given.get(name, blank.get(kind)) for kind, name in map(str.split, PLAIN.split(","))]


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_schemas_extend_the_released_ones(name):
    old = torch._C.parse_schema(f"lingen::{name}{SCHEMAS[name]}")
    assert getattr(torch.ops.lingen, name).default._schema.is_backward_compatible_with(old)


@pytest.mark.parametrize(
    ("form", "function"), [("chunk", ops.chunk_gated_delta_rule), ("recurrent", ops.fused_recurrent_gated_delta_rule)]
)
def test_inference(form, function):
    inputs = gated(T=5)
    [out] = torch.ops.lingen.infer(form, *released(**inputs, rule="delta", scale=0.5))
    assert_same(out, function(**inputs, scale=0.5)[0])


def test_the_step_of_mesanet():
    inputs = mesa_token()
    states = {"first": inputs["prev_h_kv"], "first_kk": inputs["prev_h_kk"]}
    arguments = released(**inputs, **states, rule="mesa", scale=1.0, final_state=True, iterations=3)
    out, h_kv, h_kk = torch.ops.lingen.infer("step", *arguments)
    assert_same((out, h_kk, h_kv), ops.mesa_net_decoding_one_step(**inputs, max_CG_iteration=3, cg_tol=0.0))


def test_training():
    inputs = {name: x.requires_grad_() for name, x in gated(T=5).items()}
    saved = torch.ops.lingen.train(*released(**inputs, rule="delta", scale=0.5))[0]
    eager = ops.chunk_gated_delta_rule(**inputs, scale=0.5)[0]
    assert_same(*(torch.autograd.grad(out.sum(), list(inputs.values())) for out in (saved, eager)))
