"""Sizes and layouts in memory that are empty, odd or huge, on every rule."""

import pytest
import torch
from harness import (
    BF16,
    DEVICE,
    FP16,
    assert_close,
    assert_matches,
    draw,
    flat,
    indices,
    needs_gpu,
    normal,
    on_gpu,
    slow_on_cpu,
)
from rules import INITIAL, PER_TOKEN, both_forms, by_token, every_rule

from gen.reference.exact import exact
from gen.runtime.launch import recording
from generated import dispatcher as ops


def first_states(inputs):
    return flat(x for name, x in inputs.items() if name in INITIAL)


@every_rule
@both_forms
@pytest.mark.parametrize(("B", "T"), [(2, 0), (0, 3)])
def test_with_nothing_to_do_the_state_passes_through(rule, chunked, B, T):
    if rule.mesa and not chunked and T == 0:
        pytest.skip("the step has no axis T")
    inputs = rule.draw(2, B=B, T=T, K=16, V=16, dtype=BF16)
    inputs = {
        name: x if name == "lamb" else torch.utils._pytree.tree_map(lambda y: y[:B], x) for name, x in inputs.items()
    }
    leaves = [x.requires_grad_(chunked) for x in flat(inputs.values())]
    out, *last = flat(rule.function(chunked)(**inputs))
    assert out.shape == inputs["v"].shape and all(map(torch.equal, last, first_states(inputs)))
    if chunked:
        gradients = torch.autograd.grad([out.sum(), *(x.sum() for x in last)], leaves)
        for x, gradient in zip(leaves, gradients, strict=True):
            assert torch.equal(gradient, torch.full_like(x, any(x is state for state in first_states(inputs))))


@every_rule
@both_forms
def test_an_empty_sequence_among_others(rule, chunked):
    if rule.mesa and not chunked:
        pytest.skip("the step takes no cu_seqlens")
    size = 128 if on_gpu else 64 if chunked else 2
    inputs = rule.draw(3, T=2 * size, K=16, V=16, dtype=BF16)
    rule.check(inputs, chunked, cu_seqlens=indices([0, size, size, 2 * size]))


@every_rule
@both_forms
@pytest.mark.parametrize(
    ("K", "V"),
    [
        (1, 100),
        pytest.param(100, 1, marks=slow_on_cpu),
        pytest.param(129, 255, marks=slow_on_cpu),
        pytest.param(255, 129, marks=slow_on_cpu),
    ],
)
def test_awkward_widths(rule, chunked, K, V):
    inputs = rule.draw(1, T=70 if chunked else 2, H=1 + (on_gpu), K=K, V=V, dtype=BF16)
    if rule.mesa and max(K, V) > 128:
        with pytest.raises(ValueError, match="has heads of width .*, expected 1 to 128"):
            rule.function(chunked)(**inputs)
    elif K > 1:
        rule.check(inputs, chunked)
    else:  # unit keys would all be one key, and `normalize` divides q out: test_hard_values.py has both

        def adapted(compute):
            return lambda q, k, **x: compute(q=q.detach() + 0 * q if rule.name == "normalized" else q, k=k / 4, **x)

        assert_matches(adapted(rule.function(chunked)), inputs, chunked, adapted(rule.reference))


@every_rule
@both_forms
@pytest.mark.parametrize("shape", [{"K": 257}, {"V": 257}], ids=str)
def test_wider_heads_are_refused(rule, chunked, shape):
    with pytest.raises(ValueError, match="has heads of width 257, expected 1 to"):
        rule.function(chunked)(**rule.draw(T=1, **shape))


def projected(inputs, offset):
    """The per-token tensors as slices of one projection, at `offset` in a storage that is otherwise NaN."""
    tokens = {name: x.to(inputs["q"].dtype) for name, x in inputs.items() if name in PER_TOKEN}
    fused = torch.cat([x.flatten(2) for x in tokens.values()] + [torch.zeros_like(tokens["q"][:, :, 0, :12]) / 0], 2)
    storage = fused.new_full((2 * fused.numel() + offset,), torch.nan)
    fused = storage[offset : offset + fused.numel()].view_as(fused).copy_(fused)
    parts = fused[..., :-12].split([x[0, 0].numel() for x in tokens.values()], 2)
    return inputs | {name: part.view_as(x) for (name, x), part in zip(tokens.items(), parts, strict=True)}


@every_rule
@both_forms
def test_slices_of_a_projection_at_one_alignment_and_then_another(rule, chunked):
    inputs = rule.draw(1, T=20 if chunked else 2, H=2, K=16, V=16, dtype=BF16)
    for offset in (0, 0, 0, 1, 8) if on_gpu else (1,):  # the third call runs from a tape
        rule.check(projected(inputs, offset), chunked)


def test_the_head_first_functions_take_such_slices_too():
    inputs = {name: x.transpose(1, 2) for name, x in projected(draw("beta", T=20, H=2, K=16, V=16), 1).items()}
    for function, reference, names in (
        (ops.linear_chunk, ops.linear_reference, "q k v"),
        (lambda **x: ops.linear_recurrent(**x)[0], ops.linear_reference, "q k v"),
        (ops.delta_chunk, ops.delta_reference, "q k v beta"),
    ):
        assert_matches(function, {name: inputs[name] for name in names.split()}, reference=reference)


