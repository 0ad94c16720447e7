"""The public functions of `generated.dispatcher`, by the module that defines them."""

EXPORTS = {
    "gen.ops.head_first": ("delta_chunk", "linear_chunk", "linear_recurrent"),
    "gen.ops.mesa": ("chunk_mesa_net", "mesa_net_decoding_one_step"),
    "gen.ops.token_first": (
        "chunk_delta_rule",
        "chunk_gated_delta_rule",
        "chunk_linear_attn",
        "chunk_simple_gla",
        "fused_chunk_linear_attn",
        "fused_recurrent_delta_rule",
        "fused_recurrent_gated_delta_rule",
        "fused_recurrent_linear_attn",
        "fused_recurrent_simple_gla",
    ),
    "gen.reference.recurrences": ("delta_reference", "linear_reference"),
}
