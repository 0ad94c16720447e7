"""Tensors that are more than their memory, and modes that watch the dispatcher."""

import contextlib
import functools

import pytest
import torch
from harness import DEVICE, assert_same, flat, indices, normal, slow_on_cpu
from samples import CALLS, FINAL, TRAINABLE, fresh, gated, training
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.distributed._functional_collectives import AsyncCollectiveTensor
from torch.fx.experimental.proxy_tensor import make_fx
from torch.testing._internal.two_tensor import TwoTensor
from torch.utils._pytree import tree_map
from torch.utils.checkpoint import CheckpointPolicy, checkpoint, create_selective_checkpoint_contexts
from torch.utils.flop_counter import FlopCounterMode

from gen.runtime.launch import recording
from generated import dispatcher as ops

SOME = ["chunk_linear_attn", "chunk_gated_delta_rule", "fused_recurrent_simple_gla", "mesa_net_decoding_one_step"]
SOME += ["causal_conv1d", "causal_conv1d_update", "rms_norm_gated"]
SAMPLED = [pytest.param(name, marks=slow_on_cpu * (name not in SOME)) for name in CALLS]


def whole_call(name):
    """Inference, and then training where there is a backward."""
    function, options = getattr(ops, name), CALLS[name][1]
    passes = [functools.partial(function, **options)] + [training(function, **options)] * (name in TRAINABLE)
    return lambda inputs: flat([run(**fresh(inputs)) for run in passes])


def negated(x):
    """The same values in the same strides as `spaced`, from memory that holds their negatives."""
    return torch.complex(x, -x).conj().imag if x.dtype == torch.float32 else x


def spaced(x):
    return torch.complex(x, x).imag if x.dtype == torch.float32 else x


class Tagged(torch.Tensor):
    pass


@pytest.mark.parametrize("name", CALLS)
def test_fake_tensors_give_shapes(name):
    inputs, run = CALLS[name][0](), whole_call(name)
    with FakeTensorMode() as mode, recording() as launches:
        found = run(tree_map(mode.from_tensor, inputs))
    assert not launches
    assert [(x.shape, x.dtype) for x in found] == [(x.shape, x.dtype) for x in run(inputs)]


@pytest.mark.parametrize("name", SAMPLED)
@pytest.mark.parametrize(
    "kind", [negated, AsyncCollectiveTensor, lambda x: x.as_subclass(Tagged)], ids=["lazy", "pending", "tagged"]
)
def test_the_values_are_those_that_the_tensor_stands_for(name, kind):
    inputs, run = CALLS[name][0](), whole_call(name)
    for x, y in zip(run(tree_map(kind, inputs)), run(inputs), strict=True):
        assert torch.equal(x, y)


@pytest.mark.parametrize("backend", [None, "aot_eager", pytest.param("inductor", marks=slow_on_cpu)])
def test_a_lazy_view_after_its_like_was_replayed(backend):
    inputs = gated(T=3) | {"initial_state": normal(1, 1, 16, 16)}

    def run(kind):
        return ops.fused_recurrent_gated_delta_rule(**inputs | {"v": kind(inputs["v"])})[0]

    expected = [run(spaced) for _ in range(4)][0]
    assert_same((torch.compile(run, backend=backend) if backend else run)(negated), expected)


def test_a_pending_pool_is_updated_and_a_lazy_one_refused():
    inputs, pool = gated(T=1) | {"state_indices": indices([1])}, normal(2, 1, 16, 16)
    other = AsyncCollectiveTensor(pool.clone())
    for x in (pool, other):
        ops.fused_recurrent_gated_delta_rule(**inputs, initial_state=x)
    assert torch.equal(other, pool)
    with pytest.raises(ValueError, match="initial_state is a lazily negated view"):
        ops.fused_recurrent_gated_delta_rule(**inputs, initial_state=negated(pool))


@pytest.mark.parametrize("backend", [None, "eager"])
def test_the_gradient_that_arrives_may_be_of_any_kind(backend):
    inputs = {name: x.requires_grad_() for name, x in gated(T=5).items()}
    function = torch.compile(ops.chunk_gated_delta_rule, backend=backend) if backend else ops.chunk_gated_delta_rule
    out, dout = function(**inputs)[0], normal(1, 5, 1, 16)
    backward = functools.partial(torch.autograd.grad, inputs=list(inputs.values()), retain_graph=True)
    expected = backward(out, grad_outputs=dout)
    for kind in (negated, AsyncCollectiveTensor):
        assert all(map(torch.equal, backward(out, grad_outputs=kind(dout)), expected))
    assert not any(x.any() for x in backward(out.sgn().sum()))  # whose gradient is zeros with no memory
    with pytest.raises(ValueError, match="the gradient of a result is a TwoTensor"):
        backward(out, grad_outputs=TwoTensor(dout, dout))


