"""Patching and undoing: what changes, what follows a copy, and what is refused."""

import copy
import functools
import inspect
import pickle

import pytest
import torch
from harness import DEVICE, indices, normal, python
from integrations.models import NGRAM, build, installed, layers, pair, slow, tokens, watch
from torch import nn

from gen.integrations import patch_transformers, qwen, unpatch_transformers

pytestmark = installed


@pytest.fixture
def runs_ours(monkeypatch):
    calls = watch(monkeypatch)

    @torch.no_grad()
    def check(model):
        calls.clear()
        model(tokens(T=2))
        return bool(calls)

    return check


@torch.no_grad()
def test_only_the_given_model_changes_and_undoing_restores_it(runs_ours):
    model, other, ids = (
        build(layer_types=["linear_attention"] * 2 + ["full_attention"], num_hidden_layers=3),
        build(),
        tokens(),
    )
    before, names = model(ids).logits, list(model.state_dict())
    modules = [(type(module), dict(vars(module))) for module in model.modules()]

    assert patch_transformers(patch_transformers(model)) is model
    assert runs_ours(model) and not runs_ours(other) and not runs_ours(build())
    assert list(model.state_dict()) == names

    assert unpatch_transformers(model) is model
    assert [(type(module), vars(module)) for module in model.modules()] == modules
    assert not runs_ours(model)
    assert torch.equal(unpatch_transformers(model)(ids).logits, before)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))], ids=["copy", "pickle"])
def test_a_copy_is_patched_on_its_own(duplicate, runs_ours):
    ours = patch_transformers(build())
    twin = duplicate(ours)
    assert runs_ours(twin)
    assert not runs_ours(unpatch_transformers(twin)) and runs_ours(ours)


@slow
def test_a_saved_model_loads_as_stock(tmp_path, runs_ours):
    stock, ours = pair()
    ours.save_pretrained(tmp_path)
    loaded = type(stock).from_pretrained(tmp_path).to(DEVICE)
    torch.testing.assert_close(loaded.state_dict(), stock.state_dict(), rtol=0, atol=0)
    assert not runs_ours(loaded)


@slow
@torch.no_grad()
def test_a_compiled_layer_follows_the_patch():
    layer, x = layers(build())[0], normal(1, 9, 32)
    compiled = torch.compile(layer, backend="eager", fullgraph=True)
    stock = compiled(x)
    ours = patch_transformers(layer)(x)
    assert torch.equal(compiled(x), ours) and not torch.equal(ours, stock)
    unpatch_transformers(layer)
    assert torch.equal(compiled(x), stock)


@pytest.mark.parametrize("function", [patch_transformers, unpatch_transformers])
def test_an_unknown_model_is_refused(function):
    with pytest.raises(ValueError, match="model is a Linear with no layer .* holds .*Qwen3NextGatedDeltaNet"):
        function(nn.Linear(1, 1))
    with pytest.raises(ValueError, match="model is a str, expected a torch.nn.Module"):
        function("Qwen/Qwen3.5-4B")


@pytest.mark.parametrize("forward", [lambda self, x: x, functools.partial(print)], ids=["other calls", "opaque"])
def test_an_unknown_forward_is_refused_and_nothing_changes(forward, runs_ours):
    first, second = build(), layers(build())[0]
    second.__class__ = type("Newer", (type(second),), {"forward": forward})
    with pytest.raises(RuntimeError, match="Newer.forward is not transformers' own, expected a layer that keeps"):
        patch_transformers(nn.ModuleList([first, second]))
    assert not runs_ours(first)


def test_a_layer_with_further_parts_is_refused():
    layer = layers(build())[0]
    layer.head_v_dim = nn.Parameter(torch.ones(1))  # any name that the forward reads
    with pytest.raises(RuntimeError, match=r"of transformers \d.* is not the layer that lingen knows"):
        patch_transformers(layer)


def test_a_subclass_that_keeps_the_forward_is_patched(runs_ours):
    model = build()
    layer = layers(model)[0]
    layer.__class__ = named = type("Named", (type(layer),), {"extra_repr": lambda self: "mine"})
    assert runs_ours(patch_transformers(model)) and layer.extra_repr() == "mine"
    assert not runs_ours(unpatch_transformers(model)) and type(layer) is named


@torch.no_grad()
def test_a_layer_with_its_own_forward_around_the_rule_keeps_it(runs_ours):
    model, ids = build(), tokens(T=4)
    layer = layers(model)[0]
    inner = type(layer).forward
    doubled = functools.wraps(inner)(lambda *arguments, **keywords: 2 * inner(*arguments, **keywords))
    layer.__class__ = type("Doubled", (type(layer),), {"forward": doubled})
    expected = model(ids).logits
    with pytest.warns(UserWarning, match="Doubled.forward is not transformers' own, so this layer keeps") as warned:
        patch_transformers(model)
    assert warned[0].filename == __file__
    assert torch.equal(model(ids).logits, expected) and not runs_ours(model)
    with pytest.raises(ValueError, match="position_ids .* several sequences in a row"):
        model(ids, position_ids=indices([[0, 1, 0, 1]], torch.long))


def test_undoing_restores_the_further_convolution():
    stock, ours = pair(NGRAM)
    assert sum(type(a) is not type(b) for a, b in zip(stock.modules(), ours.modules(), strict=True)) == 3
    assert [*map(type, unpatch_transformers(ours).modules())] == [*map(type, stock.modules())]


def test_the_names_of_the_first_release_still_serve(runs_ours):
    assert (qwen.patch_transformers, qwen.unpatch_transformers) == (patch_transformers, unpatch_transformers)
    saved = pickle.dumps(patch_transformers(build()), protocol=2)
    earlier = saved.replace(b"gen.integrations.patching\n", b"gen.integrations.qwen\n")
    assert earlier != saved and runs_ours(pickle.loads(earlier))


def test_a_replaced_forward_is_refused_and_nothing_changes(runs_ours):
    first, second = build(), layers(build())[0]
    second.forward = functools.partial(second.forward)
    with pytest.raises(RuntimeError, match="forward replaced by a partial"):
        patch_transformers(nn.ModuleList([first, second]))
    assert not runs_ours(first)


def test_undoing_keeps_a_later_change_of_class():
    layer = patch_transformers(layers(build())[0])
    layer.__class__ = type("Sharded", (type(layer),), {})
    with pytest.raises(RuntimeError, match="became a Sharded after it was patched"):
        unpatch_transformers(layer)


def test_the_forward_keeps_its_signature():
    for stock, ours in zip(*(model.modules() for model in pair()), strict=True):
        assert inspect.signature(ours.forward) == inspect.signature(stock.forward)


@slow
def test_a_model_on_the_cpu_needs_the_interpreter(tmp_path):
    torch.save(patch_transformers(layers(build())[0].cpu()), tmp_path / "layer.pt")
    code = "import sys, torch; torch.load(sys.argv[1], weights_only=False)(torch.ones(1, 2, 32))"
    assert "ValueError: x is on cpu, expected a CUDA device" in python("-c", code, tmp_path / "layer.pt").stderr


@slow
def test_importing_needs_no_transformers():
    result = python("-c", "import sys; sys.modules['transformers'] = None; import gen.integrations")
    assert result.returncode == 0, result.stderr
