import itertools

import pytest
import torch
from harness import BF16, FP16, FP32, assert_close, assert_matches, draw, every_dtype, flat, indices, normal

from generated import dispatcher as ops

# The per-token scalars, the chunked and the recurrent function, and the options that both need.
RULES = {
    "linear": ("", ops.chunk_linear_attn, ops.fused_recurrent_linear_attn, {"normalize": False}),
    "normalized": ("", ops.fused_chunk_linear_attn, ops.fused_recurrent_linear_attn, {"normalize": True}),
    "gla": ("g", ops.chunk_simple_gla, ops.fused_recurrent_simple_gla, {}),
    "delta": ("beta", ops.chunk_delta_rule, ops.fused_recurrent_delta_rule, {}),
    "gated_delta": ("g beta", ops.chunk_gated_delta_rule, ops.fused_recurrent_gated_delta_rule, {}),
}
every_rule = pytest.mark.parametrize("rule", RULES)


def draw_for(rule, **shape):
    return draw(RULES[rule][0], positive=rule == "normalized", **shape)


def state_for(rule, N, HV, K=32, V=24, v_first=False, dtype=FP32):
    kv = normal(N, HV, *((V, K) if v_first else (K, V)), dtype=dtype)
    return (kv, normal(N, 1, HV, K, dtype=dtype).abs()) if rule == "normalized" else kv


def tokens(inputs, begin, end):
    return {name: x[:, begin:end] for name, x in inputs.items()}


@every_rule
@every_dtype
def test_chunked_with_states_and_grouped_heads(rule, dtype):
    _, chunked, _, options = RULES[rule]
    inputs = draw_for(rule, H=2, HV=4, V=16, dtype=dtype) | {"initial_state": state_for(rule, 1, 4, V=16)}
    assert_matches(chunked, inputs, **options)


@every_rule
@every_dtype
def test_recurrent_with_states_and_grouped_heads(rule, dtype):
    _, _, recurrent, options = RULES[rule]
    inputs = draw_for(rule, B=2, T=3, H=2, HV=4, dtype=dtype) | {"initial_state": state_for(rule, 2, 4)}
    assert_matches(recurrent, inputs, train=False, **options)


@every_rule
def test_recurrent_is_differentiable(rule):
    _, _, recurrent, options = RULES[rule]
    assert_matches(recurrent, draw_for(rule, T=5) | {"initial_state": state_for(rule, 1, 1)}, **options)


@pytest.mark.parametrize("train", [False, True], ids=["recurrent", "chunked"])
@pytest.mark.parametrize("dtype", [BF16, FP32], ids=["bf16", "fp32"])
def test_every_activation_in_the_kernel(dtype, train):
    T, HV = 100 if train else 3, 6
    inputs = draw("", T=T, H=2, HV=HV, V=16, dtype=dtype)
    inputs |= {
        "q": 4 * inputs["q"],
        "k": 0.1 * inputs["k"],
        "g": normal(1, T, HV, dtype=dtype),
        "beta": normal(1, T, HV),
    }
    inputs |= {"A_log": normal(HV) - 2, "dt_bias": normal(HV), "initial_state": normal(1, HV, 32, 16)}
    assert_matches(
        RULES["gated_delta"][1 if train else 2],
        inputs,
        train,
        use_qk_l2norm_in_kernel=True,
        use_beta_sigmoid_in_kernel=True,
        allow_neg_eigval=True,
        use_gate_in_kernel=True,
    )


@pytest.mark.parametrize("function", [ops.chunk_simple_gla, ops.fused_recurrent_simple_gla])
def test_g_gamma(function):
    inputs = draw("", T=40, H=2) | {"g_gamma": -0.1 * normal(2).abs()}
    assert_matches(function, inputs, train=function is ops.chunk_simple_gla)


@pytest.mark.parametrize("train", [False, True])
def test_no_beta_means_one(train):
    inputs = {name: x.requires_grad_(train) for name, x in draw("", T=4).items()}
    expected, _ = ops.fused_recurrent_delta_rule(**inputs, beta=torch.ones_like(inputs["v"][..., 0]))
    assert_close(ops.fused_recurrent_gated_delta_rule(**inputs)[0], expected, FP32)


@pytest.mark.parametrize(("gated", "plain"), [("gated_delta", "delta"), ("gla", "linear")])
def test_a_zero_gate_is_no_gate(gated, plain):
    inputs = draw_for(plain)
    expected, _ = RULES[plain][1](**inputs, **RULES[plain][3])
    assert_close(RULES[gated][1](**inputs, g=torch.zeros_like(inputs["v"][..., 0]))[0], expected, FP32)


@every_rule
def test_a_packed_batch_is_its_sequences_apart(rule):
    _, chunked, _, options = RULES[rule]
    bounds = [0, 0, 1, 65, 65, 100, 100]
    inputs = draw_for(rule, T=100)
    inputs["v"][0, 70] = inputs["k"][0, 70] = float("nan")  # stays in its own sequence
    out, state = chunked(**inputs, **options, cu_seqlens=indices(bounds), output_final_state=True)
    for n, (begin, end) in enumerate(itertools.pairwise(bounds)):
        if not begin <= 70 < end:
            alone, alone_state = chunked(**tokens(inputs, begin, end), **options, output_final_state=True)
            assert_close(out[:, begin:end], alone, FP32)
            for x, y in zip(flat(state), flat(alone_state), strict=True):
                assert_close(x[n : n + 1], y, FP32)


