"""Under torch.compile, every operation gives the bits of its eager call."""

import pytest
import torch
from harness import (
    BF16,
    DEVICE,
    assert_close,
    assert_same,
    draw,
    draw_mesa,
    flat,
    indices,
    needs_gpu,
    normal,
    scheduled,
    slow_on_cpu,
)
from parts import draw_conv, draw_token
from rules import INITIAL, RULES
from samples import CALLS, FINAL, TRAINABLE, fresh, gated, mesa_token, training
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_map

from gen.ops.autograd import operators
from gen.plans.plan import FUSED, Schedule
from generated import dispatcher as ops

BACKEND = "inductor" if DEVICE.type == "cuda" else "aot_eager"
PARTS = ("causal_conv1d", "causal_conv1d_update", "rms_norm_gated")


@pytest.fixture(autouse=True)
def _fresh():
    operators._chunks_used.clear()


def compiled(function, backend=BACKEND, **settings):
    return torch.compile(function, fullgraph=True, backend=backend, **settings)


@pytest.mark.parametrize("name", CALLS)
def test_inference(name):
    make, options = CALLS[name]
    function, inputs = getattr(ops, name), make()
    with torch.inference_mode():
        assert_same(compiled(function)(**fresh(inputs), **options), function(**inputs, **options))


@pytest.mark.parametrize("name", [pytest.param(name, marks=slow_on_cpu * ("recurrent" in name)) for name in TRAINABLE])
def test_training_with_dynamic_shapes(name):
    make, options = CALLS[name]
    function, inputs = getattr(ops, name), make()
    found = training(compiled(function, "aot_eager", dynamic=True), **options)(**inputs)
    assert_same(found, training(function, **options)(**inputs))


