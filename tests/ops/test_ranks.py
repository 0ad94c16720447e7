"""`cp_group` on real processes, against the same call in one."""

import contextlib
from unittest import mock

import pytest
import torch
import torch.distributed as dist
from harness import (
    BF16,
    DEVICE,
    FP32,
    assert_close,
    flat,
    indices,
    needs_gpu,
    normal,
    on_ranks,
    scheduled,
    slow_on_cpu,
)
from rules import PER_TOKEN, RULES
from samples import gated
from torch.utils.checkpoint import checkpoint

from gen.plans.plan import Schedule
from generated import dispatcher as ops

NAMES = [name for name in RULES if name != "delta"]
# The edges of the slices, and cu_seqlens. Among four ranks one slice is empty, one sequence passes through two slices,
# and others end, begin or are empty at an edge.
LAYOUTS = {
    (2, False): ([0, 37, 60], None),
    (2, True): ([0, 50, 60], [0, 3, 55, 60]),
    (4, False): ([0, 0, 21, 22, 60], None),
    (4, True): ([0, 9, 9, 50, 60], [0, 4, 50, 50, 57, 60, 60]),
}


def posed(rule, ranks, packed, scale):
    """The function, its differentiable inputs, its options and the edges. The decay is slow, so that Φ shows."""
    torch.manual_seed(0)
    edges, bounds = (x and [scale * i for i in x] for x in LAYOUTS[ranks, packed])
    B, H, K, V = (1 if packed or scale == 1 else 2), (1 if scale == 1 else 2), *((16, 8) if scale == 1 else (64, 128))
    N, shape = len(bounds) - 1 if packed else B, {"B": B, "T": edges[-1], "H": H, "K": K, "V": V}
    shape["dtype"] = FP32 if scale == 1 else BF16
    options = {"cu_seqlens": indices(bounds) if packed else None, "use_qk_l2norm_in_kernel": True}
    if "beta" not in RULES[rule].scalars:
        del options["use_qk_l2norm_in_kernel"]
    inputs = RULES[rule].draw(N, **shape)
    if "g" in inputs:
        inputs["g"] /= scale
    if rule in ("gated_delta", "kda"):
        inputs["beta"] /= scale
    return RULES[rule].function(), inputs, options, edges


def step(function, inputs, options, tokens=slice(None)):
    """The results and then the gradients, with zeros outside the slice; and the number of results."""
    leaves = torch.utils._pytree.tree_map(lambda x: x.detach().requires_grad_(), inputs)
    results = flat(
        function(**{name: x[:, tokens] if name in PER_TOKEN else x for name, x in leaves.items()}, **options)
    )
    torch.manual_seed(1)
    upstream = [torch.randn_like(inputs["v"])[:, tokens], *(normal(*x.shape) for x in results[1:])]
    gradients = torch.autograd.grad(results, flat(leaves.values()), upstream)
    out = torch.zeros_like(inputs["v"])
    out[:, tokens] = results[0]
    return [x.detach().cpu() for x in (out, *results[1:], *gradients)], len(results)


def work(rank, ranks, packed, scale, way):
    found = {}
    for rule in NAMES:
        function, inputs, options, edges = posed(rule, ranks, packed, scale)
        options |= {"cp_group": dist.group.WORLD} | ({"cp_start": edges[rank]} if packed else {})
        if way == "compiled":
            function = torch.compile(function, fullgraph=True, backend="aot_eager")
        plan = scheduled(Schedule(4, "split")) if way == "split" else contextlib.nullcontext()
        with plan, mock.patch.object(dist, "all_gather", wraps=dist.all_gather) as gather:
            found[rule] = step(function, inputs, options, slice(*edges[rank : rank + 2]))[0]
        (B, _, H, K), V = inputs["q"].shape, inputs["v"].shape[3]
        floats = K * V + {"linear": 1, "gated": 1, "normalized": K + 1, "mesa": K * K + 1}.get(rule, K * K)
        assert [call.args[1].numel() for call in gather.call_args_list] == [1 + B * H * floats] * 2
    return found


