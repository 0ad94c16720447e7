"""Every rule behind one interface, for the tests that hold for all of them."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field

import pytest
import torch
from harness import assert_matches, draw, draw_mesa, normal, slow_on_cpu

from gen.reference.exact import exact, exact_mesa
from generated import dispatcher as ops

PER_TOKEN = ("q", "k", "v", "g", "beta")
INITIAL = ("initial_state", "h_kk_init", "h_kv_init")


def mesa_steps(q, k, v, g, beta, lamb, h_kk_init=None, h_kv_init=None, output_final_state=True, **options):
    """MesaNet's step on each token of a dense batch."""
    B, T, H, K = q.shape
    h_kk = torch.zeros(B, H, K, K, device=q.device) if h_kk_init is None else h_kk_init
    h_kv = torch.zeros(B, H, K, v.shape[3], device=q.device) if h_kv_init is None else h_kv_init
    outs = [v[:, :0]]
    for t in range(T):
        token = (q[:, t], k[:, t], v[:, t], g[:, t], lamb, beta[:, t])
        out, h_kk, h_kv = ops.mesa_net_decoding_one_step(*token, h_kk, h_kv, **options)
        outs.append(out[:, None])
    return torch.cat(outs, 1), h_kk, h_kv


def recurrent_gla(g, **arguments):
    return ops.fused_recurrent_gla(gk=g, **arguments)


@dataclass(frozen=True)
class Rule:
    name: str
    scalars: str
    chunked: Callable
    recurrent: Callable
    options: dict = field(default_factory=dict)

    @property
    def mesa(self):
        return self.name == "mesa"

    def draw(self, states=0, **shape):
        """Its inputs, with that many initial states."""
        if self.mesa:
            return draw_mesa(states, **shape)
        inputs = draw(self.scalars, positive=self.name == "normalized", **shape)
        (HV, V), K = inputs["v"].shape[2:], inputs["q"].shape[3]
        if states:
            state = normal(states, HV, K, V)
            inputs["initial_state"] = (state, normal(states, 1, HV, K).abs()) if self.name == "normalized" else state
        return inputs

    def function(self, chunked=True):
        return functools.partial(self.chunked if chunked else self.recurrent, output_final_state=True, **self.options)

    @property
    def reference(self):
        return functools.partial(exact_mesa if self.mesa else exact, output_final_state=True, **self.options)

    def check(self, inputs, chunked=True, **options):
        """The chunked function with its gradients, or the recurrent one, against float64."""
        assert_matches(self.function(chunked), inputs, chunked, self.reference, **options)


RULES = {
    rule.name: rule
    for rule in (
        Rule("linear", "", ops.chunk_linear_attn, ops.fused_recurrent_linear_attn, {"normalize": False}),
        Rule("normalized", "", ops.fused_chunk_linear_attn, ops.fused_recurrent_linear_attn, {"normalize": True}),
        Rule("gated", "g", ops.chunk_simple_gla, ops.fused_recurrent_simple_gla),
        Rule("delta", "beta", ops.chunk_delta_rule, ops.fused_recurrent_delta_rule),
        Rule("gated_delta", "g beta", ops.chunk_gated_delta_rule, ops.fused_recurrent_gated_delta_rule),
        Rule("gla", "gk", ops.chunk_gla, recurrent_gla),
        Rule("kda", "gk beta", ops.chunk_kda, ops.fused_recurrent_kda),
        Rule("mesa", "g beta", ops.chunk_mesa_net, mesa_steps),
    )
}
every_rule = pytest.mark.parametrize(  # GLA's kernels are KDA's with less in them
    "rule", [pytest.param(rule, id=name, marks=slow_on_cpu * (name == "gla")) for name, rule in RULES.items()]
)
both_forms = pytest.mark.parametrize("chunked", [True, False], ids=["chunked", "recurrent"])


def by_token(change, inputs):
    return {name: change(x) if name in PER_TOKEN else x for name, x in inputs.items()}
