"""Gated linear attention with a decay for each key channel: S ← diag(e^g) S + k vᵀ. channels.py has its schedules."""

import functools
from typing import Any

from gen.rules import channels, per_chunk, prepared
from gen.rules.rule import Form, Rule, Sample, like_fla


def sample_step(tokens: dict[str, Any], wanted: Sample) -> dict[str, Any]:
    return {"gk" if name == "g" else name: x for name, x in channels.sample(tokens, wanted).items()}


_FEATURES, _EXACT = ("packed",), "gen.reference.exact:exact"
_CHUNK = Form(
    "gla_chunk",
    channels.forward,
    _EXACT,
    channels.sample,
    channels.backward,
    _FEATURES,
    schedules=per_chunk.WithHopper(prepared.schedules, inline=True),
    chunk_sizes=channels.chunk_sizes,
)
_STEP = functools.partial(channels.decode, solves=False)
_DECODE = Form("gla_recurrent", _STEP, _EXACT, sample_step, features=_FEATURES)

RULE = Rule(
    "gla",
    _CHUNK,
    _DECODE,
    exports={"gen.ops.channels": ("chunk_gla", "fused_recurrent_gla")},
    operations=(like_fla("chunk_gla", _CHUNK), like_fla("fused_recurrent_gla", _DECODE)),
    needs=("g",),
    channel_gates=True,
    portable_scans=True,
)
