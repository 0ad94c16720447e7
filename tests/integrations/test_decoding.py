"""A patched model with transformers' caches."""

import copy

import pytest
import torch
from harness import FP32, assert_close, indices, needs_gpu, normal
from integrations.models import (
    GLM,
    KIMI,
    NEXT,
    NGRAM,
    OLMO,
    QWEN,
    assert_alike,
    assert_generates_alike,
    build,
    cache_of,
    gradients,
    installed,
    layers,
    models,
    needs_transformers,
    pair,
    slow,
    tokens,
)
from torch.utils._python_dispatch import TorchDispatchMode

from gen.integrations import patch_transformers
from gen.integrations.states import States
from gen.runtime.launch import recording

pytestmark = installed

THREE_LAYERS = dict(layer_types=["linear_attention"] * 2 + ["full_attention"], num_hidden_layers=3)
UNCOUNTED = {"mm", "addmm", "bmm", "_unsafe_view", "moves"}  # the projections, and two that launch nothing


def go_on(model, ids, cache):
    """By position, since the cache's keyword has changed."""
    return model(ids, None, None, cache).logits


def states_of(cache):
    states = States(cache, 0, width=4, tokens=1)
    return states.conv, states.recurrent


class Operators(TorchDispatchMode):
    """Those that would launch a kernel, but for the projections. Each of lingen's calls is one."""

    def __init__(self):
        super().__init__()
        self.seen = []

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        if not function.is_view and function.overloadpacket.__name__ not in UNCOUNTED:
            self.seen.append("lingen" if function.namespace == "lingen" else function.overloadpacket.__name__)
        return function(*args, **kwargs or {})


@pytest.mark.parametrize(
    "name, more", [(QWEN, []), (OLMO, ["cat"]), (KIMI, ["cat"]), (NEXT, ["index_select", "clone"])], ids=str
)
@torch.no_grad()
def test_a_step_is_three_launches_in_place(name, more, monkeypatch):
    needs_transformers("5.15", "older layers multiply a step by its mask")
    model = pair(name)[1]
    cache, layer, operators = cache_of(model(tokens(B=2, T=3))), layers(model)[0], Operators()
    go_on(model, tokens(B=2, T=1), cache)
    states = states_of(cache)
    before = [(x.data_ptr(), x.clone()) for x in states]

    def forward(*arguments, **keywords):
        with operators:
            return type(layer).forward(layer, *arguments, **keywords)

    with monkeypatch.context() as patch:
        patch.setattr(layer, "forward", forward)
        go_on(model, tokens(B=2, T=1), cache)
    assert operators.seen == [*more, "lingen", "lingen", "lingen"]
    for state, (address, values) in zip(states_of(cache), before, strict=True):
        assert state.data_ptr() == address and not torch.equal(state, values)

    with recording() as kernels:
        go_on(model, tokens(B=2, T=1), cache)
    assert len(kernels) == 3, kernels


@models(QWEN, names=[QWEN, OLMO, KIMI, NEXT])
@torch.no_grad()
def test_a_prefill_copies_no_projection(name):
    model = pair(name)[1]
    layer, x = layers(model)[0], normal(2, 9, 32)
    with Operators() as operators:
        layer(x)
    expected = {QWEN: ["lingen"] * 3, NEXT: ["clone"] + ["lingen"] * 5}.get(type(model).__name__, ["lingen"] * 5)
    assert operators.seen == expected  # Qwen3-Next's copy is of beta and the decay, a number for each head


@torch.no_grad()
def test_every_layer_still_counts_its_tokens():
    needs_transformers("5.27", "older layers do not count")
    model = pair(**THREE_LAYERS)[1]
    cache = cache_of(model(tokens(T=6)))
    with Operators() as operators:
        go_on(model, tokens(T=1), cache)
    assert operators.seen.count("_foreach_add_") == 1
    go_on(model, tokens(T=2), cache)
    assert [int(cache.get_seq_length(index)) for index in range(3)] == [9] * 3
    layers(model)[0](normal(1, 1, 32), cache)
    assert cache.get_seq_length(0) == 10


@models(QWEN, NEXT, names=[QWEN, NEXT, NGRAM, KIMI])
@torch.no_grad()
def test_any_pieces_continue_from_a_cache(name):
    (stock, ours), ids = pair(name), tokens(T=12)
    first = ours(ids[:, :1])
    pieces = [first.logits] + [go_on(ours, piece, cache_of(first)) for piece in ids[:, 1:].split([2, 1, 6, 1, 1], 1)]
    assert_close(torch.cat(pieces, 1), stock(ids).logits, FP32)


@torch.no_grad()
def test_stock_and_ours_share_a_cache():
    (stock, ours), ids = pair(), tokens(T=8)
    for first, second in (stock, ours), (ours, stock):
        cache = cache_of(first(ids[:, :6]))
        steps = [go_on(second, ids[:, 6:7], cache), go_on(first, ids[:, 7:], cache)]
        assert_close(torch.cat(steps, 1), stock(ids).logits[:, 6:], FP32)


@torch.no_grad()
def test_a_reordered_or_copied_cache_goes_on():
    (stock, ours), ids, order = pair(), tokens(B=2, T=6), indices([1, 1, 0], torch.long)
    cache = cache_of(ours(ids[:, :4]))
    go_on(ours, ids[:, 4:5], cache)
    twin = copy.deepcopy(cache)
    cache.reorder_cache(order)
    expected = stock(ids).logits[:, 5:]
    assert_close(go_on(ours, ids[order, 5:], cache), expected[order], FP32)
    assert_close(go_on(ours, ids[:, 5:], twin), expected, FP32)


