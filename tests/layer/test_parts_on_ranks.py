"""The convolution under `cp_group`, and both parts on DTensors, against the same calls in one process."""

import functools

import pytest
import torch
import torch.distributed as dist
from dtensors import gathered, spread, step
from harness import DEVICE, FP32, assert_close, flat, indices, normal, on_ranks
from parts import SILU, draw_conv, draw_norm, draw_token
from torch.distributed.tensor import init_device_mesh

from generated import dispatcher as ops

# The edges of the slices, and cu_seqlens. Slices are empty or shorter than the window, and sequences end at edges.
LAYOUTS = [
    ([0, 9, 10, 20], None),
    ([0, 0, 2, 20], None),
    ([0, 7, 20, 20], None),
    ([0, 5, 6, 20], [0, 4, 20]),
    ([0, 5, 7, 20], [0, 5, 5, 6, 9, 18]),
    ([0, 5, 5, 20], [0, 1, 7, 20, 20]),
]


def sliced_step(function, layout, tokens, **options):
    """The results and the gradients, with zeros outside the slice."""
    torch.manual_seed(0)
    bounds = layout[1]
    inputs = draw_conv(B=1 if bounds else 2, T=20, D=8, N=len(bounds) - 1 if bounds else None)
    leaves = {name: x.requires_grad_() for name, x in inputs.items()}
    own = {name: x[:, tokens] if name in ("x", "residual") else x for name, x in leaves.items()}
    y, last = function(**own, **SILU, cu_seqlens=bounds and indices(bounds), **options)
    upstream = [torch.randn_like(inputs["x"])[:, tokens], torch.randn_like(last)]
    out = torch.zeros_like(inputs["x"])
    out[:, tokens] = y
    return [x.detach().cpu() for x in (out, last, *torch.autograd.grad([y, last], list(leaves.values()), upstream))]


def in_slices(rank, ranks, compiled):
    function = torch.compile(ops.causal_conv1d, fullgraph=True, backend="aot_eager") if compiled else ops.causal_conv1d
    found = []
    for layout in LAYOUTS:
        tokens = slice(*layout[0][rank : rank + 2])
        found.append(
            sliced_step(function, layout, tokens, cp_group=dist.group.WORLD, cp_start=layout[1] and tokens.start)
        )
        torch.compiler.reset()
    return found


@pytest.mark.parametrize("compiled", [False, pytest.param(True, marks=pytest.mark.slow)], ids=["eager", "compiled"])
def test_the_ranks_add_up_to_one_process(tmp_path, compiled):
    shares = on_ranks(3, "test_parts_on_ranks", "in_slices", tmp_path, compiled)
    for number, layout in enumerate(LAYOUTS):
        for index, x in enumerate(sliced_step(ops.causal_conv1d, layout, slice(None))):
            assert_close(sum(share[number][index] for share in shares), x, FP32, what=f"{layout}: tensor {index}")


CONV_AXES = {
    "batch": {"x": 0, "residual": 0, "initial_state": 0},
    "channel": {"x": 2, "residual": 2, "initial_state": 1, "weight": 0, "bias": 0},
}


def on_dtensors(rank, ranks, compiled):
    torch.manual_seed(0)
    mesh = init_device_mesh(DEVICE.type, (ranks,))

    def placed(inputs, axes):
        return {name: spread(mesh, x.clone(), axes.get(name)) for name, x in inputs.items()}

    conv, in_heads = functools.partial(ops.causal_conv1d, **SILU), {"x": normal(3, 5, 2, 12)}
    calls = [(conv, draw_conv(B=3, T=5), axes) for axes in CONV_AXES.values()]
    calls += [(conv, draw_conv("bias", B=3, T=5) | in_heads, CONV_AXES["channel"])]
    calls += [(ops.rms_norm_gated, draw_norm(), dict.fromkeys(("x", "g", "residual"), axis)) for axis in range(3)]
    for number, (function, inputs, axes) in enumerate(calls):
        run = torch.compile(function, fullgraph=True, backend="aot_eager") if compiled else function
        for x, y in zip(step(run, placed(inputs, axes)), step(function, inputs), strict=True):
            assert_close(x, y, FP32, what=f"call {number}")
        torch.compiler.reset()

    token = draw_token()
    sharded = placed(token, {"x": 1, "residual": 1, "cache": 1, "weight": 0, "bias": 0})
    found = ops.causal_conv1d_update(**sharded)
    assert found[1] is sharded["cache"]
    for x, y in zip(flat(found), ops.causal_conv1d_update(**token), strict=True):
        assert torch.equal(gathered(x), y.cpu())

    for function, inputs, message in [
        (conv, placed(draw_conv(), {"x": 1}), "x is a DTensor .* use cp_group"),
        (conv, placed(draw_conv(), CONV_AXES["channel"]) | {"split": (8, 16)}, "do not go with split"),
        (conv, placed(draw_conv(), {}) | {"bias": normal(24)}, "bias is a plain tensor"),
        (ops.rms_norm_gated, placed(draw_norm(), {"x": 3}), "x is a DTensor"),
    ]:
        with pytest.raises(ValueError, match=message):
            function(**inputs)


@pytest.mark.parametrize("compiled", [False, pytest.param(True, marks=pytest.mark.slow)], ids=["eager", "compiled"])
def test_sharded_by_batch_by_channel_and_by_row(tmp_path, compiled):
    assert on_ranks(2, "test_parts_on_ranks", "on_dtensors", tmp_path, compiled) == [None, None]