@pytest.mark.filterwarnings("ignore:.*(nested tensors|beta state)")
@pytest.mark.parametrize("compiled", [False, True])
@pytest.mark.parametrize(
    ("key", "kind", "message"),
    [
        ("v", lambda x: TwoTensor(x, x), "v is a TwoTensor, a tensor subclass"),
        ("cu_seqlens", lambda x: TwoTensor(x, x), "cu_seqlens is a TwoTensor"),
        ("g", torch.Tensor.to_sparse, "g is a torch.sparse_coo tensor"),
        ("g", torch.Tensor.to_sparse_csr, "g is a torch.sparse_csr tensor"),
        ("q", lambda x: torch.nested.as_nested_tensor([x[0]]), "q is a nested tensor"),
    ],
)
def test_any_other_kind_is_refused(key, kind, message, compiled):
    inputs = gated(T=3) | {"cu_seqlens": indices([0, 3])}
    for _ in range(3):
        ops.chunk_gated_delta_rule(**inputs)
    function = torch.compile(ops.chunk_gated_delta_rule, backend="eager") if compiled else ops.chunk_gated_delta_rule
    with pytest.raises(ValueError, match=message):
        function(**inputs | {key: kind(inputs[key])})


@pytest.mark.parametrize(
    "settings", [{}, {"pre_dispatch": True}, {"tracing_mode": "symbolic"}], ids=["real", "pre_dispatch", "symbolic"]
)
def test_make_fx_records_the_call(settings):
    step = training(ops.chunk_gated_delta_rule, **FINAL)

    def run(inputs):
        return flat([ops.chunk_gated_delta_rule(**inputs), None if "pre_dispatch" in settings else step(**inputs)])

    for _ in range(3):
        run(gated(T=5))
    graph, inputs = make_fx(run, **settings)(gated(T=5)), gated(T=5)
    assert_same(graph(inputs), run(inputs))


def test_make_fx_records_the_backward_of_an_eager_forward():
    leaves = [x.requires_grad_() for x in gated(T=5).values()]
    out = ops.chunk_gated_delta_rule(*leaves)[0]

    def backward(dout):
        return torch.autograd.grad(out, leaves, dout, retain_graph=True)

    dout = normal(*out.shape)
    assert_same(make_fx(backward)(torch.ones_like(out))(dout), backward(dout))


def test_export_records_the_call():
    class Layer(torch.nn.Module):
        def forward(self, *inputs):
            return ops.chunk_gated_delta_rule(*inputs)[0]

    program, inputs = torch.export.export(Layer(), tuple(gated(T=5).values())), gated(T=5).values()
    assert_same(program.run_decompositions().module()(*inputs), Layer()(*inputs))


@pytest.mark.parametrize("way", ["MUST_SAVE", "PREFER_RECOMPUTE", "counting"])
def test_training_under_a_dispatch_mode(way):
    def layer(**inputs):
        if way == "counting":
            return ops.chunk_gated_delta_rule(**inputs)
        contexts = functools.partial(create_selective_checkpoint_contexts, lambda *_, **__: CheckpointPolicy[way])
        return checkpoint(ops.chunk_gated_delta_rule, **inputs, use_reentrant=False, context_fn=contexts)

    inputs = gated(T=5) | {"initial_state": normal(1, 1, 16, 16), "cu_seqlens": indices([0, 4])}
    expected = training(ops.chunk_gated_delta_rule)(**inputs)
    for _ in range(3):
        with FlopCounterMode(display=False) if way == "counting" else torch.device(DEVICE):
            assert_same(training(layer)(**inputs), expected)


@pytest.mark.parametrize("differing", ["forward", "backward", "input"])
def test_the_two_passes_of_a_checkpoint_may_differ_in_modes_and_in_kinds_of_tensor(differing):
    def during(part):
        return FlopCounterMode(display=False) if part == differing else contextlib.nullcontext()

    q, *others = gated(T=5).values()
    expected = torch.autograd.grad(ops.chunk_gated_delta_rule(q.requires_grad_(), *others)[0].sum(), q)
    if differing == "input":
        others[1] = AsyncCollectiveTensor(others[1])
    with during("forward"), torch.autograd.graph.saved_tensors_hooks(torch.clone, lambda x: x):
        out = checkpoint(ops.chunk_gated_delta_rule, q, *others, use_reentrant=False)[0]
    with during("backward"):
        assert_same(torch.autograd.grad(out.sum(), q), expected)
