"""One small call of every operation, with options that between them use every kind of argument and result."""

import torch
from harness import BF16, draw, draw_mesa, flat, head_first, indices, normal
from parts import SILU, draw_conv, draw_norm, draw_token

SMALL = {"T": 40, "K": 16, "V": 16}


def mesa_token():
    inputs = draw_mesa(1, T=1, K=16, V=16)
    names = {"h_kk_init": "prev_h_kk", "h_kv_init": "prev_h_kv", "lamb": "lamb"}
    return {names.get(name, name): x if name in names else x[:, 0] for name, x in inputs.items()}


def gated(**shape):
    return draw("g beta", **(SMALL | shape))


FINAL = {"output_final_state": True}
CALLS = {
    "linear_chunk": (lambda: head_first(draw("", positive=True, **SMALL)), {"normalize": True}),
    "delta_chunk": (lambda: head_first(draw("beta", dtype=BF16, **SMALL)), {}),
    "linear_recurrent": (lambda: head_first(draw("", T=2)) | {"initial_state": normal(1, 1, 24, 32)}, {}),
    "chunk_linear_attn": (lambda: draw("", positive=True, HV=2, **SMALL), FINAL),
    "chunk_simple_gla": (lambda: draw("", **SMALL) | {"g_gamma": -normal(1).abs()}, FINAL | {"state_v_first": True}),
    "chunk_delta_rule": (lambda: draw("beta", **SMALL) | {"cu_seqlens": indices([0, 3, 40])}, FINAL),
    "chunk_gated_delta_rule": (
        lambda: gated(HV=2) | {"A_log": normal(2), "initial_state": normal(1, 2, 16, 16, dtype=BF16)},
        FINAL | {"use_gate_in_kernel": True, "use_qk_l2norm_in_kernel": True},
    ),
    "chunk_gla": (lambda: draw("gk", **SMALL) | {"cu_seqlens": indices([0, 3, 40])}, FINAL | {"state_v_first": True}),
    "chunk_kda": (
        lambda: draw("gk beta", HV=2, dtype=BF16, **SMALL) | {"A_log": normal(2), "dt_bias": normal(32)},
        FINAL | {"use_gate_in_kernel": True, "use_qk_l2norm_in_kernel": True, "lower_bound": -5.0},
    ),
    "chunk_mesa_net": (lambda: draw_mesa(1, **SMALL), FINAL | {"return_cg_info": True, "max_CG_iteration": 3}),
    "fused_recurrent_linear_attn": (lambda: draw("", T=3, positive=True), FINAL | {"normalize": True}),
    "fused_recurrent_simple_gla": (lambda: draw("g", T=5) | {"cu_seqlens": indices([0, 2, 5])}, {"reverse": True}),
    "fused_recurrent_delta_rule": (lambda: draw("", T=2), FINAL | {"state_v_first": True}),
    "fused_recurrent_gated_delta_rule": (lambda: gated(T=1) | {"initial_state": normal(1, 1, 16, 16)}, FINAL),
    "fused_recurrent_gla": (lambda: draw("", T=2, K=16) | {"gk": -normal(1, 2, 1, 16).abs()}, {"reverse": True}),
    "fused_recurrent_kda": (
        lambda: draw("gk beta", T=1, K=16, V=16) | {"initial_state": normal(1, 1, 16, 16)},
        FINAL | {"use_gate_in_kernel": True},
    ),
    "mesa_net_decoding_one_step": (mesa_token, {"return_cg_info": True}),
    "causal_conv1d": (lambda: draw_conv(T=20, N=2) | {"cu_seqlens": indices([0, 2, 20])}, SILU),
    "causal_conv1d_update": (draw_token, {"activation": "silu"}),
    "rms_norm_gated": (draw_norm, {"activation": "sigmoid"}),
}
TRAINABLE = [name for name in CALLS if name not in ("mesa_net_decoding_one_step", "causal_conv1d_update")]


def fresh(inputs):
    """For one more call from the same start: the convolution's update overwrites its cache."""
    return {name: x.clone() if name == "cache" else x for name, x in inputs.items()}


def training(function, **options):
    def run(**inputs):
        leaves = {name: x.detach().requires_grad_(x.is_floating_point()) for name, x in inputs.items()}
        results = [x for x in flat(function(**leaves, **options)) if x.requires_grad]
        wanted = [x for x in leaves.values() if x.requires_grad]
        return results, torch.autograd.grad(results, wanted, [x.detach().cos() for x in results])

    return run