@pytest.mark.parametrize("packed", [False, True], ids=["dense", "packed"])
def test_one_graph_serves_every_length_and_plan(packed):
    step = training(compiled(ops.chunk_gated_delta_rule, dynamic=True), **FINAL)
    for T, schedule, chunk in [(23, FUSED, 64), (70, Schedule(4, "split"), 16), (130, FUSED, 32)]:
        inputs = gated(T=T, dtype=BF16) | ({"cu_seqlens": indices([0, *range(2, 3 + T // 40), T])} if packed else {})
        with scheduled(schedule, chunk), torch._dynamo.config.patch(error_on_recompile=True):
            assert_same(step(**inputs), training(ops.chunk_gated_delta_rule, **FINAL)(**inputs))


@pytest.mark.parametrize("name", ["linear_chunk", "chunk_simple_gla", "chunk_mesa_net"])
def test_a_split_backward_finds_the_carries_again(name):
    make, options = CALLS[name]
    function, inputs = getattr(ops, name), make()
    with scheduled(Schedule(8, "split")):
        found = training(compiled(function, "aot_eager"), **options)(**inputs)
        assert_same(found, training(function, **options)(**inputs))


def test_a_plan_that_changes_before_the_backward_reads_nothing_that_was_saved():
    inputs = {name: x.requires_grad_() for name, x in gated().items()}
    with scheduled(FUSED, 32):
        out, _ = compiled(ops.chunk_gated_delta_rule, "aot_eager")(**inputs)
    with scheduled(FUSED, 16):
        outs = (out, ops.chunk_gated_delta_rule(**inputs)[0])
        assert_same(*(torch.autograd.grad(x, list(inputs.values()), inputs["v"]) for x in outs))


POOLED = {
    "chunk_linear_attn": lambda: (
        draw("", T=20, K=16, V=16, positive=True) | {"initial_state": (normal(3, 1, 16, 16), normal(3, 1, 1, 16).abs())}
    ),
    "fused_recurrent_gated_delta_rule": lambda: (
        gated(T=1) | {"initial_state": normal(3, 1, 16, 16), "state_v_first": True}
    ),
    "chunk_mesa_net": lambda: draw_mesa(3, T=20, K=16, V=16) | {"max_CG_iteration": 3},
    "mesa_net_decoding_one_step": lambda: {
        name: x.repeat(3, 1, 1, 1) if name.startswith("prev") else x for name, x in mesa_token().items()
    },
    "causal_conv1d": lambda: draw_conv(T=5, N=3) | {"split": [8, 16]},
    "causal_conv1d_update": lambda: draw_token(N=1) | {"cache": normal(3, 24, 4)},
}


@pytest.mark.parametrize("name", POOLED)
def test_pools_are_updated_in_place(name):
    def run(function):
        torch.manual_seed(0)
        inputs = POOLED[name]()
        return function(**inputs, state_indices=indices([2])), [x for x in inputs.values() if torch.is_tensor(x)]

    assert_same(run(compiled(getattr(ops, name))), run(getattr(ops, name)))


@pytest.mark.parametrize(
    ("name", "dynamic", "backend"),
    [("gated_delta", None, "aot_eager")]
    + [
        pytest.param(*case, "inductor", marks=slow_on_cpu)
        for case in [("gated_delta", None), ("normalized", True), ("mesa", True)]
    ],
)
def test_a_pool_that_is_sliced_inside_the_graph(name, dynamic, backend):
    inputs = RULES[name].draw(4, B=3, T=2, K=16, V=8)
    pools = {key: inputs.pop(key) for key in INITIAL if key in inputs}
    caches = tree_map(lambda x: torch.stack([x, 2 * x, 3 * x]), pools)
    twins, function = tree_map(torch.clone, caches), RULES[name].chunked

    def layer(caches, index, slots):
        return function(**inputs, **tree_map(lambda x: x[index], caches), state_indices=slots, **RULES[name].options)[0]

    run = compiled(layer, backend, dynamic=dynamic)
    for index, slots in [(0, [1, 2, 3]), (2, [-1, 0, 4]), (2, [-1, 7, -1]), (1, [3, 0, 1])]:
        with torch.inference_mode(name == "mesa"):
            assert_same(run(caches, index, indices(slots)), layer(twins, index, indices(slots)))
        assert_same(list(caches.values()), list(twins.values()))


def operator_calls(run):
    """The calls of lingen's operators in a compiled run."""
    calls = []

    class Spy(TorchDispatchMode):
        def __torch_dispatch__(self, func, types, args=(), kwargs=None):
            if func.namespace == "lingen" and func.__name__ not in ("moves.default", "copy.default"):
                calls.append((func, args))
            return func(*args, **kwargs or {})

    def backend(graph, _):
        def spied(*arguments):
            with Spy():
                return graph(*arguments)

        return spied

    results = run(backend)
    if any(x.requires_grad for x in flat(results)):
        with Spy():
            flat(results)[0].sum().backward()
    return calls


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        pytest.param(name, mode, marks=[pytest.mark.slow] * ("gated_delta" not in name))
        for mode, names in [("infer", CALLS), ("train", TRAINABLE), ("infer_in_pools", POOLED)]
        for name in names
    ],
)
def test_opcheck(name, mode):
    if mode == "infer_in_pools":
        inputs = POOLED[name]() | {"state_indices": indices([1])}
    else:
        make, options = CALLS[name]
        inputs = {
            key: x.requires_grad_(mode == "train" and x.is_floating_point()) for key, x in make().items()
        } | options
    if mode == "train" and name == "fused_recurrent_gated_delta_rule":
        inputs["beta"] = None
    calls = operator_calls(lambda backend: compiled(getattr(ops, name), backend)(**inputs))
    names = [mode, "gradients"]
    if name in PARTS:
        names = [name + "_in_pool" * ((name, mode) == ("causal_conv1d", "infer_in_pools")), f"{name}_gradients"]
    assert [operator._opname for operator, _ in calls] == names[: 1 + (mode == "train")]
    for operator, arguments in calls:
        wanted = mode == "train" and operator._opname == names[0]
        arguments = torch.utils._pytree.tree_map_only(
            torch.Tensor, lambda x, wanted=wanted: x.detach().requires_grad_(wanted and x.requires_grad), arguments
        )
        assert set(torch.library.opcheck(operator, arguments).values()) == {"SUCCESS"}


def test_bad_input_is_named_and_later_calls_work():
    inputs, run = gated(T=5), torch.compile(ops.chunk_gated_delta_rule, backend="eager")
    with pytest.raises(ValueError, match="beta has shape"):
        run(**inputs | {"beta": inputs["beta"][:, 1:]})
    for found in [run(**inputs) for _ in range(3)]:
        assert_same(found, ops.chunk_gated_delta_rule(**inputs))


@needs_gpu
def test_a_layer_under_inductor_with_cuda_graphs():
    projection = torch.nn.Linear(64, 2 * 3 * 64 + 4, device=DEVICE, dtype=BF16)

    def layer(x):
        qkv, g, beta = projection(x).split([2 * 3 * 64, 2, 2], 2)
        q, k, v = qkv.unflatten(2, (3, 2, 64)).unbind(2)
        return ops.chunk_gated_delta_rule(q, k, v, -g.abs(), beta.sigmoid(), use_qk_l2norm_in_kernel=True)[0]

    fast = compiled(layer, mode="reduce-overhead")
    for _ in range(4):
        x = normal(2, 300, 64, dtype=BF16).requires_grad_()
        found, expected = ([out := f(x), *torch.autograd.grad(out, x, torch.ones_like(out))] for f in (fast, layer))
        assert_close(found[0], expected[0], BF16)
        assert_close(found[1], expected[1], BF16, gradient=True)