@pytest.mark.parametrize(
    ("ranks", "packed", "scale", "way"),
    [(2, False, 1, "eager"), (4, True, 1, "eager")]
    + [pytest.param(2, True, 1, way, marks=pytest.mark.slow) for way in ("split", "compiled")]
    + [pytest.param(4, False, 1, "split", marks=pytest.mark.slow)]
    + [pytest.param(ranks, ranks == 4, 100, "eager", marks=needs_gpu) for ranks in (2, 4)],
)
def test_the_ranks_add_up_to_one_process(tmp_path, ranks, packed, scale, way):
    shares = on_ranks(ranks, "test_ranks", "work", tmp_path, packed, scale, way)
    expected = {rule: step(*posed(rule, ranks, packed, scale)[:3]) for rule in NAMES}
    for rule, (wanted, results) in expected.items():
        for index, x in enumerate(wanted):
            total = sum(share[rule][index] for share in shares)
            assert_close(total, x, FP32 if scale == 1 else BF16, index >= results, f"{rule}: tensor {index}")


def with_an_empty_slice(rank, ranks, name, empty):
    """Twice over the same tokens, in one graph: for inference, and then with gradients and a checkpoint."""
    function, inputs, options, _ = posed(name, 2, False, 1)
    options |= {"cp_group": dist.group.WORLD} if ranks > 1 else {}

    def both(**leaves):
        def second(v):
            return function(**leaves | {"v": v}, **options)[0].sin()

        return checkpoint(second, function(**leaves, **options)[0], use_reentrant=False)

    run = torch.compile(both, fullgraph=True) if ranks > 1 else both
    tokens = slice(0, 0 if rank == empty else 20)
    with torch.no_grad():
        out = run(**{key: x[:, tokens] if key in PER_TOKEN else x for key, x in inputs.items()})
    return out.cpu(), step(run, inputs, {}, tokens)[0]


@pytest.mark.parametrize(("name", "empty"), [("gated_delta", 0), pytest.param("mesa", 1, marks=slow_on_cpu)])
def test_under_inductor_a_rank_with_no_tokens_still_takes_part(tmp_path, name, empty):
    shares = on_ranks(2, "test_ranks", "with_an_empty_slice", tmp_path, name, empty)
    out, expected = with_an_empty_slice(0, 1, name, None)
    assert_close(shares[1 - empty][0], out, FP32)
    for index, x in enumerate(expected):
        assert_close(shares[0][1][index] + shares[1][1][index], x, FP32, index > 0, f"tensor {index}")


@pytest.fixture
def group(tmp_path, monkeypatch):
    """Of this process alone."""
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    monkeypatch.setenv("NCCL_SOCKET_IFNAME", "lo")
    dist.init_process_group("nccl" if DEVICE.type == "cuda" else "gloo", f"file://{tmp_path}/s", world_size=1, rank=0)
    yield dist.group.WORLD
    dist.destroy_process_group()


def test_one_rank_changes_nothing(group):
    q, k, v, _, beta = (x.transpose(1, 2) for x in gated(T=20).values())
    for _ in range(3):
        assert torch.equal(ops.delta_chunk(q, k, v, beta, cp_group=group), ops.delta_chunk(q, k, v, beta))
    assert torch.equal(ops.linear_chunk(q, k, v, cp_group=group), ops.linear_chunk(q, k, v))


def test_a_final_state_can_be_summed_over_the_ranks(group):
    state = ops.chunk_gated_delta_rule(**gated(T=3), output_final_state=True, state_v_first=True, cp_group=group)[1]
    assert state.is_contiguous()  # as NCCL needs it


def test_what_is_refused(group):
    pool = {"initial_state": normal(1, 1, 16, 16), "state_indices": indices([0])}
    for options, message in [
        ({"cp_group": 2}, "cp_group is 2"),
        ({"cp_start": 0}, "cp_group is None"),
        ({"cp_group": group, "cu_seqlens": indices([0, 40])}, "cp_start is None"),
        ({"cp_group": group, "batch_invariant": True}, "does not go with batch_invariant"),
        ({"cp_group": group, **pool}, "does not go with state_indices"),
    ]:
        with pytest.raises(ValueError, match=message):
            ops.chunk_gated_delta_rule(**gated(), **options)
