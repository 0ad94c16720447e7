"""Served calls beside the float64 recurrence on each sequence alone."""

import itertools
import random

import pytest
import torch
from harness import DEVICE, FP32, assert_close, indices, normal
from rules import RULES, by_token

from gen.reference.exact import exact
from gen.reference.layer import convolution
from gen.reference.recurrences import recurrence
from generated import dispatcher as ops

SERVED = {name: RULES[name] for name in ("gated_delta", "kda")}
both_rules = pytest.mark.parametrize("rule", SERVED.values(), ids=SERVED)
TREE = [-1, 0, 0, 1, -1, 3]


def flags(values):
    return torch.tensor(values, dtype=torch.bool, device=DEVICE)


def pack(lengths):
    return indices([0, *itertools.accumulate(lengths)])


def spans(lengths):
    return [slice(*pair) for pair in itertools.pairwise([0, *itertools.accumulate(lengths)])]


def tokens_of(inputs, span, row=0):
    return by_token(lambda x: x[row : row + 1, span], inputs)


def alone(inputs, state, **options):
    """The output and the last state of one sequence."""
    out, last = exact(**inputs, initial_state=state[None], core=recurrence, **options)
    return out[0], last[0]


def assert_pool(pool, before, written, dtype=FP32):
    """`written` has the new states by slot. No other slot changes by a bit."""
    for slot in range(len(pool)):
        if slot in written:
            assert_close(pool[slot], written[slot], dtype, what=f"slot {slot}")
        else:
            torch.testing.assert_close(pool[slot], before[slot], rtol=0, atol=0, equal_nan=True)


def pool_for(inputs, slots, along_k=False):
    pool = normal(slots, inputs["v"].shape[2], inputs["q"].shape[3], inputs["v"].shape[3])
    return pool.mT.contiguous().mT if along_k else pool


def check_prefill(rule, lengths=(70, 130, 3, 64), offsets=(64, 128, 0, 64), dtype=FP32, K=16, V=16, **shape):
    """Sequences 0 and 3 share a prefix, 1 is new, and 2 is padding."""
    inputs = rule.draw(T=sum(lengths), K=K, V=V, dtype=dtype, **shape)
    pool = pool_for(inputs, 10)
    pool[2] = torch.nan
    before, read, write, snapshots = pool.clone(), [1, 2, 0, 1], [3, 2, 4, 5], [6, 7, 8, 9]
    out = torch.full_like(inputs["v"], torch.nan)
    found = rule.chunked(
        **inputs,
        initial_state=pool,
        cu_seqlens=pack(lengths),
        state_indices=indices(read),
        null_slot=0,
        has_initial_state=flags([True, False, True, True]),
        output_state_indices=indices(write),
        snapshot_offsets=indices(offsets),
        snapshot_indices=indices(snapshots),
        out=out,
    )
    assert found[0] is out and found[1] is pool
    written = {}
    for n, span in enumerate(spans(lengths)):
        first = before[read[n]].nan_to_num(0)
        if n == 2:
            assert not out[0, span].any()
            continue
        expected, written[write[n]] = alone(tokens_of(inputs, span), first)
        assert_close(out[0, span], expected, dtype, what=f"sequence {n}")
        if offsets[n]:
            written[snapshots[n]] = alone(tokens_of(inputs, slice(span.start, span.start + offsets[n])), first)[1]
    assert_pool(pool, before, written, dtype)


def check_drafts(rule, dtype=FP32, along_k=False, **shape):
    """As vLLM passes them. Sequence 2 is empty, and 3 is padding."""
    lengths, accepted = [3, 2, 0, 3], [2, 3, 1, 1]
    table = indices([[1, 2, 3, 99], [4, 5, 6, 99], [7, 8, 9, 99], [0, 0, 0, 99]])[:, :3]
    inputs = rule.draw(T=8, dtype=dtype, **shape)
    before = (pool := pool_for(inputs, 10, along_k)).clone()
    keywords = dict(cu_seqlens=pack(lengths), state_indices=table, num_accepted_tokens=indices(accepted), null_slot=0)
    out, written = rule.recurrent(**inputs, initial_state=pool, **keywords)[0], {}
    for n, span in enumerate(spans(lengths)[:2]):
        state = before[table[n, accepted[n] - 1]]
        for t, token in enumerate(range(span.start, span.stop)):
            expected, state = alone(tokens_of(inputs, slice(token, token + 1)), state)
            assert_close(out[0, token], expected[0], dtype, what=f"token {token}")
            written[int(table[n, t])] = state
    assert not out[0, 5:].any()
    assert_pool(pool, before, written)