@models(QWEN, names=[QWEN, NEXT, KIMI])
@torch.no_grad()
def test_a_cropped_cache_goes_on(name):
    needs_transformers("5.27", "older caches keep no states to go back to")
    (stock, ours), ids = pair(name), tokens(T=8)
    cache = cache_of(ours(ids[:, :4]))
    cache.activate_past_recording(recurrent_states_to_keep=3)
    go_on(ours, torch.cat([ids[:, 4:6], tokens(T=2)], 1), cache)
    cache.crop(-2)
    steps = [go_on(ours, ids[:, t : t + 1], cache) for t in (6, 7)]
    cache.crop(-1)
    steps.append(go_on(ours, ids[:, 7:], cache))
    assert_close(torch.cat(steps, 1), stock(ids).logits[:, [6, 7, 7]], FP32)


@slow
def test_a_step_with_gradients_reaches_the_weights():
    (stock, ours), ids, results = pair(), tokens(T=5), []
    for model in ours, stock:
        with torch.no_grad():
            cache = cache_of(model(ids[:, :4]))
        if model is stock:  # its own step overwrites the state that its backward needs
            cache.update_recurrent_state = lambda *_: None
        logits = go_on(model, ids[:, 4:], cache)
        logits.square().sum().backward()
        results.append((logits, gradients(model)))
    assert_alike(*results)


WAYS = {
    "beams": dict(num_beams=2),
    "lookup": dict(prompt_lookup_num_tokens=2, max_new_tokens=6),
    "static": dict(cache_implementation="static"),
    "no cache": dict(use_cache=False),
}


@pytest.mark.parametrize("options", WAYS.values(), ids=WAYS)
@models(QWEN, names=[QWEN, NEXT, NGRAM, OLMO, KIMI, GLM])
def test_other_ways_to_generate_match(name, options):
    stock, ours = pair(name)
    assert_generates_alike(ours, stock, tokens(T=3).repeat(1, 2), **options)


@models(names=[QWEN, KIMI])
def test_a_patched_assistant_drafts_for_a_patched_model(name):
    needs_transformers("5.27", "older caches keep no states to go back to")
    (stock, ours), assistant, ids = pair(name), patch_transformers(build(name)), tokens(T=4)
    assistant.generation_config.update(num_assistant_tokens=3, assistant_confidence_threshold=0)
    expected = stock.generate(ids, max_new_tokens=5)
    assert torch.equal(ours.generate(ids, max_new_tokens=5, assistant_model=assistant), expected)


@slow
@pytest.mark.parametrize("cache", [None, "static"])
@pytest.mark.parametrize("padding", [slice(4), slice(5, 9)], ids=["left", "right"])
def test_generate_takes_a_padded_batch(padding, cache):
    (stock, ours), ids = pair(), tokens(B=2)
    ids[0, padding] = 0
    assert_generates_alike(ours, stock, ids, attention_mask=(ids > 0).long(), cache_implementation=cache)


def static_cache(model, ids):
    needs_transformers("5.27", "older static caches need the positions")
    from transformers import StaticCache

    cache = StaticCache(config=model.config, max_cache_len=12)
    go_on(model, ids, cache)
    return cache


@pytest.mark.parametrize("backend", ["aot_eager", "inductor"])
@models(names=[QWEN, NEXT, KIMI])
@torch.no_grad()
def test_a_step_compiles_into_one_graph_with_fixed_addresses(name, backend):
    (stock, ours), ids = pair(name), tokens(B=2, T=7)
    cache, compiled = static_cache(ours, ids[:, :4]), torch.compile(ours, backend=backend, fullgraph=True)
    addresses = [x.data_ptr() for x in states_of(cache)]
    steps = [go_on(compiled, ids[:, 4:5].clone(), cache)]
    with torch.compiler.set_stance("fail_on_recompile"):
        steps += [go_on(compiled, ids[:, t : t + 1].clone(), cache) for t in (5, 6)]
    assert_close(torch.cat(steps, 1), stock(ids).logits[:, 4:], FP32)
    assert [x.data_ptr() for x in states_of(cache)] == addresses


@needs_gpu
@models(QWEN, names=[QWEN, KIMI])
@torch.no_grad()
def test_a_step_replays_from_a_cuda_graph(name):
    (stock, ours), ids = pair(name), tokens(B=2, T=8)
    cache, token, graph = static_cache(ours, ids[:, :4]), ids[:, 4:5].clone(), torch.cuda.CUDAGraph()
    go_on(ours, token, cache)
    with torch.cuda.graph(graph):
        logits = go_on(ours, token, cache)
    for t in range(5, 8):
        token.copy_(ids[:, t : t + 1])
        graph.replay()
        assert_close(logits, stock(ids).logits[:, t : t + 1], FP32)


@needs_gpu
def test_generate_compiles_its_steps_into_cuda_graphs():
    (stock, ours), ids = pair(), tokens(B=2)
    expected = stock.generate(ids, max_new_tokens=6)
    assert torch.equal(ours.generate(ids, max_new_tokens=6, cache_implementation="static"), expected)
    assert hasattr(ours, "_compiled_call")
