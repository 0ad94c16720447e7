"""Times one Qwen3.5 layer and a whole random model: as transformers has them, with FLA's kernels and with lingen's.

    python -m examples.transformers_layer

It needs a GPU and transformers 5.15 or later. Decoding is eager, for one sequence that follows the prompt. Training is
a forward and a backward, in the model with gradient checkpointing. Memory is a call's peak above what it began with.
The launches and the µs are those of the kernels outside the projections, in PyTorch's profiler.
"""

import functools
import importlib
import statistics
import sys
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any
from unittest import mock

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from gen.bench.peers import fla_version, peer_function
from gen.integrations import patch_transformers, unpatch_transformers
from gen.integrations.packing import cache_in
from gen.integrations.states import States
from gen.reference.exact import relative_error

PROJECTIONS = ("aten::mm", "aten::addmm")
Timer = Callable[[Callable[[], Any]], float]
Forward = Callable[[Tensor, Any], Tensor]  # of the inputs and a cache


def cuda_ms(call: Callable[[], Any]) -> float:
    """The median of 15 calls that follow another, or of at least three if a second is over sooner."""
    times: list[float] = []
    while len(times) < 4 or (len(times) < 16 and sum(times) < 1000):
        start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        start.record()
        call()
        end.record()
        torch.cuda.synchronize()
        times.append(start.elapsed_time(end))
    return statistics.median(times[1:])


def peak_mib(call: Callable[[], Any], device: torch.device) -> float:
    if device.type != "cuda":
        return float("nan")
    torch.cuda.reset_peak_memory_stats(device)
    before = torch.cuda.memory_allocated(device)
    call()
    return (torch.cuda.max_memory_allocated(device) - before) / 2**20


def outside_projections(call: Callable[[], Any], device: torch.device, repeats: int = 3) -> tuple[float, float]:
    """A call's launches and their µs, less those of its matrix products with two axes."""
    if device.type != "cuda":
        return float("nan"), float("nan")
    with torch.profiler.profile() as profile:
        for _ in range(repeats):
            call()
        torch.cuda.synchronize(device)
    events = profile.events()
    every = [event.device_time for event in events if event.device_type == torch.profiler.DeviceType.CUDA]
    products = [kernel.duration for event in events if event.name in PROJECTIONS for kernel in event.kernels]
    return (len(every) - len(products)) / repeats, (sum(every) - sum(products)) / repeats


def stock_module() -> ModuleType:
    """transformers takes these packages' kernels if it can import them, so they are hidden while it chooses."""
    hidden = {name: sys.modules.get(name) for name in ("fla", "causal_conv1d")}
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        return importlib.import_module("transformers.models.qwen3_5.modeling_qwen3_5")
    finally:
        for name, module in hidden.items():
            del sys.modules[name]
            if module:
                sys.modules[name] = module


def fla_forward(layer: Any, hidden_states: Tensor, cache: Any = None, **keywords: Any) -> Tensor:
    """FLA at its best, for a prompt or a step without padding. transformers would use only its rule."""
    x, cache, (B, T, _) = hidden_states, cache_in({"cache": cache, **keywords}), hidden_states.shape
    states = None if cache is None else States(cache, layer.layer_idx, layer.conv_kernel_size, T)
    widths, taps = (layer.key_dim, layer.key_dim, layer.value_dim), layer.conv1d.weight.squeeze(1)
    if states is not None and states.in_place:
        mixed, _ = peer_function("causal_conv1d_update")(layer.in_proj_qkv(x), states.conv, None, taps, None, "silu")
        states.count(1)
        q, k, v = mixed.split(widths, 2)
    else:  # one projection each, since the rule would copy slices
        inputs = [F.linear(x, weight) for weight in layer.in_proj_qkv.weight.split(widths)]
        convolve = functools.partial(peer_function("causal_conv1d"), activation="silu")
        q, k, v = (y for y, _ in map(convolve, inputs, taps.split(widths)))
        if states is not None:
            states.push(inputs)
        del inputs
    o, state = peer_function("fused_recurrent_gated_delta_rule" if T == 1 else "chunk_gated_delta_rule")(
        q.view(B, T, -1, layer.head_k_dim),
        k.view(B, T, -1, layer.head_k_dim),
        v.view(B, T, -1, layer.head_v_dim),
        g=layer.in_proj_a(x),
        beta=layer.in_proj_b(x),
        A_log=layer.A_log,
        dt_bias=layer.dt_bias,
        initial_state=None if states is None else states.recurrent,
        output_final_state=states is not None,
        use_qk_l2norm_in_kernel=True,
        use_gate_in_kernel=True,
        use_beta_sigmoid_in_kernel=True,
    )
    del q, k, v
    if states is not None:
        states.store([state])
    gate, norm = layer.in_proj_z(x).view_as(o), layer.norm
    o = peer_function("rms_norm_gated")(o, gate, norm.weight, None, eps=norm.variance_epsilon)
    return layer.out_proj(o.flatten(2))