def check_log(rule, calls=8, length=16, dtype=FP32, draw=None, along_k=False, **shape):
    """A seeded run of drafts, of which the rejected ones are NaN, against plain decoding of the accepted ones."""
    chance, steps, slots = random.Random(0), length // 4, [2, 0]
    draw = draw or (lambda T: rule.draw(T=T, dtype=dtype, **shape))
    before = (pool := pool_for(draw(1), 3, along_k)).clone()
    log = ops.new_log(pool, length, channel_gates=rule.name == "kda")
    states, accepted = [before[slot] for slot in slots], [0, 0]
    for _ in range(calls):
        lengths = [steps, chance.randint(0, steps)]
        inputs, earlier = draw(sum(lengths)), indices(accepted)
        counts = [chance.randint(steps - 1, steps), chance.randint(0, lengths[1])]
        accepted = [new if size else old for new, old, size in zip(counts, accepted, lengths, strict=True)]
        for span, count in zip(spans(lengths), counts, strict=True):
            for x in inputs.values():
                x[:, span.start + count : span.stop] = torch.nan
        keywords = dict(cu_seqlens=pack(lengths), state_indices=indices(slots), num_accepted_tokens=earlier, log=log)
        out = rule.recurrent(**inputs, initial_state=pool, **keywords)[0]
        for n, span in enumerate(spans(lengths)):
            if counts[n]:
                kept = slice(span.start, span.start + counts[n])
                expected, states[n] = alone(tokens_of(inputs, kept), states[n])
                assert_close(out[0, kept], expected, dtype, what=f"sequence {n}")
    assert ops.flush_log(pool, log, indices(slots), indices(accepted)) is pool
    assert_pool(pool, before, dict(zip(slots, states, strict=True)))
    return pool, log


def conv_alone(x, history, weight, bias=None):
    """From x, [T, D], and a state of W or W - 1 columns: the output, and the state of that many columns after it."""
    held, W = history.shape[1], weight.shape[1]
    first = torch.nn.functional.pad(history, (W - held, 0))[None].double()
    bias = bias if bias is None else bias.double()
    y, last = convolution(x[None].double(), weight.double(), bias, None, first, True, "silu")
    return y[0], last[0, :, W - held :]


def check_conv_prefill(W=4, held=3, D=24, dtype=FP32, split=None):
    lengths, offsets, read, write = [70, 2, 3, 0, 64], [64, 0, 0, 0, 64], [1, 2, 0, 1, 10], [3, 2, 4, 5, 10]
    x, weight, bias = normal(1, sum(lengths), D, dtype=dtype), normal(D, W), normal(D)
    whole = normal(11, held + 2, D, dtype=dtype).mT  # a server's pool has further columns, and may be transposed
    whole[2] = torch.nan
    before, pool = whole.clone(), whole[..., :held]
    y, _ = ops.causal_conv1d(
        x,
        weight,
        bias,
        initial_state=pool,
        activation="silu",
        cu_seqlens=pack(lengths),
        state_indices=indices(read),
        null_slot=0,
        has_initial_state=flags([True, False, True, True, True]),
        output_state_indices=indices(write),
        snapshot_offsets=indices(offsets),
        snapshot_indices=indices([6, 7, 8, 0, 9]),
        split=split,
    )
    y, written = y if split is None else torch.cat(y, 2), {}
    for n, span in enumerate(spans(lengths)):
        first = before[read[n], :, :held].nan_to_num(0)
        if n == 2:
            assert not y[0, span].any()
            continue
        expected, written[write[n]] = conv_alone(x[0, span], first, weight, bias)
        assert_close(y[0, span], expected, dtype, what=f"sequence {n}")
        if offsets[n]:
            written[6 if n == 0 else 9] = x[0, span][64 - held : 64].mT
    assert_pool(pool, before[..., :held], written)
    assert_pool(whole[..., held:], before[..., held:], {})


