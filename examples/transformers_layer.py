"""Times one gated-delta layer of Qwen3-Next-80B with transformers' PyTorch rule, with FLA's and with lingen's.

    python -m examples.transformers_layer

It needs a GPU and transformers 5.15 or later. Only the rule differs between the rows.
"""

import copy
import importlib
import statistics
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any
from unittest import mock

import torch
from torch import Tensor, nn

from gen.bench.peers import fla_version, peer_function
from gen.integrations import patch_transformers
from gen.reference.exact import relative_error

Timer = Callable[[Callable[[], Any]], float]


def cuda_ms(call: Callable[[], Any], warm_ups: int = 5, repeats: int = 15) -> float:
    times = []
    for _ in range(warm_ups + repeats):
        start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        start.record()
        call()
        end.record()
        torch.cuda.synchronize()
        times.append(start.elapsed_time(end))
    return statistics.median(times[warm_ups:])


def stock_module() -> ModuleType:
    """transformers takes FLA's rule if it can import it, so FLA is hidden while it chooses."""
    fla = sys.modules.pop("fla", None)
    sys.modules["fla"] = None  # type: ignore[assignment]
    try:
        return importlib.import_module("transformers.models.qwen3_next.modeling_qwen3_next")
    finally:
        del sys.modules["fla"]
        if fla:
            sys.modules["fla"] = fla


def report(name: str, layer: nn.Module, x: Tensor, timer: Timer, stock: Tensor | None = None) -> Tensor:
    """Prints a row, and returns the layer's output."""
    upstream = torch.randn_like(x)

    @torch.no_grad()
    def prefill() -> Tensor:
        return layer(x)

    def train() -> None:
        torch.autograd.grad(layer(x), [x, *layer.parameters()], upstream)

    output = prefill()
    difference = 0 if stock is None else relative_error(output, stock)
    print(f"{name:8}{timer(prefill):12.3f}{timer(train):18.3f}{difference:12.2e}", flush=True)
    return output


def main(tokens: int = 8192, device: str = "cuda", timer: Timer = cuda_ms, **sizes: int) -> None:
    module = stock_module()
    config = module.Qwen3NextConfig(**sizes)
    torch.manual_seed(0)
    layer = module.Qwen3NextGatedDeltaNet(config, layer_idx=0).to(device, torch.bfloat16)
    x = torch.randn(1, tokens, config.hidden_size, device=device, dtype=torch.bfloat16, requires_grad=True)

    versions = [f"{name} {sys.modules[name].__version__}" for name in ("torch", "triton", "transformers")]
    print(torch.cuda.get_device_name() if x.is_cuda else "CPU", *versions, f"FLA {fla_version()}", sep=", ")
    print(
        f"bf16, B=1, T={tokens}, hidden={config.hidden_size}, H={layer.num_k_heads}, HV={layer.num_v_heads}, "
        f"K={layer.head_k_dim}, V={layer.head_v_dim}"
    )
    print(f"{'':8}{'prefill ms':>12}{'training step ms':>18}{'difference':>12}")
    stock = report("stock", layer, x, timer)
    report("lingen", patch_transformers(copy.deepcopy(layer)), x, timer, stock)
    if fla_version():  # last, because it tunes for minutes
        with mock.patch.object(module, "torch_chunk_gated_delta_rule", peer_function("chunk_gated_delta_rule")):
            report("FLA", layer, x, timer, stock)


if __name__ == "__main__":
    if not torch.cuda.is_available():
        sys.exit("found no GPU, expected one to time the layer on")
    main()
