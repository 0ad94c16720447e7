"""What a backward reads, and the derivatives that there are not."""

import contextlib

import pytest
import torch
from harness import BF16, assert_same, flat, indices, normal, slow_on_cpu
from rules import INITIAL, RULES
from samples import gated, mesa_token
from torch.autograd import forward_ad, functional
from torch.autograd.graph import save_on_cpu, saved_tensors_hooks
from torch.fx.experimental.proxy_tensor import make_fx
from torch.utils._pytree import tree_map
from torch.utils.checkpoint import checkpoint

from generated import dispatcher as ops

SMALL = {"T": 20, "K": 16, "V": 16}
HOOKS = {
    "none": contextlib.nullcontext,
    "clone": lambda: saved_tensors_hooks(torch.clone, lambda x: x),
    "save_on_cpu": save_on_cpu,
    "reordered": lambda: saved_tensors_hooks(lambda x: x.transpose(0, -1).contiguous(), lambda x: x.transpose(0, -1)),
}


def by(backend, function):
    return function if backend is None else torch.compile(function, fullgraph=True, backend=backend)


@pytest.mark.parametrize(
    ("name", "hooks", "backend"),
    [(name, "none", None) for name in ("normalized", "mesa")]
    + [("gated_delta", hooks, None) for hooks in HOOKS]
    + [("gated_delta", "clone", "eager"), ("normalized", "none", "aot_eager")]
    + [pytest.param(name, "none", "inductor", marks=slow_on_cpu) for name in ("gated_delta", "mesa")],
)
def test_bounds_and_states_may_be_overwritten_before_the_backward(name, hooks, backend):
    rule = RULES[name]
    inputs = rule.draw(2, **SMALL)

    def gradients(function, meddling):
        leaves, bounds = tree_map(lambda x: x.detach().requires_grad_(), inputs), indices([0, 5, 20])
        cache = {key: tree_map(torch.clone, leaves[key]) for key in INITIAL if key in leaves}
        with HOOKS[hooks if meddling else "none"]():
            results = flat(function(**leaves | cache, cu_seqlens=bounds, **rule.options, output_final_state=True))
        if meddling:
            bounds[1] = 12
            for old, new in zip(flat(cache.values()), results[1:], strict=True):
                old.copy_(new)
        return torch.autograd.grad(results, flat(leaves.values()), [x.detach().cos() for x in results])

    assert_same(gradients(by(backend, rule.chunked), True), gradients(rule.chunked, False))


@pytest.mark.parametrize("backend", ["aot_eager", pytest.param("inductor", marks=slow_on_cpu)])
def test_a_compiled_checkpoint_may_overwrite_them_in_its_own_graph(backend):
    inputs = RULES["gated_delta"].draw(2, **SMALL)

    def layer(q, cache, bounds):
        def rule(q, cache, bounds):
            changed = {"q": 2 * q, "initial_state": cache, "cu_seqlens": bounds, "output_final_state": True}
            out, state = ops.chunk_gated_delta_rule(**inputs | changed)
            return out.sin(), state

        out, state = checkpoint(rule, q, cache, bounds, use_reentrant=False) if compiled else rule(q, cache, bounds)
        cache.copy_(state.detach())
        bounds.sub_(3)
        return out

    found = []
    for compiled in (None, backend):
        q = inputs["q"].clone().requires_grad_()
        found += torch.autograd.grad(
            by(compiled, layer)(q, inputs["initial_state"].clone(), indices([0, 5, 20])).sum(), q
        )
    torch.testing.assert_close(*found)


@pytest.mark.parametrize(
    ("name", "backend"), [(name, None) for name in ("normalized", "gated_delta", "mesa")] + [("gated_delta", "eager")]
)
def test_a_second_derivative_is_refused(name, backend):
    inputs, weight = RULES[name].draw(**SMALL), normal(16).abs().requires_grad_()
    inputs |= {key: inputs[key] * weight for key in "qk"}
    out = by(backend, RULES[name].chunked)(**inputs, **RULES[name].options)[0]
    (dq,) = torch.autograd.grad(out.sum(), inputs["q"], create_graph=True)
    assert_same(dq, torch.autograd.grad(out.sum(), inputs["q"], retain_graph=True))
    with pytest.raises(NotImplementedError, match="second derivatives"):
        torch.autograd.grad((dq * weight).sum(), weight)


