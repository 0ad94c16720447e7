"""A packed batch gives each sequence the logits and gradients of stock on that sequence alone, or is refused."""

import copy
import itertools
import pickle
import sys

import pytest
import torch
import torch.nn.functional as F
from harness import DEVICE, FP32, assert_close, indices, needs_gpu, normal
from integrations.models import (
    GLM,
    KIMI,
    NEXT,
    NGRAM,
    PREFILL,
    QWEN,
    assert_alike,
    build,
    cache_of,
    gradients,
    installed,
    layers,
    models,
    needs_transformers,
    pair,
    slow,
    square,
    tokens,
    watch,
)

from gen.integrations import patch_transformers, unpatch_transformers

pytestmark = installed

LENGTHS = [5, 1, 2, 4]  # two are shorter than the convolution


def marked(mark, lengths=LENGTHS):
    numbers = [number for number, length in enumerate(lengths) for _ in range(length)]
    marks = {
        "cu_seq_lens_q": indices([0, *itertools.accumulate(lengths)]),
        "position_ids": indices([[i for length in lengths for i in range(length)]], torch.long),
        "seq_idx": indices([numbers]),
        "attention_mask": indices(square(*[number + 1 for number in numbers])) > 0,
    }
    return {name: marks[name] for name in mark.split()}


def packing_pair(name=QWEN, **changes):
    needs_transformers("5.27" if name.startswith(("Qwen4", "Glm")) else "5.14", "older models refuse a packed batch")
    return pair(name, **changes)


def weighed(model, logits):
    """The logits and, for a fixed random weighting of them, the gradients."""
    logits.backward(torch.randn(logits.shape, generator=torch.Generator().manual_seed(1)).to(DEVICE))
    return logits, gradients(model)


def alone(stock, ids, lengths=LENGTHS):
    parts = ids.reshape(1, -1).split(lengths, 1)
    return weighed(stock, torch.cat([stock(part, use_cache=False).logits for part in parts], 1).view(*ids.shape, -1))


def refused(mark, obstacle="", error=ValueError):
    return pytest.raises(error, match=f"{mark} .* several sequences in a row, expected one .*{obstacle}")


@pytest.mark.parametrize("mark", [pytest.param("cu_seq_lens_q", marks=slow), "position_ids"])
@models(QWEN, NGRAM)
def test_each_sequence_is_as_if_alone(name, mark, monkeypatch):
    (stock, ours), ids, calls = packing_pair(name), tokens(T=12), watch(monkeypatch)
    assert_alike(weighed(ours, ours(ids, **marked(mark)).logits), alone(stock, ids))
    assert calls == PREFILL


@slow
@pytest.mark.parametrize("mark", ["seq_idx", "attention_mask", "cu_seq_lens_q position_ids seq_idx"])
def test_the_other_marks_serve_too(mark):
    (stock, ours), ids = packing_pair(), tokens(T=12)
    assert_alike(weighed(ours, ours(ids, **marked(mark)).logits), alone(stock, ids))


@pytest.mark.parametrize("reentrant", [False, True])
@models(names=[QWEN, NGRAM, KIMI])
def test_a_checkpoint_recomputes_with_the_bounds_of_its_own_batch(name, reentrant):
    (stock, ours), ids = packing_pair(name), tokens(T=12)
    ours.gradient_checkpointing_enable({"use_reentrant": reentrant})
    logits = ours.train()(ids, **marked("position_ids")).logits
    with torch.no_grad():
        ours(ids, **marked("position_ids", [6, 6]))
    assert_alike(weighed(ours, logits), alone(stock, ids))


@pytest.mark.parametrize("attention", ["eager", "sdpa"])
@models(names=[QWEN, NEXT, KIMI])
def test_several_rows_are_packed(name, attention):
    (stock, ours), ids, lengths = packing_pair(name), tokens(B=2, T=6), [6, 2, 4]
    ours.set_attn_implementation(attention)
    positions = marked("position_ids", lengths)["position_ids"].view(2, 6)
    assert_alike(weighed(ours, ours(ids, position_ids=positions).logits), alone(stock, ids, lengths))


@models(names=[QWEN, NGRAM, KIMI, GLM])
def test_padding_may_lie_around_the_sequences(name):
    (stock, ours), ids = packing_pair(name), tokens(T=11)
    real = indices([[0, 0, 1, 1, 1, 0, 1, 1, 1, 1, 0]])
    positions = indices([[1, 1, 0, 1, 2, 1, 0, 1, 2, 3, 1]], torch.long)
    logits = ours(ids, attention_mask=real, position_ids=positions).logits[:, real[0] > 0]
    assert_alike(weighed(ours, logits), alone(stock, ids[:, real[0] > 0], [3, 4]))