@every_rule
def test_prefill_then_decoding_is_one_long_call(rule):
    _, chunked, recurrent, options = RULES[rule]
    inputs, options = draw_for(rule, T=44), {**options, "output_final_state": True}
    whole, whole_state = chunked(**inputs, **options)
    out, state = chunked(**tokens(inputs, 0, 40), **options)
    for begin, end in ((40, 41), (41, 44)):
        more, state = recurrent(**tokens(inputs, begin, end), initial_state=state, **options)
        out = torch.cat([out, more], 1)
    for x, y in zip(flat((out, state)), flat((whole, whole_state)), strict=True):
        assert_close(x, y, FP32)


@every_rule
@pytest.mark.parametrize("pool_dtype", [FP32, BF16], ids=["fp32", "bf16"])
@pytest.mark.parametrize("form", [1, 2], ids=["chunked", "recurrent"])
def test_a_pool_is_updated_in_place(rule, form, pool_dtype):
    function, options = RULES[rule][form], {**RULES[rule][3], "cu_seqlens": indices([0, 2, 3, 6, 7])}
    inputs, pool = draw_for(rule, T=7, V=40), state_for(rule, 5, 1, V=40, dtype=pool_dtype)
    before = [x.clone() for x in flat(pool)]
    gathered = [x[[3, 0, 1, 0]] for x in before]
    expected, expected_state = function(
        **inputs,
        **options,
        initial_state=tuple(gathered) if rule == "normalized" else gathered[0],
        output_final_state=True,
    )
    inputs["v"][:, 2] = float("nan")  # what a server leaves in its padding
    out, returned = function(**inputs, **options, initial_state=pool, state_indices=indices([3, -1, 1, 5]))
    assert returned is pool
    assert_close(out[:, [0, 1, 3, 4, 5]], expected[:, [0, 1, 3, 4, 5]], FP32)
    assert not out[:, [2, 6]].any()
    for now, old, new in zip(flat(pool), before, flat(expected_state), strict=True):
        assert torch.equal(now[[0, 2, 4]], old[[0, 2, 4]])
        assert_close(now[[3, 1]], new[[0, 2]], pool_dtype)


@pytest.mark.parametrize("bounds", [None, [0, 2, 2, 7]])
def test_reverse_and_out(bounds):
    inputs, cu_seqlens = draw("g", T=7), bounds and indices(bounds)
    mirror = [1, 0, 6, 5, 4, 3, 2] if bounds else list(range(7))[::-1]
    expected, _ = ops.fused_recurrent_simple_gla(**{n: x[:, mirror] for n, x in inputs.items()}, cu_seqlens=cu_seqlens)
    buffer = torch.empty_like(inputs["v"])
    out, _ = ops.fused_recurrent_simple_gla(**inputs, cu_seqlens=cu_seqlens, reverse=True, out=buffer)
    assert out is buffer and torch.equal(out, expected[:, mirror])


@every_rule
def test_gradient_through_the_final_state_alone(rule):
    from gen.reference.exact import exact

    _, chunked, _, options = RULES[rule]
    inputs = draw_for(rule, T=20)
    q = inputs.pop("q")

    def last_state(function):
        return lambda q, **x: flat(function(q.detach(), **x, **options, output_final_state=True))[1] + 0 * q.sum()

    assert_matches(last_state(chunked), {"q": q, **inputs}, reference=last_state(exact))


def test_a_zero_scale_leaves_the_gradient_of_the_state():
    assert_matches(ops.chunk_linear_attn, draw("") | {"initial_state": normal(1, 1, 32, 24)}, scale=0, normalize=False)


def test_use_graph_gives_zeros_to_the_tokens_after_the_last_sequence():
    inputs = {name: x.requires_grad_() for name, x in draw("g beta", T=20, HV=2).items()}
    out, _ = ops.chunk_gated_delta_rule(**inputs, cu_seqlens=indices([0, 12, 12]), use_graph=True)
    for x in (out, *torch.autograd.grad(out.sum(), list(inputs.values()))):
        assert x[:, :12].any() and not x[:, 12:].any()


def test_tokens_after_the_last_sequence_do_not_reach_the_gradient_of_g_gamma():
    inputs, g_gamma = draw("", T=20), (-0.1 * normal(1).abs()).requires_grad_()
    outs = [
        ops.chunk_simple_gla(**tokens(inputs, 0, T), g_gamma=g_gamma, cu_seqlens=indices([0, 12]))[0] for T in (20, 12)
    ]
    assert_close(*(torch.autograd.grad(out[:, :12].sum(), g_gamma)[0] for out in outs), FP32)


def test_autograd_notices_a_write_to_a_pool():
    pool, weight = normal(1, 1, 32, 24), normal(1).requires_grad_()
    loss = (pool * weight).sum()
    ops.fused_recurrent_delta_rule(**draw("", T=1), initial_state=pool, state_indices=indices([0]))
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()
    with torch.inference_mode():
        pool = torch.zeros_like(pool)
        ops.fused_recurrent_delta_rule(**draw("", T=1), initial_state=pool, state_indices=indices([0]))
    assert pool.any()


@pytest.mark.parametrize("sequences", [200, pytest.param(1030, marks=pytest.mark.slow)])
def test_many_sequences(sequences):
    lengths = [0] * sequences
    lengths[3], lengths[150], lengths[-1] = 2, 5, 2
    bounds = indices([0, *itertools.accumulate(lengths)])
    options = {"cu_seqlens": bounds, "output_final_state": False}
    assert_matches(ops.chunk_simple_gla, draw("g", T=9, K=16, V=16, dtype=FP16), train=False, **options)
