"""A server's calls on real tensors, which share no code with the rehearsals of `warm`."""

import functools

import torch
import transformers
from harness import BF16, DEVICE, indices

from gen.integrations import patch_transformers
from generated.dispatcher import chunk_gated_delta_rule, fused_recurrent_gated_delta_rule

uniform = functools.partial(torch.rand, device=DEVICE)


def on_a_pool(function, pool, H, count, tokens):
    _, HV, K, V = pool.shape
    q, k, v = (uniform(1, tokens, *shape, dtype=BF16) for shape in ((H, K), (H, K), (HV, V)))
    gates = {"g": -uniform(1, tokens, HV), "beta": uniform(1, tokens, HV, dtype=BF16)}
    bounds = indices([i * tokens // count for i in range(count + 1)])
    where = {"initial_state": pool, "state_indices": indices(range(count)), "cu_seqlens": bounds}
    function(q, k, v, **gates, **where, use_qk_l2norm_in_kernel=True, output_final_state=True)


@torch.no_grad()
def serve(directory, batches):
    config = transformers.AutoConfig.from_pretrained(directory)
    model = patch_transformers(transformers.AutoModel.from_config(config, dtype=BF16).to(DEVICE))
    state = config.linear_num_value_heads, config.linear_key_head_dim, config.linear_value_head_dim
    pool, H = uniform(max(batches)[0], *state), config.linear_num_key_heads
    for count, tokens in batches:
        on_a_pool(chunk_gated_delta_rule, pool, H, count, tokens)
        on_a_pool(fused_recurrent_gated_delta_rule, pool, H, count, count)
        ids = torch.randint(config.vocab_size, (count, tokens // count), device=DEVICE)
        model(ids[:, :1], past_key_values=model(ids, use_cache=True).past_key_values)