@slow
@pytest.mark.parametrize(
    "name, changes",  # with few heads many scores are 0, and which of those is picked depends on their places
    [(NGRAM, dict(indexer_budget=4, indexer_n_heads=32)), (GLM, dict(index_topk=4, index_n_heads=32))],
    ids=[NGRAM, GLM],
)
def test_an_indexer_picks_among_the_keys_of_one_sequence(name, changes):
    (stock, ours), ids, lengths = packing_pair(name, **changes), tokens(T=25), [13, 1, 11]
    assert_alike(weighed(ours, ours(ids, **marked("position_ids", lengths)).logits), alone(stock, ids, lengths))


@torch.no_grad()
def test_flash_attention_is_told_the_bounds():
    (stock, ours), ids = packing_pair(), tokens(T=12)
    from transformers import AttentionInterface

    def attend(module, q, k, v, mask, *, cu_seq_lens_q, cu_seq_lens_k, max_length_q, max_length_k, **_):
        assert mask is None and torch.equal(cu_seq_lens_q, cu_seq_lens_k) and max_length_q == max_length_k == 5
        parts = zip(*(x.split(cu_seq_lens_q.diff().tolist(), 2) for x in (q, k, v)), strict=True)
        outputs = [F.scaled_dot_product_attention(*part, is_causal=True, enable_gqa=True) for part in parts]
        return torch.cat(outputs, 2).transpose(1, 2), None

    AttentionInterface.register("like_flash", attend)
    ours.config._attn_implementation = "like_flash"
    expected = torch.cat([stock(part).logits for part in ids.split(LENGTHS, 1)], 1)
    assert_close(ours(ids, **marked("position_ids")).logits, expected, FP32)


@torch.no_grad()
@pytest.mark.parametrize("mark", ["cu_seq_lens_q", "seq_idx", "position_ids"])
def test_a_layer_alone_uses_what_it_is_given(mark):
    stock, ours = (layers(model)[0] for model in pair())
    x = normal(1, 12, 32)
    assert_close(ours(x, **marked(mark)), torch.cat([stock(part) for part in x.split(LENGTHS, 1)], 1), FP32)


@models(QWEN, NGRAM)
@torch.no_grad()
def test_marks_of_one_sequence_change_nothing(name):
    (stock, ours), ids = pair(name), tokens()
    result = ours(ids, **marked("cu_seq_lens_q position_ids seq_idx", [9]))
    assert_close(result.logits, stock(ids).logits, FP32)
    assert cache_of(result) is not None


@torch.no_grad()
def test_a_jump_is_a_bound_where_transformers_takes_it_for_one():
    (stock, ours), ids, jump = packing_pair(), tokens(T=4), dict(position_ids=indices([[0, 1, 7, 8]], torch.long))
    assert_close(ours(ids, **jump).logits, stock(ids, **jump).logits, FP32)
    assert_close(ours(ids, use_cache=False, **jump).logits, stock(ids.view(2, 2)).logits.view(1, 4, -1), FP32)


@torch.no_grad()
def test_what_would_mix_the_sequences_is_refused():
    (stock, ours), ids, positions = packing_pair(), tokens(T=12), marked("position_ids")
    with refused("position_ids", "with a cache"):
        ours(ids, None, positions["position_ids"], cache_of(stock(ids)))
    with refused("position_ids", "pass use_cache=False"):
        ours(ids, use_cache=True, **positions)
    with refused("position_ids", "with this attention_mask"):
        ours(ids, attention_mask={"full_attention": None, "linear_attention": None}, **positions)
    with pytest.raises(ValueError, match="attention_mask lets a token see another sequence"):
        ours(ids, **marked("attention_mask", [12]), **positions)
    with refused("cu_seq_lens_q", "with a cache"):
        layers(ours)[0](normal(1, 12, 32), cache_of(stock(ids)), **marked("cu_seq_lens_q"))
    unpatch_transformers(layers(ours)[0])
    with refused("position_ids", "GatedDeltaNet is not patched"):
        ours(ids, **positions)
    ours.config._attn_implementation = "paged"
    with refused("position_ids", "attn_implementation='paged'"):
        ours(ids, **positions)


def test_an_indexer_refuses_what_it_cannot_keep_apart():
    ours, positions = packing_pair(NGRAM)[1], marked("position_ids", [3, 3])["position_ids"]
    with refused("position_ids", "in a batch of several rows"):
        ours(tokens(B=2, T=6), position_ids=positions.expand(2, 6))
    with pytest.raises(ValueError, match="attention_mask hides a token inside a packed sequence"):
        ours(tokens(T=6), position_ids=positions, attention_mask=indices([[1, 0, 1, 1, 1, 1]]))


def test_a_release_that_drops_the_bounds_refuses(monkeypatch):
    ours = patch_transformers(build())
    monkeypatch.setattr(sys.modules["transformers"], "__version__", "5.13.0")
    with refused("position_ids", "with transformers 5.13.0"):
        ours(tokens(T=12), **marked("position_ids"))


