"""A call that runs each template, which `make sanitize` watches. With a mask, sign or decay broken, its check fails."""

import contextlib
from unittest import mock

import pytest
import served
import torch
import torch.nn.functional as F
from harness import BF16, CUT, HOPPER, HOPPER_INLINE, assert_matches, indices, needs_gpu, on_gpu, scheduled, slow_on_cpu
from parts import check_conv, check_norm, check_token, draw_conv, draw_norm, draw_token
from rules import RULES

from gen.build import sources
from gen.catalog.templates import TEMPLATES
from gen.plans.plan import FUSED, Schedule
from gen.runtime import launch, replay

HOPPER_THIRDS = Schedule(3, "split", hopper=True)
PACKED = ("linear", "gated_packed", "gla_padded")

# The rule or part and the schedule that run it, or None to decode; a piece of its code, and the mutation.
MUTATIONS = {
    "chunk/order": (
        "linear",
        FUSED,
        "rank_sequence(cu_seqlens, order, sequences)",
        "order.store(0); (order + 1).store(0)",
    ),
    "chunk/groups": ("linear", FUSED, "member * K", "0 * K"),
    "chunk/scores": ("gated", FUSED, "decay_matrix(c, row)", "decay_matrix(c, row, TRANSPOSED=True)"),
    "chunk/gradients_gated": ("gated", FUSED, "q_dq - k_dk", "q_dq + k_dk"),
    "chunk/gradients_delta": ("gated_delta", FUSED, "+ k_kr - k_kw", "+ k_kr + k_kw"),
    "wy_solve/solve": ("gated_delta", FUSED, "* -k_norm", "* k_norm"),
    "state_scan/forward_linear": ("linear", FUSED, "causal(p, row, VK)", "p"),
    "state_scan/forward_gated": ("gated", FUSED, "state *= decay", "state *= 1.0"),
    "state_scan/forward_delta": ("gated_delta", FUSED, "state *= decay", "state *= 1.0"),
    "state_scan/backward": ("gated_delta", FUSED, "dstate *= decay", "dstate *= 1.0"),
    "state_scan/gated": ("gated", CUT["inline"], "tl.exp2(total - ", "tl.exp2(0.0 - "),
    "state_scan/quotient": ("normalized", FUSED, "shift = -", "shift = "),
    "state_scan/joint": ("linear", Schedule(0, "joint"), "causal(e, row)", "e"),
    "state_scan/chain": ("gated", CUT["split"], "state *= tl.load(decays + at)", "state *= 1.0"),
    "state_scan/delta_chain": ("gated_delta", CUT["split"], "1 if REVERSE else K", "K"),
    "state_scan/step_linear": ("gated", None, "state + key", "state - key"),
    "state_scan/step_delta": ("gated_delta", None, "(value - ", "(value + "),
    "channels/prepare": ("kda", FUSED, "-key * since_start", "key * since_start"),
    "channels/forward": ("kda", FUSED, "state *= decay", "state *= 1.0 + 0.0 * decay"),
    "channels/backward": ("gla", FUSED, "dstate *= decay", "dstate *= 1.0 + 0.0 * decay"),
    "channels/gradients": ("kda", FUSED, "dc += key * read", "dc -= key * read"),
    "channels/chain": ("kda", CUT["split"], "1 if REVERSE else K", "K"),
    "channels/step": ("kda", None, "value -= ", "value += "),
    "state_scan/pair_forward": ("mesa", FUSED, "state_kv * decay", "state_kv"),
    "state_scan/pair_backward": ("mesa", FUSED, "state_kk * decay", "state_kk"),
    "cg/prepare": ("mesa", FUSED, "tl.exp2(total - c)", "tl.exp2(c - total)"),
    "cg/forward": ("mesa", FUSED, "x_unit *= q_unit", "x_unit /= q_unit"),
    "cg/backward": ("mesa", FUSED, "read -= ", "read += "),
    "cg/gradients": ("mesa", FUSED, "row[None, :] > row[:, None], kx", "row[None, :] > row[:, None] + 1, kx"),
    "cg/step": ("mesa", None, "updated = decay * memory", "updated = memory"),
    "hopper/order": (
        "gated_packed",
        HOPPER,
        "rank_on_the_way(cu_seqlens, order, sequences)",
        "order.store(0); (order + 1).store(0)",
    ),
    "hopper/forward": ("gated_delta", HOPPER, "state *= decay", "state *= 1.0"),
    "hopper/reverse": ("gated_delta", HOPPER, "dstate *= decay", "dstate *= 1.0"),
    "hopper/onward": ("gated_delta", HOPPER, "read + write, read - write", "read + write, read + write"),
    "hopper/totals": ("gated_delta", HOPPER, "0, reverse=True)", "0)"),
    "hopper/fading": ("gated_delta", HOPPER_THIRDS, "tl.where(shrinks, gate,", "tl.where(shrinks, gate - 1.0,"),
    "hopper/chain": ("gated_delta", HOPPER_THIRDS, "transposed(change) if REVERSE else change", "change"),
    "hopper/prepare": ("kda", HOPPER, "flipped(squares.index(1))", "squares.index(1)"),
    "hopper/gradients": ("kda", HOPPER, "dgate_first -= ", "dgate_first += "),
    "hopper/cg_forward": ("mesa", HOPPER, "x_unit *= q_unit * q_norm", "x_unit *= q_norm"),
    "hopper/cg_backward": ("mesa", HOPPER, "read -= gl.sum(", "read += gl.sum("),
    "hopper/cg_gradients": ("mesa", HOPPER, "0.5 * k_norm", "k_norm"),
    "hopper/padding": ("gla_padded", HOPPER, "clear_padding(dg,", "clear_padding(dk,"),
    "hopper/inline": ("kda", HOPPER_INLINE, "widened(values) - known", "widened(values) + known"),
    "layer/conv_forward": ("conv", None, "w0 * x_3", "w0 * x_2"),
    "layer/conv_backward": ("conv", None, "sum0 += dz0", "sum0 -= dz0"),
    "layer/conv_step": ("conv_step", None, "out += load_parameter(weight + 1", "out -= load_parameter(weight + 1"),
    "layer/norm_forward": ("norm", None, "out += load_rows(residual", "out -= load_rows(residual"),
    "layer/norm_backward": ("norm", None, "(dnormed - normed", "(dnormed + normed"),
    "serving/scan": ("prefill", None, "(done + 1) * BT == due", "done * BT == due"),
    "serving/step": ("drafts", None, "state_indices + accepted - 1", "state_indices + accepted * 0"),
    "serving/logged": ("log", None, "1), count * 0", "1), count // 2"),
    "serving/flush": ("log", None, "count > 0", "count > 99"),
    "serving/conv_forward": ("conv_prefill", None, "due + row", "due - 1 + row"),
    "serving/conv_step": ("conv_drafts", None, "+ dropped * first_step", ""),
    "hopper/served": ("prefill", HOPPER, "(chunk + 1) * CHUNK == routes", "chunk * CHUNK == routes"),
    "hopper/served_inline": ("kda_prefill", HOPPER_INLINE, "(chunk + 1) * CHUNK == routes", "chunk * CHUNK == routes"),
}
PARTS = {
    "conv": lambda T, width: check_conv(draw_conv(T=T, D=3 * width, dtype=BF16)),
    "conv_step": lambda T, width: check_token(draw_token(D=3 * width, dtype=BF16)),
    "norm": lambda T, width: check_norm(draw_norm(shape=(T, width), dtype=BF16)),
    "prefill": lambda T, width: served.check_prefill(RULES["gated_delta"], dtype=BF16, K=width, V=width),
    "kda_prefill": lambda T, width: served.check_prefill(RULES["kda"], dtype=BF16, K=width, V=width),
    "drafts": lambda T, width: served.check_drafts(RULES["gated_delta"], BF16, K=width, V=width),
    "log": lambda T, width: served.check_log(RULES["kda"], dtype=BF16, K=width, V=width),
    "conv_prefill": lambda T, width: served.check_conv_prefill(D=3 * width, dtype=BF16),
    "conv_drafts": lambda T, width: served.check_conv_drafts(D=3 * width, dtype=BF16),
}


