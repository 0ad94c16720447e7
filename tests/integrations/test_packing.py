import copy
import pickle
import sys
import types

import pytest
import torch
import torch.nn.functional as F
from harness import DEVICE, FP32, assert_close, indices, needs_gpu, normal
from integrations.qwens import build, every_model, installed, needs_transformers, pair, rules, slow, tokens
from torch.utils._python_dispatch import TorchDispatchMode

from gen.integrations import patch_transformers, unpatch_transformers
from gen.integrations.packing import refuse_packed

pytestmark = installed

PACKED = {
    "cu_seq_lens_q": [0, 4, 9],
    "seq_idx": [[0, 0, 0, 0, 1, 1, 1, 1, 1]],
    "position_ids": [[0, 1, 2, 3, 0, 1, 2, 3, 4]],
}
PLAIN = {"cu_seq_lens_q": [0, 9, 9], "seq_idx": [[0] * 9], "position_ids": [list(range(9))]}
IMAGE = [[[0, 1, 1, 1, 1, 3]], [[0, 1, 1, 2, 2, 3]], [[0, 1, 2, 1, 2, 3]]]  # time, height and width
IMAGE_FIRST = [[[0, 0, 0, 0, 2, 3]], [[0, 0, 1, 1, 2, 3]], [[0, 1, 0, 1, 2, 3]]]
IMAGE_RESTARTS = [[[0, 1, 0, 0, 0, 0]], [[0, 1, 0, 0, 1, 1]], [[0, 1, 0, 1, 0, 1]]]
every_mark = pytest.mark.parametrize("mark", PACKED)


def square(*sequences, window=99):
    """A causal 4D mask from the number of each token's sequence, which is 0 for padding."""
    pairs = list(enumerate(sequences))
    return [[[[int(a == b != 0 and 0 <= i - j < window) for j, b in pairs] for i, a in pairs]]]


def refused(mark, error=ValueError):
    return pytest.raises(error, match=f"{mark} .* several sequences in a row, expected one")


def marked(marks, *names):
    return {name: indices(marks[name], torch.long if name == "position_ids" else torch.int32) for name in names}


@pytest.fixture
def check(monkeypatch):
    """The check in front of a forward that computes next to nothing."""
    pytest.importorskip("transformers")
    monkeypatch.setitem(sys.modules, "causal_conv1d", None)

    def checked(ids, **keywords):
        refuse_packed(None, dict(input_ids=ids, **keywords))
        return ids + 1

    return checked