@slow
@torch.no_grad()
def test_a_model_takes_an_image():
    needs_transformers("5.3", "older models are not given the tokens' types")
    stock, ours = pair("Qwen3_5ForConditionalGeneration")
    stock.config.image_token_id = ours.config.image_token_id = 63
    ids, vision = indices([[63, 63, 63, 63, 5, 6]], torch.long), stock.config.vision_config
    inputs = dict(
        input_ids=ids,
        mm_token_type_ids=(ids == 63).int(),
        image_grid_thw=indices([[1, 4, 4]], torch.long),
        pixel_values=normal(16, 3 * vision.temporal_patch_size * vision.patch_size**2),
    )
    assert_close(ours(**inputs).logits, stock(**inputs).logits, FP32)
    embeds = normal(1, 6, 32)  # whose positions the image's offset shifts, so that they pass 0
    assert_close(ours(inputs_embeds=embeds).logits, stock(inputs_embeds=embeds).logits, FP32)
    assert torch.equal(ours.generate(**inputs, max_new_tokens=2), stock.generate(**inputs, max_new_tokens=2))


@torch.no_grad()
def test_the_bounds_follow_copies_and_leave_with_the_patch():
    (stock, ours), ids, positions = packing_pair(), tokens(T=4), indices([[0, 1, 0, 1]], torch.long)
    apart, mixed = stock.model(ids.view(2, 2))[0].view(1, 4, -1), stock.model(ids, None, positions)[0]
    for twin in (copy.deepcopy(ours), pickle.loads(pickle.dumps(ours))):
        assert_close(twin.model.forward(ids, None, positions)[0], apart, FP32)
        assert torch.equal(unpatch_transformers(twin).model(ids, None, positions)[0], mixed)


CHANGES = {
    "autocast": lambda text: setattr(text, "forward", torch.autocast(DEVICE.type, enabled=False)(text.forward)),
    "class": lambda text: setattr(text, "__class__", type("Sharded", (type(text),), {})),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
@pytest.mark.parametrize("patch_first", [True, pytest.param(False, marks=slow)])
@torch.no_grad()
def test_a_text_model_may_have_another_forward_or_class(change, patch_first):
    model, ids, positions = unpatch_transformers(packing_pair()[1]), tokens(T=4), marked("position_ids", [2, 2])
    apart, mixed = model(ids.view(2, 2)).logits.view(1, 4, -1), model(ids, **positions).logits
    for step in (patch_transformers, change) if patch_first else (change, patch_transformers):
        step(model.model)
    assert type(copy.deepcopy(model).model) is type(model.model)
    for _ in range(2):
        assert_close(model(ids, **positions).logits, apart, FP32)
        assert torch.equal(unpatch_transformers(model)(ids, **positions).logits, mixed)
        patch_transformers(model)


@slow
@torch.no_grad()
def test_a_text_model_under_peft_gets_the_bounds():
    (stock, ours), ids = packing_pair(), tokens(T=4)
    peft = pytest.importorskip("peft")
    config = peft.LoraConfig(task_type="FEATURE_EXTRACTION", target_modules=["q_proj"])
    wrapped = peft.get_peft_model(ours.model, config)
    assert_close(wrapped(ids, **marked("position_ids", [2, 2]))[0], stock.model(ids.view(2, 2))[0].view(1, 4, -1), FP32)


@pytest.mark.parametrize("mark", ["cu_seq_lens_q", "position_ids"])
@models(names=[QWEN, KIMI])
def test_one_compiled_graph_serves_any_packing(name, mark):
    (stock, ours), ids = packing_pair(name), tokens(T=12)
    compiled = torch.compile(ours, backend="aot_eager", fullgraph=True)
    for lengths, stance in (LENGTHS, "default"), ([12, 0, 0, 0], "fail_on_recompile"):
        with torch.compiler.set_stance(stance):
            logits = compiled(ids, use_cache=False, **marked(mark, lengths)).logits
        assert_alike(weighed(ours, logits), alone(stock, ids, [n for n in lengths if n]))


@slow
@torch.no_grad()
def test_a_compiled_graph_that_makes_a_cache_asserts_one_sequence():
    (stock, ours), ids = packing_pair(), tokens(T=12)
    compiled = torch.compile(ours, backend="aot_eager")
    result = compiled(ids, **marked("position_ids", [12]))
    assert_close(result.logits, stock(ids).logits, FP32)
    assert cache_of(result).get_seq_length() == 12
    if DEVICE.type == "cpu":  # on a GPU a failed assertion would end the other tests too
        with refused("position_ids", "pass use_cache=False", RuntimeError):
            compiled(ids, **marked("position_ids"))


@needs_gpu
@torch.no_grad()
def test_a_cuda_graph_of_a_layer_takes_new_bounds():
    layer, x, marks = layers(pair()[1])[0], normal(1, 12, 32), marked("cu_seq_lens_q", [3, 3, 3, 3])
    expected, graph = layer(x, **marked("cu_seq_lens_q")), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        y = layer(x, **marks)
    marks["cu_seq_lens_q"].copy_(marked("cu_seq_lens_q")["cu_seq_lens_q"])
    graph.replay()
    assert_close(y, expected, FP32)
