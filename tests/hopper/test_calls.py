"""What holds for every call also holds on the Hopper kernels: neighbours, padding, pools, compilers and ranks."""

from dataclasses import replace

import pytest
import torch
import torch.distributed as dist
import torch.nn.functional as F
from harness import (
    BF16,
    FP16,
    HOPPER,
    HOPPER_CUT,
    HOPPER_INLINE,
    assert_close,
    assert_same,
    flat,
    indices,
    needs_gpu,
    normal,
    on_ranks,
    results_and_gradients,
    runs_hopper,
    scheduled,
    slow_on_cpu,
)
from rules import PER_TOKEN, RULES, by_token

from gen.ops.autograd import operators
from gen.runtime.launch import recording
from generated import dispatcher as ops

pytestmark = runs_hopper
RULE, SMALL = RULES["gated_delta"], {"K": 16, "V": 16, "dtype": BF16}
both_ways = pytest.mark.parametrize("way", [HOPPER, HOPPER_CUT], ids=["fused", "split"])


def step(inputs, function=None, train=True, **options):
    return flat(results_and_gradients(function or RULE.function(), inputs, options, train))


@both_ways
def test_a_nan_in_a_sequence_or_in_the_padding_reaches_no_other(way):
    bounds, T = [5, 37, 75, 350], 360
    inputs, real = RULE.draw(3, T=T, HV=2, **SMALL), [*range(5, 37), *range(75, 350)]
    with scheduled(way):
        clean = step(inputs, cu_seqlens=indices(bounds))
        for name in PER_TOKEN:
            inputs[name][:, sorted({*range(T)} - {*real})] = torch.nan
        found = step(inputs, cu_seqlens=indices(bounds))
    for x, y in zip(found, clean, strict=True):
        if len(x) == 3:
            assert torch.equal(x[::2], y[::2])
        else:
            assert torch.equal(x[:, real], y[:, real]) and not x[:, :5].any() and not x[:, 350:].any()


@both_ways
@pytest.mark.parametrize("bounds", [[-5, 30, 999], [0, 260, 10, 2**31 - 1], [50, 40, -(2**31), 270]], ids=str)
def test_bad_cu_seqlens_hang_no_barrier_and_read_nothing_outside(way, bounds):
    def fenced(x):
        return F.pad(x, (0, 0) * (x.ndim - 2) + (64, 64), value=torch.nan)[:, 64:-64]

    inputs = by_token(fenced, RULE.draw(T=270, **SMALL))
    with scheduled(way):
        found = step(inputs, cu_seqlens=indices(bounds))
    assert found[0].shape == inputs["v"].shape
    assert bounds != sorted(bounds) or all(x.isfinite().all() for x in found)


@pytest.mark.parametrize(("B", "T"), [(0, 5), (2, 0)])
def test_with_nothing_to_do_the_state_passes_through(B, T):
    inputs = RULE.draw(B=B, T=T, **SMALL) | {"initial_state": normal(B, 1, 16, 16)}
    with scheduled(HOPPER):
        out, last, *gradients = step(inputs)
    assert out.shape == (B, T, 1, 16) and torch.equal(last, inputs["initial_state"]) and gradients[-1].isfinite().all()


@both_ways
def test_a_pool_is_updated_in_place_and_its_padding_gives_zeros(way):
    inputs, bounds = RULE.draw(4, T=400, **SMALL), indices([0, 300, 330, 400])
    pool = inputs.pop("initial_state")
    before, (out, last) = pool.clone(), RULE.reference(**inputs, initial_state=pool[[2, 0, 1]], cu_seqlens=bounds)
    for x in inputs.values():
        x[:, 300:330] = torch.nan
    with scheduled(way):
        found = RULE.function()(**inputs, initial_state=pool, cu_seqlens=bounds, state_indices=indices([2, -1, 1]))[0]
    out[:, 300:330] = 0
    assert_close(found, out, BF16)
    assert_close(pool[[2, 1]], last[::2], BF16)
    assert not found[:, 300:330].any() and torch.equal(pool[::3], before[::3])


@pytest.mark.parametrize(("offset", "copied"), [(8, False), (4, True)])
def test_slices_of_a_fused_projection_are_copied_only_if_misaligned(offset, copied):
    inputs, projection = RULE.draw(T=70, H=2, **SMALL), normal(1, 70, 112, dtype=BF16) / 4
    q, k, v = projection[..., offset : offset + 96].unflatten(2, (3, 2, 16)).unbind(2)
    with scheduled(HOPPER), recording() as launches:
        RULE.check(inputs | {"q": q, "k": k, "v": v})
    assert (launches[0].arguments[0].data_ptr() != q.data_ptr()) == copied
    assert [x.step for x in launches] == ["scan", "reverse", "onward", "totals"]


def test_head_first():
    q, k, v, _, beta = RULE.draw(T=70, H=2, **SMALL).values()
    with scheduled(HOPPER):
        found = ops.delta_chunk(*(x.transpose(1, 2).contiguous() for x in (q, k, v, beta)))
        assert_same(flat(found)[0].transpose(1, 2), ops.chunk_delta_rule(q, k, v, beta, scale=1.0)[0])