ONE_SEQUENCE = {
    "bounds": dict(cu_seq_lens_q=[0, 6]),
    "bounds with empty sequences": dict(cu_seq_lens_q=[0, 0, 4, 4]),
    "bounds around padding": dict(cu_seq_lens_q=[0, 2, 6], attention_mask=[[0, 0, 1, 1, 1, 1]]),
    "indices beside padding": dict(seq_idx=[[-1, 2, 2, 2, -1, -1]]),
    "left padding at 0": dict(position_ids=[[0, 0, 0, 1, 2, 3]], attention_mask=[[0, 0, 1, 1, 1, 1]]),
    "left padding at 1": dict(position_ids=[[1, 1, 0, 1, 2, 3]], attention_mask=[[0, 0, 1, 1, 1, 1]]),
    "right padding": dict(position_ids=[[0, 1, 2, 3, 0, 0]], attention_mask=[[1, 1, 1, 1, 0, 0]]),
    "generated after right padding": dict(position_ids=[[0, 1, 2, 0, 1, 2]], attention_mask=[[1, 1, 1, 0, 1, 1]]),
    "padding after a cache": dict(position_ids=[[2, 0, 0, 3, 4, 5]], attention_mask=[[1, 1, 1, 0, 0, 1, 1, 1]]),
    "a jump": dict(position_ids=[[7, 8, 9, 20, 21, 22]], attention_mask=[[1] * 6]),
    "an image": dict(position_ids=IMAGE),
    "an image first": dict(position_ids=IMAGE_FIRST),
    "an image under text positions": dict(position_ids=[[list(range(6))], *IMAGE]),
    "a square mask, padding at 0": dict(position_ids=[[0, 0, 1, 2, 0, 0]], attention_mask=square(0, 1, 1, 1, 0, 0)),
    "a square mask, padding at 1": dict(position_ids=[[1, 0, 1, 2, 1, 1]], attention_mask=square(0, 1, 1, 1, 0, 0)),
    "a square mask with a gap": dict(attention_mask=square(1, 1, 0, 0, 1, 1)),
    "a sliding window": dict(attention_mask=square(0, 1, 1, 1, 1, 1, window=2)),
    "padding that sees every key": dict(attention_mask=[[[[1] * 6] * 2 + square(0, 0, 1, 1, 1, 1)[0][0][2:]]]),
}
SEVERAL = {
    "bounds with empty sequences": dict(cu_seq_lens_q=[0, 0, 5, 6, 6]),
    "indices across padding": dict(seq_idx=[[0, 0, -1, 1, 1, 1]]),
    "a first sequence of one token": dict(position_ids=[[0, 0, 1, 2, 3, 4]]),
    "a last sequence of one token": dict(position_ids=[[0, 1, 2, 3, 4, 0]]),
    "counted from 1": dict(position_ids=[[1, 2, 3, 1, 2, 3]]),
    "in the second row": dict(position_ids=[list(range(6)), [0, 1, 2, 0, 1, 2]]),
    "a mask of ones": dict(position_ids=[[0, 1, 2, 0, 1, 2]], attention_mask=[[1] * 6]),
    "across padding": dict(position_ids=[[0, 1, 0, 0, 1, 2]], attention_mask=[[1, 1, 0, 1, 1, 1]]),
    "an open mask": dict(position_ids=[[0, 1, 2, 0, 1, 2]], attention_mask=[[[[1] * 6] * 6]]),
    "a causal mask": dict(position_ids=[[0, 0, 1, 2, 3, 4]], attention_mask=square(*[1] * 6)),
    "blocks": dict(attention_mask=square(1, 1, 1, 2, 2, 2)),
    "blocks across padding": dict(attention_mask=square(0, 1, 1, 0, 2, 2)),
    "a block of one token": dict(attention_mask=square(1, 2, 2, 2, 2, 2), position_ids=[[0, 0, 1, 2, 3, 4]]),
    "blocks counted from 1": dict(attention_mask=square(1, 1, 2, 2, 2, 2), position_ids=[[1, 2, 1, 2, 3, 4]]),
    "a jump": dict(position_ids=[[7, 8, 9, 20, 21, 22]]),
    "at an image": dict(position_ids=IMAGE_RESTARTS),
    "under text positions": dict(position_ids=[[[0, 1, 0, 1, 2, 3]], *IMAGE_RESTARTS]),
}


@pytest.mark.parametrize("marks", ONE_SEQUENCE.values(), ids=ONE_SEQUENCE)
def test_one_sequence_in_a_row_passes(marks, check):
    ids = tokens(T=6)
    assert torch.equal(check(ids, **marked(marks, *marks)), ids + 1)


def test_bounds_at_the_ends_of_rows_pass(check):
    ids = tokens(B=2, T=3)
    assert torch.equal(check(ids, cu_seq_lens_q=indices([0, 3, 6])), ids + 1)


@pytest.mark.parametrize("marks", SEVERAL.values(), ids=SEVERAL)
def test_several_sequences_in_a_row_are_refused(marks, check):
    with refused(next(iter(marks))):
        check(tokens(T=6), **marked(marks, *marks))


@pytest.mark.parametrize("hidden", [-1e4, -torch.inf])
@pytest.mark.parametrize(
    "cached, keys", [(0, slice(9)), (3, slice(9)), (3, slice(2, 7))], ids=["new", "static", "sliding"]
)
def test_an_additive_mask_is_read_after_the_cached_keys(cached, keys, hidden, check):
    ids, cache = tokens(T=4), types.SimpleNamespace(get_seq_length=lambda: cached)

    def run(*sequences):
        mask = torch.where(indices(square(*sequences))[:, :, cached : cached + 4, keys] > 0, 0, hidden)
        return check(ids, attention_mask={"full_attention": mask, "linear_attention": None}, cache=cache)

    assert torch.equal(run(0, *[1] * 8), ids + 1)
    with refused("attention_mask"):
        run(*[1] * (cached + 3), *[2] * (6 - cached))


