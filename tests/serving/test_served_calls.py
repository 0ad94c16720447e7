"""What served calls refuse, and that they hold under replay, compilers and CUDA graphs."""

import pytest
import torch
from harness import BF16, FP32, assert_same, indices, needs_gpu, normal, slow_on_cpu
from served import KINDS, SERVED, pack, served_call

from gen.runtime import replay
from gen.runtime.launch import recording
from generated import dispatcher as ops

DELTA = SERVED["gated_delta"]
every_kind = pytest.mark.parametrize("kind", KINDS)


def cloned(keywords):
    return {name: x.clone() if isinstance(x, torch.Tensor) else x for name, x in keywords.items()}


def start_checking(monkeypatch):
    monkeypatch.setenv("LINGEN_CHECK", "1")
    replay.forget()  # a program sets it before its first call


def outcome(function, keywords):
    """The output, and all that the call may have written."""
    result = function(**keywords)
    return result[0], [x for x in keywords.values() if isinstance(x, torch.Tensor)]


@every_kind
def test_a_replay_follows_the_indices(kind):
    function, keywords = served_call(kind)
    other = keywords | {"state_indices": keywords["state_indices"].flip(0)}
    expected = outcome(function, cloned(other))
    for _ in range(2):
        function(**cloned(keywords))
    versions = {name: x._version for name, x in other.items() if isinstance(x, torch.Tensor)}
    before = cloned(other)
    assert_same(outcome(function, other), expected)
    changed = [name for name in versions if not torch.equal(other[name], before[name])]
    assert changed and all(other[name]._version > versions[name] for name in changed)


@pytest.mark.parametrize("backend", ["aot_eager", pytest.param("inductor", marks=slow_on_cpu)])
@every_kind
def test_a_compiled_call_writes_in_place(kind, backend):
    function, keywords = served_call(kind)
    expected = outcome(function, cloned(keywords))
    assert_same(outcome(torch.compile(function, fullgraph=True, backend=backend), keywords), expected)


@pytest.mark.parametrize("kind", [pytest.param(kind, marks=slow_on_cpu) for kind in ("drafts", "log", "conv_tree")])
def test_a_view_at_a_changing_offset_is_right_or_refused(kind):
    function, keywords = served_call(kind)
    name = "cache" if "cache" in keywords else "initial_state"
    layers = torch.stack([keywords[name]] * 4)

    def step(keywords, layers, layer):
        return function(**keywords | {name: layers[layer]})[0]

    expected, written = outcome(function, cloned(keywords))[0], cloned(keywords)
    function(**written)
    assert_same(torch.compile(step, dynamic=True)(cloned(keywords), layers, 2), expected)
    assert_same(layers.unbind(), [keywords[name], keywords[name], written[name], keywords[name]])


@needs_gpu
@every_kind
def test_a_cuda_graph_follows_the_indices(kind):
    function, keywords = served_call(kind)
    other, graph = keywords | {"state_indices": keywords["state_indices"].flip(0)}, torch.cuda.CUDAGraph()
    expected, held = outcome(function, cloned(other)), cloned(keywords)
    function(**cloned(keywords))
    with torch.cuda.graph(graph):
        found = outcome(function, held)
    held["state_indices"].copy_(other["state_indices"])
    graph.replay()
    assert_same(found, expected)


@every_kind
def test_good_values_pass_the_check(kind, monkeypatch):
    function, keywords = served_call(kind)
    expected = outcome(function, cloned(keywords))
    start_checking(monkeypatch)
    assert_same(outcome(function, keywords), expected)


BAD_VALUES = [
    ("prefill", "state_indices", [1, 9], r"state_indices\[1\] is 9, expected one of 8 slots"),
    ("prefill", "output_state_indices", [3, 3], r"output_state_indices\[0\] and output_state_indices\[1\] are both 3"),
    ("prefill", "output_state_indices", [3, 1], "expected no sequence to write what another reads"),
    ("prefill", "snapshot_offsets", [32, 0], r"snapshot_offsets\[0\] is 32, expected a multiple of 64"),
    ("prefill", "snapshot_offsets", [64, 64], r"snapshot_offsets\[1\] is 64, .* within the sequence's 2 tokens"),
    ("conv_prefill", "snapshot_indices", [3, 6], r"and snapshot_indices\[0\] are both 3"),
    ("drafts", "num_accepted_tokens", [1, 3], r"num_accepted_tokens\[1\] is 3, expected 1 to 2"),
    ("drafts", "state_indices", [[1, 2], [3, 0]], r"state_indices\[1, 1\] is 0, expected the slot of the last"),
    ("drafts", "state_indices", [[1, 2], [2, 4]], r"state_indices\[0, 1\] and state_indices\[1, 0\] are both 2"),
    ("drafts", "cu_seqlens", [0, 3, 4], "sequence 0 has 3 tokens, expected at most 2"),
    ("drafts", "cu_seqlens", [0, 2, 1], r"cu_seqlens\[2\] is 1"),
    ("tree", "parent_indices", [[0, 0, 0], [0, 0, 2]], r"parent_indices\[1, 2\] is 2, expected an earlier token"),
    ("tree", "intermediate_state_indices", [0, 2], "is 2, expected one of 2 rows"),
    ("tree", "parent_indices", [[0, 0, 0], [0, -7, 1]], r"parent_indices\[1, 1\] is -7"),
    ("tree", "intermediate_state_indices", [-3, 0], "is -3, expected one of 2 rows"),
    ("log", "num_accepted_tokens", [-1, 0], r"num_accepted_tokens\[0\] is -1, expected 0 to 4"),
    ("flush", "state_indices", [1, 1], "are both 1"),
    ("conv_drafts", "num_accepted_tokens", [0, 1], "is 0, expected 1 to 2"),
]