@every_rule
@both_forms
def test_transposed_and_broadcast_tensors(rule, chunked):
    inputs = rule.draw(2, B=2, T=20 if chunked else 2, K=16, V=24, dtype=BF16)
    inputs["q"] = inputs["q"].permute(3, 1, 2, 0).contiguous().permute(3, 1, 2, 0)
    for name in inputs.keys() & {"k", "g", "beta"}:
        inputs[name] = inputs[name][:1].expand_as(inputs[name])
    for name in inputs.keys() & INITIAL:
        inputs[name] = torch.utils._pytree.tree_map(lambda x: x[:1].mT.contiguous().mT.expand_as(x), inputs[name])

    def summed(compute):  # the gradient of a sum is a broadcast too
        return lambda **x: [result.sum(0) for result in flat(compute(**x))]

    assert_matches(summed(rule.function(chunked)), inputs, chunked, summed(rule.reference))


def test_views_of_a_fused_projection_are_not_copied():
    fused = normal(2, 70, 1 + 2 * (32 + 32 + 24 + 2), dtype=BF16)[..., 1:].unflatten(2, (2, -1))  # an odd offset
    q, k, v, g, beta = fused.split([32, 32, 24, 1, 1], 3)
    inputs = {"q": q, "k": k, "v": v, "g": g[..., 0], "beta": beta[..., 0]}
    options = {"use_qk_l2norm_in_kernel": True, "use_beta_sigmoid_in_kernel": True, "use_gate_in_kernel": True}
    with recording() as launches:
        assert_matches(ops.chunk_gated_delta_rule, inputs, **options, A_log=normal(2) - 2)
    pointers = {x.data_ptr() for x in launches[0].arguments + launches[1].arguments if isinstance(x, torch.Tensor)}
    assert {x.data_ptr() for x in inputs.values()} <= pointers


@pytest.mark.skipif(on_gpu, reason="the GPU has its own test of this")
def test_strides_past_32_bits_in_the_interpreter(tmp_path):
    stride = 2**30 + 16  # fits in int32; three times it does not
    sparse = torch.from_file(str(tmp_path / "sparse"), shared=True, size=3 * stride + 128, dtype=FP16)
    inputs = draw("beta", T=4, K=16, V=16, dtype=FP16)
    for index, name in enumerate("qkv"):
        inputs[name] = sparse.as_strided((1, 4, 1, 16), (0, stride, 16, 1), 32 * index).copy_(inputs[name])
    expected, _ = exact(**inputs)
    for function in (ops.chunk_delta_rule, ops.fused_recurrent_delta_rule):
        assert_close(function(**inputs)[0], expected, FP16)


MANY_TOKENS, MANY_STATES = (16, 18432, 64), (2080, 1, 64)  # B, T and H


@pytest.fixture
def whole_card():
    torch.cuda.empty_cache()
    if torch.cuda.mem_get_info()[0] < 76 * 2**30:
        pytest.skip("needs 76 GiB")
    yield
    torch.cuda.empty_cache()


@needs_gpu
@pytest.mark.whole_card
@every_rule
@both_forms
def test_more_than_2_to_the_31_elements(whole_card, rule, chunked):
    """The rows are copies of one, so the last must equal the first. The first heads of that are held to float64."""
    B, T, H = MANY_TOKENS if chunked or not rule.mesa else MANY_STATES
    row = rule.draw(T=T, H=H, K=128, V=128, dtype=BF16)
    many = by_token(lambda x: x.expand(B, *x.shape[1:]), row)
    shared = torch.cat([many["q"][:, :, :2], many["k"]], 2)  # to save memory, these three overlap in all but two heads
    many["q"], dout, many["k"] = (shared[:, :, first : first + H] for first in range(3))
    many["v"], first_dout = many["v"].contiguous(), dout[:1, :, :1].double()

    def run(function, inputs, dout):
        leaves = {name: x.detach().requires_grad_(chunked) for name, x in inputs.items()}
        out, *states = flat(function(**leaves))
        if not chunked:
            return [out, *states]
        ends = out.detach()[:: max(len(out) - 1, 1)].clone()
        out.data = out.new_empty(()).expand_as(out)  # makes room for the backward
        return [ends, *torch.autograd.grad(out, [leaves[name] for name in PER_TOKEN if name in leaves], dout)]

    found = [x[:: max(len(x) - 1, 1)].clone() for x in run(rule.function(chunked), many, dout)]
    del many, dout, shared
    assert all(torch.equal(x[0], x[1]) for x in found)
    few = {name: (x[:1] if name == "lamb" else x[:, :, :1]).double() for name, x in row.items()}
    expected = run(rule.reference, few, first_dout)
    for index, (x, y) in enumerate(zip(found[: None if chunked else 1], expected, strict=False)):
        assert_close(x[1:, :, :1], y, BF16, index > 0, f"result {index}")


@needs_gpu
@every_rule
@both_forms
def test_4096_sequences_of_one_token_with_32_heads(rule, chunked):
    inputs = rule.draw(4096, B=4096, T=1, H=32, K=16, V=16, dtype=BF16)  # with no state, g would have no gradient
    rule.check(inputs, chunked)
    if chunked or not rule.mesa:

        def packed(**dense):
            row = by_token(lambda x: x.transpose(0, 1), dense)
            out, *states = rule.function(chunked)(**row, cu_seqlens=torch.arange(4097, device=DEVICE))
            return out.transpose(0, 1), states

        assert_matches(packed, inputs, chunked, rule.reference)