def test_bounds_in_a_list_are_refused(check):
    with pytest.raises(ValueError, match="cu_seq_lens_q is a list, expected a tensor"):
        check(tokens(), cu_seq_lens_q=[0, 4, 9])


def test_a_jump_is_refused_where_transformers_takes_it_for_a_bound():
    (stock, ours), ids, jump = pair(), tokens(T=4), dict(position_ids=indices([[0, 1, 7, 8]], torch.long))
    assert_close(ours(ids, **jump).logits, stock(ids, **jump).logits, FP32)
    with refused("position_ids"):
        ours(ids, use_cache=False, **jump)
    ours.gradient_checkpointing_enable()
    with refused("position_ids"):
        ours.train()(ids, **jump)


def test_a_decoding_step_gains_no_operation(check):
    seen = []

    class Watch(TorchDispatchMode):
        def __torch_dispatch__(self, function, types, args=(), kwargs=None):
            seen.append(function)
            return function(*args, **kwargs or {})

    ids = tokens(B=2, T=1)
    marks = dict(position_ids=ids, seq_idx=ids, cu_seq_lens_q=indices([0, 1, 2]), attention_mask=tokens(B=2))
    with Watch():
        check(ids, **marks)
    assert seen == [torch.ops.aten.add.Tensor]


@pytest.mark.parametrize("backend", ["aot_eager", pytest.param("inductor", marks=slow)])
def test_the_check_compiles_into_one_graph(backend, check):
    compiled, ids = torch.compile(check, backend=backend, fullgraph=True), tokens()
    assert torch.equal(compiled(ids, **marked(PLAIN, *PLAIN)), ids + 1)
    assert torch.equal(compiled(ids, attention_mask=indices(square(0, *[1] * 8)) > 0), ids + 1)
    if DEVICE.type == "cpu":  # on a GPU a failed assertion would end the other tests too
        for mark in PACKED:
            with refused(mark, RuntimeError):
                compiled(ids, **marked(PLAIN, *PLAIN) | marked(PACKED, mark))


@needs_gpu
def test_the_check_is_captured_in_a_cuda_graph(check):
    ids, marks, graph = tokens(), marked(PLAIN, *PLAIN), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        out = check(ids, **marks)
    graph.replay()
    assert torch.equal(out, ids + 1)


@every_model
@every_mark
def test_a_model_refuses_a_packed_batch(name, mark):
    with refused(mark):
        patch_transformers(build(name))(tokens(), **marked(PACKED, mark))


@every_model
@torch.no_grad()
def test_a_model_takes_marks_of_one_sequence(name):
    (stock, ours), ids = pair(name), tokens()
    marks = marked(PLAIN | {"cu_seq_lens_q": [0, 9]}, "cu_seq_lens_q", "position_ids")
    assert_close(ours(ids, **marks).logits, stock(ids).logits, FP32)


@slow
@pytest.mark.parametrize("cache", [None, "static"])
@pytest.mark.parametrize("padding", [slice(4), slice(5, 9)], ids=["left", "right"])
def test_generate_takes_a_padded_batch(padding, cache):
    (stock, ours), ids = pair(), tokens(B=2)
    ids[0, padding] = 0
    options = dict(attention_mask=(ids > 0).long(), max_new_tokens=2, cache_implementation=cache, disable_compile=True)
    try:
        expected = stock.generate(ids, **options)
    except (ValueError, AttributeError) as error:
        pytest.skip(f"this transformers cannot: {error}")
    assert torch.equal(ours.generate(ids, **options), expected)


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
    assert torch.equal(ours.generate(**inputs, max_new_tokens=2), stock.generate(**inputs, max_new_tokens=2))