def check_conv_drafts(W=4, D=24, dtype=FP32, steps=3):
    """A seeded run of drafts, of which the rejected ones are NaN."""
    chance, slots, weight = random.Random(0), indices([[2, 9], [1, 9], [0, 9]])[:, 0], normal(D, W)
    before = (pool := normal(3, D, W - 2 + steps, dtype=dtype)).clone()
    states, accepted = [before[slot, :, : W - 1] for slot in (2, 1)], [1, 1, 1]
    for _ in range(5):
        lengths, earlier = [steps, chance.randint(1, steps), 1], indices(accepted)
        accepted, x = [chance.randint(1, length) for length in lengths], normal(1, sum(lengths) + 1, D, dtype=dtype)
        for span, count in zip(spans(lengths), accepted, strict=True):
            x[:, span.start + count : span.stop] = torch.nan
        keywords = dict(cu_seqlens=pack(lengths), state_indices=slots, num_accepted_tokens=earlier, null_slot=0)
        y, _ = ops.causal_conv1d_update(x, pool, None, weight, None, "silu", **keywords)
        for n, span in enumerate(spans(lengths)[:2]):
            kept = slice(span.start, span.start + accepted[n])
            expected, states[n] = conv_alone(x[0, kept], states[n], weight)
            assert_close(y[0, kept], expected, dtype, what=f"sequence {n}")
        assert not y[0, -2:].any()
    assert torch.equal(pool[0], before[0])


KINDS = ("prefill", "drafts", "tree", "log", "flush", "conv_prefill", "conv_drafts", "conv_tree")


def served_call(kind, rule=SERVED["gated_delta"], K=16, D=10, dtype=FP32):
    """A function and its keywords, for two sequences."""
    slots, accepted = indices([1, 2]), indices([1, 2])
    B, T, routes = {
        "prefill": (1, 66, dict(cu_seqlens=pack([64, 2]), has_initial_state=flags([True, False]), null_slot=0)),
        "drafts": (2, 2, dict(num_accepted_tokens=accepted, null_slot=0)),
        "tree": (2, 3, dict(intermediate_state_indices=indices([1, 0]), parent_indices=indices([[-1, 0, 0]] * 2))),
    }.get(kind.removeprefix("conv_"), (2, 2, dict(num_accepted_tokens=accepted)))
    routes["state_indices"] = slots
    if "prefill" in kind:
        routes |= dict(output_state_indices=indices([3, 4]), snapshot_offsets=indices([64, 0]))
        routes |= dict(snapshot_indices=indices([5, 6]))
    if kind.startswith("conv"):
        routes |= dict(x=normal(B, T, D, dtype=dtype), weight=normal(D, 4))
        pool = normal(8, D, 3 + ("drafts" in kind), dtype=dtype)
        if "prefill" in kind:
            return ops.causal_conv1d, routes | dict(initial_state=pool)
        buffer = dict(intermediate_states=normal(2, 3, D, 3, dtype=dtype)) if "tree" in kind else {}
        return ops.causal_conv1d_update, routes | buffer | dict(cache=pool)
    if kind == "drafts":
        B, T = 1, 4
        routes |= dict(cu_seqlens=pack([2, 2]), state_indices=indices([[1, 2], [3, 4]]))
    inputs = rule.draw(B=B, T=T, K=K, V=K, dtype=dtype)
    pool = pool_for(inputs, 8)
    if kind == "tree":
        routes["intermediate_states"] = normal(2, 3, 1, K, K)
    elif kind in ("log", "flush"):
        routes["log"] = ops.new_log(pool, channel_gates=rule.name == "kda")
    if kind == "flush":
        rule.recurrent(**inputs, **routes, initial_state=pool)
        return ops.flush_log, routes | dict(pool=pool)
    out = torch.zeros_like(inputs["v"])
    return rule.chunked if kind == "prefill" else rule.recurrent, inputs | routes | dict(initial_state=pool, out=out)