@both_ways
def test_repeated_and_compiled_calls_give_the_same_bits(way):
    inputs = RULE.draw(2, T=200, **SMALL)
    operators._chunks_used.clear()
    with scheduled(way):
        first, *others = (step(inputs, cu_seqlens=indices([0, 9, 200])) for _ in range(3))
        compiled = torch.compile(RULE.function(), fullgraph=True, backend="aot_eager")
        for found in (*others, step(inputs, compiled, cu_seqlens=indices([0, 9, 200]))):
            assert_same(found, first)


@pytest.mark.parametrize("dtype", [FP16, pytest.param(BF16, marks=slow_on_cpu)], ids=str)
def test_a_compiled_backward_finds_what_the_forward_saved(dtype):
    inputs = RULE.draw(T=70, K=16, V=96, dtype=dtype)
    operators._chunks_used.clear()
    with scheduled(HOPPER):
        expected, compiled = step(inputs), torch.compile(RULE.function(), fullgraph=True, backend="aot_eager")
        for _ in range(3):  # the last is a replay
            assert_same(step(inputs, compiled), expected)
        with recording() as launches:
            step(inputs, compiled)
    assert [x.step for x in launches] == ["scan", "reverse", "onward", "totals"]


@pytest.mark.parametrize("hopper_first", [True, False])
def test_a_traced_backward_on_the_other_kernels_reads_nothing_that_was_saved(hopper_first):
    ways = [HOPPER, replace(HOPPER, hopper=False)][:: 1 if hopper_first else -1]
    inputs = RULE.draw(T=70, **SMALL)
    leaves, dout = {name: x.clone().requires_grad_() for name, x in inputs.items()}, normal(1, 70, 1, 16, dtype=BF16)
    operators._chunks_used.clear()
    with scheduled(ways[0], 64):
        out = torch.compile(RULE.chunked, fullgraph=True, backend="aot_eager")(**leaves)[0]
    with scheduled(ways[1], 64):
        found, expected = (
            torch.autograd.grad(x, list(leaves.values()), dout) for x in (out, RULE.chunked(**leaves)[0])
        )
    assert_same(found, expected)


@needs_gpu
def test_a_cuda_graph_replays_with_new_lengths():
    inputs, bounds = RULE.draw(T=900, H=4, K=128, V=128, dtype=BF16), indices([0, 100, 900])
    with scheduled(HOPPER):
        for _ in range(3):
            RULE.chunked(**inputs, cu_seqlens=bounds)
        with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
            out = RULE.chunked(**inputs, cu_seqlens=bounds)[0]
        bounds.copy_(indices([0, 555, 800]))
        graph.replay()
        assert_same(out, RULE.chunked(**inputs, cu_seqlens=bounds)[0])


def on_a_rank(rank, ranks, name, packed):
    """The results and gradients of a slice, with zeros elsewhere."""
    torch.manual_seed(0)
    rule, edges = RULES[name], [0, 300, 420] if ranks > 1 else [0, 420]
    sizes = SMALL | ({"K": 72} if name == "kda" else {})  # a transition then takes two tiles
    inputs, dout = rule.draw(1 + packed, T=420, H=2, **sizes), normal(1, 420, 2, 16, dtype=BF16)
    inputs |= {name: inputs[name] / 50 for name in ("g", "beta") if name in inputs}
    leaves, tokens = {name: x.requires_grad_() for name, x in inputs.items()}, slice(*edges[rank : rank + 2])
    options = {"cu_seqlens": indices([0, 20, 420])} if packed else {}
    if ranks == 1:
        out, last = rule.reference(**leaves, **options)
        return [x.detach().cpu() for x in (out, last, *torch.autograd.grad(out, list(leaves.values()), dout.to(out)))]
    options |= {"cp_group": dist.group.WORLD} | ({"cp_start": edges[rank]} if packed else {})
    with scheduled(HOPPER_CUT if packed else HOPPER_INLINE if name == "kda" else HOPPER):
        out, last = rule.function()(**by_token(lambda x: x[:, tokens], leaves), **options)
        gradients = torch.autograd.grad(out, list(leaves.values()), dout[:, tokens])
    out = F.pad(out, (0, 0, 0, 0, tokens.start, 420 - tokens.stop))
    return [x.detach().cpu() for x in (out, last, *gradients)]


@pytest.mark.parametrize(
    ("name", "packed"),
    [
        ("gated_delta", True),
        pytest.param("kda", True, marks=slow_on_cpu),
        *(pytest.param(x, False, marks=slow_on_cpu) for x in ("gated", "delta", "kda", "gla")),
    ],
)
def test_two_ranks_add_up_to_one_process(tmp_path, name, packed):
    shares = on_ranks(2, "hopper.test_calls", "on_a_rank", tmp_path, name, packed)
    for index, (x, y, whole) in enumerate(zip(*shares, on_a_rank(0, 1, name, packed), strict=True)):
        assert_close(x + y, whole, BF16, index >= 2, f"tensor {index}")