def each_way(module: nn.Module, layer_class: type) -> Iterator[str]:
    """Switches the module's kernels in place, so that the card holds its weights once."""
    yield "stock"
    patch_transformers(module)
    yield "lingen"
    unpatch_transformers(module)
    if fla_version():  # last, because it tunes for minutes
        with mock.patch.object(layer_class, "forward", fla_forward):
            yield "FLA"


def report(
    ways: Iterator[str],
    forward: Forward,
    train: Callable[[], Any],
    x: Tensor,
    new_cache: Callable[[], Any],
    timer: Timer,
    profiled: bool = False,
) -> None:
    """Prints a row for each way and phase. The difference is that of the result from stock's, by relative norm."""
    print(
        f"{'':18}{'ms':>10}{'tokens/s':>12}{'peak MiB':>10}{'difference':>12}"
        + f"{'launches':>10}{'µs':>10}" * profiled
    )
    infer, token, stock = torch.no_grad()(forward), x[:, -1:].clone(), dict[str, Tensor]()
    for way in ways:
        infer(x, cache := new_cache())
        phases: dict[str, tuple[int, Callable[[], Tensor]]] = {
            "prefill": (x.shape[1], lambda: infer(x, new_cache())),
            "decoding": (1, functools.partial(infer, token, cache)),
            "training": (x.shape[1], train),
        }
        for phase, (tokens, call) in phases.items():
            result = call()
            difference = relative_error(result, stock.setdefault(phase, result))
            ms, mib = timer(call), peak_mib(call, x.device)
            row = f"{way:8}{phase:10}{ms:10.3f}{1e3 * tokens / ms:12.0f}{mib:10.0f}{difference:12.2e}"
            print(
                row + ("{:10.0f}{:10.1f}".format(*outside_projections(call, x.device)) if profiled else ""), flush=True
            )


def main(tokens: int = 8192, device: str = "cuda", timer: Timer = cuda_ms, **sizes: int) -> None:
    """`sizes` are fields of `Qwen3_5TextConfig`."""
    modeling = stock_module()
    config, layer_class = modeling.Qwen3_5TextConfig(**sizes), modeling.Qwen3_5GatedDeltaNet
    torch.manual_seed(0)
    with torch.device(device):
        model = sys.modules["transformers"].AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)
        ids = torch.randint(config.vocab_size, (1, tokens))
        x, upstream = (torch.randn(1, tokens, config.hidden_size, dtype=torch.bfloat16) for _ in range(2))
    layer, new_cache = model.model.layers[0].linear_attn, functools.partial(modeling.DynamicCache, config=config)
    model.gradient_checkpointing_enable({"use_reentrant": False})

    def train_layer() -> Tensor:
        return torch.autograd.grad(layer(x.requires_grad_()), [x, *layer.parameters()], upstream)[0]

    def run_model(ids: Tensor, cache: Any) -> Tensor:
        return model(ids, None, None, cache, logits_to_keep=1).logits

    def train_model() -> Tensor:
        loss = model.train()(ids, labels=ids, use_cache=False).loss
        gradients = torch.autograd.grad(loss, [layer.in_proj_qkv.weight, *model.parameters()])
        model.eval()
        return gradients[0]

    versions = [f"{name} {sys.modules[name].__version__}" for name in ("torch", "triton", "transformers")]
    print(torch.cuda.get_device_name() if x.is_cuda else "CPU", *versions, f"FLA {fla_version()}", sep=", ")
    print(
        f"\nOne layer: bf16, B=1, T={tokens}, hidden={config.hidden_size}, H={layer.num_k_heads}, "
        f"HV={layer.num_v_heads}, K={layer.head_k_dim}, V={layer.head_v_dim}"
    )
    report(each_way(layer, layer_class), layer, train_layer, x, new_cache, timer, profiled=True)
    print(f"\nThe model: {config.num_hidden_layers} layers, {model.num_parameters() / 1e9:.2f} billion parameters")
    report(each_way(model.eval(), layer_class), run_model, train_model, ids, new_cache, timer)


if __name__ == "__main__":
    if not torch.cuda.is_available():
        sys.exit("found no GPU, expected one to time the layer on")
    main()
