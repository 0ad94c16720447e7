"""Kimi Delta Attention: S ← diag(e^g) S, then S ← S + β k (v - Sᵀk)ᵀ. channels.py has its schedules."""

import functools
from typing import Any

from gen.rules import channels, delta, per_chunk
from gen.rules.rule import Form, Rule, Sample, like_fla


def sample(tokens: dict[str, Any], wanted: Sample) -> dict[str, Any]:
    hint = {"safe_gate": True} if "bounded" in wanted.features else {}  # which FLA needs for its shortcut
    return delta.sample(channels.sample(tokens, wanted), wanted._replace(first=None)) | hint


_FEATURES, _EXACT = ("bounded", "l2norm", "packed"), "gen.reference.exact:exact"
_CHUNK = Form(
    "kda_chunk",
    channels.forward,
    _EXACT,
    sample,
    channels.backward,
    _FEATURES,
    schedules=per_chunk.WithHopper(delta.portable_schedules, inline=True),
    chunk_sizes=channels.chunk_sizes,
)
_DECODE = Form("kda_recurrent", functools.partial(channels.decode, solves=True), _EXACT, sample, features=_FEATURES)

RULE = Rule(
    "kda",
    _CHUNK,
    _DECODE,
    exports={"gen.ops.channels": ("chunk_kda", "fused_recurrent_kda")},
    operations=(
        like_fla("chunk_kda", _CHUNK),
        like_fla("chunk_kda", _CHUNK, ("bounded",), "_bounded"),
        like_fla("fused_recurrent_kda", _DECODE),
    ),
    needs=("g", "beta"),
    mixes_keys=True,
    channel_gates=True,
    portable_scans=True,
)