def check(name, schedule, T=70, width=16, chunk=16):
    chunked = schedule is not None
    if chunked and schedule.hopper:
        T = max(T, 380 if schedule.segments else 200)  # a state has to cross a whole chunk, or a segment of two
        if on_gpu and torch.cuda.get_device_capability() != (9, 0):
            pytest.skip("not a Hopper card")
    plan = scheduled(schedule, chunk) if chunked else contextlib.nullcontext()
    if name in PARTS:
        with plan:
            return PARTS[name](T, width)
    rule, packed = RULES[name.removesuffix("_packed").removesuffix("_padded")], name in PACKED
    inputs = rule.draw(1 + packed, T=T if chunked else 3, HV=1 + packed, K=width, V=width, dtype=BF16)
    if schedule == HOPPER_THIRDS:  # and still count afterwards
        inputs |= {"g": inputs["g"] / 32, "beta": inputs["beta"] / 8}
    options = {"cu_seqlens": indices([0, T // 2, T - 9 * ("padded" in name)])} if packed else {}

    def reference(**keywords):
        out, *states = rule.reference(**keywords)
        return F.pad(out, (0, 0, 0, 0, 0, inputs["v"].shape[1] - out.shape[1])), *states

    with plan:
        train = chunked and (schedule.hopper or not schedule.inline)
        assert_matches(rule.function(chunked), inputs, train, reference, **options)


@needs_gpu
@pytest.mark.parametrize(("name", "schedule"), dict.fromkeys(found[:2] for found in MUTATIONS.values()), ids=str)
def test_a_sample_at_full_width(name, schedule):
    check(name, schedule, T=333, width=64 if schedule == Schedule(0, "joint") else 128, chunk=64)


def test_every_template_has_a_mutation():
    assert set(MUTATIONS) == set(TEMPLATES)


@pytest.mark.parametrize(
    "template", [pytest.param(name, marks=slow_on_cpu * ("solve" not in name)) for name in MUTATIONS]
)
def test_a_mutation_is_caught(tmp_path, template):
    name, schedule, old, new = MUTATIONS[template]

    def mutated(variant):
        if variant.template != template:
            return sources.source_file(variant)
        source = sources.source_file(variant).read_text("utf-8")
        assert old in source
        (file := tmp_path / variant.path.replace("/", "_")).write_text(source.replace(old, new), "utf-8")
        return file

    check(name, schedule)
    launch.load.cache_clear()
    replay.forget()
    try:
        with mock.patch.object(launch, "source_file", mutated), pytest.raises(AssertionError, match="relative error"):
            check(name, schedule)
    finally:
        launch.load.cache_clear()
        replay.forget()  # a tape would keep the mutant