@pytest.mark.parametrize("mark", ["cu_seq_lens_q", "seq_idx"])
def test_a_layer_alone_refuses_what_it_is_given(mark):
    with refused(mark):
        patch_transformers(rules(build())[0])(normal(1, 9, 32), **marked(PACKED, mark))


def test_the_refusal_follows_copies_and_leaves_with_the_patch():
    ours, ids, positions = patch_transformers(build()), tokens(), marked(PACKED, "position_ids")["position_ids"]
    for twin in (copy.deepcopy(ours), pickle.loads(pickle.dumps(ours))):
        twin.gradient_checkpointing_enable()
        with refused("position_ids"):
            twin.train().model.forward(ids, None, positions)
        assert unpatch_transformers(twin).eval()(ids, position_ids=positions).logits.isfinite().all()


CHANGES = {
    "autocast": lambda text: setattr(text, "forward", torch.autocast(DEVICE.type, enabled=False)(text.forward)),
    "class": lambda text: setattr(text, "__class__", type("Sharded", (type(text),), {})),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
@pytest.mark.parametrize("patch_first", [True, False])
@torch.no_grad()
def test_a_text_model_may_have_another_forward_or_class(change, patch_first):
    model, ids, blocks = build(), tokens(T=4), dict(attention_mask=indices(square(1, 1, 2, 2)) > 0)
    expected = model.model(ids).last_hidden_state
    for step in (patch_transformers, change) if patch_first else (change, patch_transformers):
        step(model.model)
    assert type(copy.deepcopy(model).model) is type(model.model)
    for _ in range(2):
        with refused("attention_mask"):
            model(ids, **blocks)
        assert torch.equal(unpatch_transformers(model).model(ids).last_hidden_state, expected)
        assert model(ids, position_ids=ids * 0).logits.isfinite().all()
        patch_transformers(model)


@slow
def test_a_text_model_under_peft_refuses_too():
    text_model = patch_transformers(build().model)
    peft = pytest.importorskip("peft")
    with refused("position_ids"):
        wrapped = peft.get_peft_model(
            text_model, peft.LoraConfig(task_type="FEATURE_EXTRACTION", target_modules=["in_proj_qkvz"])
        )
        wrapped(tokens(), **marked(PACKED, "position_ids"))


@slow
@torch.no_grad()
def test_a_model_compiles_into_one_graph():
    ours, ids = patch_transformers(build("Qwen3_5ForCausalLM")), tokens()
    compiled, plain = torch.compile(ours, backend="aot_eager", fullgraph=True), marked(PLAIN, "position_ids")
    assert_close(compiled(ids, use_cache=False, **plain).logits, ours(ids).logits, FP32)
    if DEVICE.type == "cpu":
        with refused("position_ids", RuntimeError):
            compiled(ids, use_cache=False, **marked(PACKED, "position_ids"))


@torch.no_grad()
def test_a_convolution_that_takes_seq_idx_makes_a_packed_batch_right(monkeypatch):
    needs_transformers("5.15", "the test replaces a global that older layers do not read")

    def convolve(x, weight, bias=None, activation=None, seq_idx=None, **_):
        lengths = [x.shape[2]] if seq_idx is None else seq_idx[0].bincount().tolist()
        padded = (F.pad(part, (weight.shape[1] - 1, 0)) for part in x.split(lengths, 2))
        return F.silu(torch.cat([F.conv1d(part, weight[:, None], bias, groups=len(weight)) for part in padded], 2))

    stock, ids = build(), tokens()
    monkeypatch.setattr(sys.modules[type(stock).__module__], "causal_conv1d_fn", convolve)
    monkeypatch.setitem(sys.modules, "causal_conv1d", types.ModuleType("causal_conv1d"))
    ours = patch_transformers(copy.deepcopy(stock))
    expected = torch.cat([stock(part).logits for part in ids.split([4, 5], 1)], 1)
    assert_close(ours(ids, use_cache=False, **marked(PACKED, *PACKED)).logits, expected, FP32)
    with refused("cu_seq_lens_q"):
        ours(ids, use_cache=False, **marked(PACKED, "cu_seq_lens_q", "position_ids"))