@pytest.mark.parametrize("kind, name, values, message", BAD_VALUES)
def test_the_check_names_a_bad_value_before_anything_is_written(kind, name, values, message, monkeypatch):
    function, keywords = served_call(kind)
    before = cloned(keywords := keywords | {name: indices(values)})
    start_checking(monkeypatch)
    with pytest.raises(ValueError, match=message):
        function(**keywords)
    torch.testing.assert_close(keywords, before, rtol=0, atol=0)


def test_the_check_names_a_count_above_the_logged_drafts(monkeypatch):
    function, keywords = served_call("log")
    function(**keywords)
    start_checking(monkeypatch)
    with pytest.raises(ValueError, match=r"num_accepted_tokens\[1\] is 3, expected at most the 2 tokens of the last"):
        function(**keywords | {"num_accepted_tokens": indices([2, 3])})


def bad_arguments():
    two, pool = indices([1, 2]), normal(8, 1, 16, 16)
    yield "prefill", dict(state_indices=None, initial_state=None), "null_slot is given, but state_indices is None"
    yield "prefill", dict(snapshot_indices=None), "snapshot_offsets is given, but snapshot_indices is None"
    yield "prefill", dict(null_slot=True), "null_slot is True, expected an int"
    yield "prefill", dict(has_initial_state=[True] * 2), "has_initial_state is a list, expected a tensor"
    yield "prefill", dict(output_state_indices=two[:1]), r"output_state_indices has shape \(1,\), expected \(2\)"
    yield "prefill", dict(state_indices=two.expand(2, 2)), r"state_indices has shape \(2, 2\)"
    yield "prefill", dict(out=normal(1, 66, 1, 16, dtype=BF16)), "out has dtype torch.bfloat16"
    yield "prefill", dict(out=normal(1, 1, 1, 16).expand(1, 66, 1, 16)), "out is a broadcast view"
    yield "prefill", dict(out=None, initial_state=pool.clone().requires_grad_()), "has no backward"
    yield "drafts", dict(state_indices=two), "num_accepted_tokens is given, expected with it state_indices of shape"
    yield "drafts", dict(output_state_indices=two), r"\(N, steps\) does not go with output_state_indices"
    yield "drafts", dict(parent_indices=two), "parent_indices is given, but intermediate_states is None"
    yield "tree", dict(log=ops.new_log(pool)), "intermediate_states does not go with log"
    yield "tree", dict(intermediate_states=normal(2, 2, 1, 16, 16), parent_indices=None), "q has 3 tokens, .* the 2"
    yield "tree", dict(intermediate_states=normal(1, 3, 1, 16, 16), intermediate_state_indices=None), "has 1 rows"
    yield "log", dict(log=ops.new_log(pool, channel_gates=True)), r"expected the result of new_log\(pool\)"
    yield "log", dict(log=ops.new_log(pool[:2])), "log has shape"
    yield "flush", dict(log=ops.new_log(pool).bfloat16()), "log is torch.bfloat16"
    yield "conv_drafts", dict(cache=normal(8, 10, 3)), "x has 2 tokens, expected at most the 1 of a cache with 3"
    yield "conv_drafts", dict(state_indices=None, cu_seqlens=pack([1, 1])), "cu_seqlens is given, but state_indices"
    yield "conv_tree", dict(num_accepted_tokens=two), "does not go with intermediate_states"
    yield "conv_prefill", dict(initial_state=normal(8, 10, 5)), r"initial_state has shape \(8, 10, 5\)"


@pytest.mark.parametrize("kind, changes, message", list(bad_arguments()), ids=lambda x: x if isinstance(x, str) else "")
def test_a_bad_argument_is_named(kind, changes, message):
    function, keywords = served_call(kind)
    with pytest.raises(ValueError, match=message):
        function(**keywords | changes)


@pytest.mark.parametrize("length", [8, 16.0, True])
def test_a_log_has_one_of_three_lengths(length):
    with pytest.raises(ValueError, match=r"expected one of \(16, 32, 64\)"):
        ops.new_log(normal(1, 1, 4, 4), length)


@pytest.mark.parametrize("chunked", [True, False])
def test_out_needs_no_pool_and_no_copy(chunked):
    function, inputs = DELTA.function(chunked), DELTA.draw(T=3, K=16, V=16)
    out = normal(1, 5, 1, 16)[:, 1:4]
    with recording() as launches:
        found = function(**inputs, out=out)
    assert found[0] is out and any(x is out for x in launches[-1].arguments)
    assert_same(found, function(**inputs))
    with pytest.raises(ValueError, match="out has no backward"):
        function(**inputs | {"q": inputs["q"].requires_grad_()}, out=out)


def test_out_over_an_input_is_refused_in_a_replay_too():
    inputs = DELTA.draw(T=3, K=16, V=16, dtype=FP32)
    for _ in range(3):
        DELTA.recurrent(**inputs, out=torch.empty_like(inputs["v"]))
    with pytest.raises(ValueError, match="out lies within the memory of q"):
        DELTA.recurrent(**inputs, out=inputs["q"][:])