@pytest.mark.parametrize("backend", [None, "eager"])
@pytest.mark.parametrize("key", ["q", "h_kk_init"])
@pytest.mark.parametrize("product", [functional.hvp, functional.jvp])
def test_products_that_take_a_second_backward_are_refused(product, key, backend):
    inputs, function = RULES["mesa"].draw(1, T=3, K=16, V=16), by(backend, ops.chunk_mesa_net)
    with pytest.raises(NotImplementedError, match="second derivatives"):
        product(lambda x: function(**inputs | {key: x}, max_CG_iteration=2)[0].sum(), inputs[key], inputs[key])


def dual(function, x):
    with forward_ad.dual_level():
        return function(forward_ad.make_dual(x, x))


TRANSFORMS = {
    "vmap": lambda function, x: torch.vmap(function)(x[None]),
    "grad": lambda function, x: torch.func.grad(function)(x),
    "jvp": lambda function, x: torch.func.jvp(function, (x,), (x,)),
    "forward-mode": dual,
    "jit.trace": torch.jit.trace,
    "vectorize": lambda function, x: functional.jacobian(function, x, vectorize=True),
}


@pytest.mark.filterwarnings("ignore:.*torch.jit")
@pytest.mark.parametrize(
    ("word", "compiled"),
    [(word, None) for word in TRANSFORMS]
    + [(word, "outside") for word in ("vmap", "grad", "jvp", "forward-mode")]
    + [("forward-mode", "inside")],
)
def test_a_transform_is_refused_by_name(word, compiled):
    inputs = gated(T=3)

    def function(v):
        return ops.chunk_gated_delta_rule(**inputs | {"v": v})[0].sum()

    for _ in range(3):  # no tape may take the place of the refusal
        function(inputs["v"])
    inner = torch.compile(function, backend="aot_eager") if compiled == "inside" else function
    outer = torch.compile(TRANSFORMS[word], backend="aot_eager") if compiled == "outside" else TRANSFORMS[word]
    with pytest.raises(NotImplementedError, match=word):
        outer(inner, inputs["v"])


@pytest.mark.parametrize("word", ["jvp", "forward-mode"])
def test_a_graph_that_was_traced_before_refuses_forward_mode(word):
    inputs = gated(T=3)
    graph = make_fx(lambda v: ops.chunk_gated_delta_rule(**inputs | {"v": v})[0] + v)(inputs["v"])
    with pytest.raises(NotImplementedError, match=word):
        TRANSFORMS[word](graph, inputs["v"])


def test_a_transform_of_something_else_is_no_obstacle():
    inputs, x = gated(T=3), normal(2)
    expected = ops.chunk_gated_delta_rule(**inputs)[0].sum()
    assert_same(torch.vmap(lambda x: x * ops.chunk_gated_delta_rule(**inputs)[0].sum())(x), x * expected)
    assert_same(dual(lambda _: ops.chunk_gated_delta_rule(**inputs)[0].sum(), x), expected)


@pytest.mark.parametrize("backend", [None, "aot_eager"])
@pytest.mark.parametrize("pooled", [False, True])
def test_mesanets_step_raises_only_when_a_backward_reaches_it(backend, pooled):
    inputs = mesa_token() | ({"state_indices": indices([0])} if pooled else {})
    inputs["v"] = inputs["v"].to(BF16)
    expected = ops.mesa_net_decoding_one_step(**tree_map(torch.clone, inputs))
    lamb = inputs.pop("lamb").requires_grad_()
    step = by(backend, lambda lamb: (lamb.square().sum(), ops.mesa_net_decoding_one_step(**inputs, lamb=lamb)))
    beside, results = step(lamb)
    assert_same(results, expected)
    assert_same(torch.autograd.grad(beside, lamb, retain_graph=True), 2 * lamb)
    for x in results[: 1 if pooled else 3]:
        with pytest.raises(NotImplementedError, match="mesa_net_decoding_one_step has no backward"):
            x.sum().backward(retain_graph=True)
