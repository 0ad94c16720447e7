"""vLLM's own layer and metadata builder, with and without the plug-in. `make test-vllm` runs this."""

import contextlib
import importlib.util
import itertools
from unittest import mock

import pytest
import torch
from harness import DEVICE, FP16, assert_close, normal, on_gpu

from gen.bench.calls import TOLERANCES
from gen.reference.exact import relative_error
from gen.runtime.launch import recording

pytestmark = pytest.mark.skipif(not importlib.util.find_spec("vllm"), reason="needs vLLM")

BLOCK, SLOTS, HIDDEN = 64, 40, 32
SIZES = dict(linear_num_key_heads=1, linear_num_value_heads=2, linear_key_head_dim=16, linear_value_head_dim=32)


@pytest.fixture(scope="module", autouse=True)
def engine(tmp_path_factory):
    from vllm.config import DeviceConfig, VllmConfig, set_current_vllm_config
    from vllm.distributed import ensure_model_parallel_initialized, init_distributed_environment
    from vllm.platforms import current_platform
    from vllm.v1.worker.workspace import init_workspace_manager

    with pytest.MonkeyPatch.context() as patch:
        if DEVICE.type == "cpu":  # vLLM's CUDA code then runs in the interpreter
            patch.setattr("vllm.utils.torch_utils.PIN_MEMORY", False)
            patch.setattr("vllm.v1.attention.backends.utils.PIN_MEMORY", False, raising=False)
            patch.setattr(type(current_platform), "device_type", "cpu")
            patch.setattr(type(current_platform), "current_device", lambda _: DEVICE, raising=False)
        with set_current_vllm_config(VllmConfig(device_config=DeviceConfig(DEVICE.type))):
            meeting = f"file://{tmp_path_factory.mktemp('ranks')}/meeting"
            init_distributed_environment(1, 0, meeting, 0, "gloo")
            ensure_model_parallel_initialized(1, 1)
        init_workspace_manager(DEVICE)
        yield


@contextlib.contextmanager
def plugged_in():
    from vllm import plugins
    from vllm.model_executor.custom_op import op_registry_oot

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LINGEN_VLLM", "1")
        patch.setattr(plugins, "plugins_loaded", False)
        plugins.load_general_plugins()
    try:
        yield
    finally:
        op_registry_oot.clear()


def assert_agree(ours, stock):
    """Both sides round, each within the tolerance of the exact value."""
    assert ours.shape == stock.shape and relative_error(ours, stock) <= 2 * TOLERANCES["fp16"][0]


class Worker:
    """One layer, its pages and its metadata builder."""

    def __init__(self, directory, family="qwen3_5", drafts=0, prefix_cache=False, graphs=False, **cache):
        import transformers
        from vllm import config as configs
        from vllm.model_executor.layers.mamba.gdn.olmo_gdn_linear_attn import OlmoHybridGatedDeltaNetAttention
        from vllm.model_executor.layers.mamba.gdn.qwen_gdn_linear_attn import QwenGatedDeltaNetAttention
        from vllm.utils.torch_utils import set_default_torch_dtype
        from vllm.v1.attention.backends.gdn_attn import GDNAttentionMetadataBuilder

        text = transformers.Qwen3NextConfig(hidden_size=HIDDEN, num_hidden_layers=4, **SIZES)
        text.architectures, text.linear_allow_neg_eigval = ["Qwen3NextForCausalLM"], family == "olmo"
        text.save_pretrained(directory)
        model = configs.ModelConfig(str(directory), skip_tokenizer_init=True, dtype="float16", max_model_len=1024)
        self.config = config = configs.VllmConfig(device_config=configs.DeviceConfig(DEVICE.type))
        config.model_config = model
        config.cache_config = configs.CacheConfig(
            enable_prefix_caching=prefix_cache, mamba_ssm_cache_dtype="float32", **cache
        )
        for name in ("mamba_block_size", "hash_block_size", "cache_hit_alignment_tokens"):
            setattr(config.cache_config, name, BLOCK)
        if drafts:
            config.speculative_config = configs.SpeculativeConfig(method="ngram", num_speculative_tokens=drafts)
        config.compilation_config.cudagraph_mode = configs.CUDAGraphMode.FULL if graphs else configs.CUDAGraphMode.NONE
        config.compilation_config.max_cudagraph_capture_size = 64

        self.name = "layers.0.linear_attn"
        on_cuda = mock.patch("vllm.platforms.current_platform.is_cuda_alike", lambda: True)  # or it takes no snapshots
        with configs.set_current_vllm_config(config), torch.device(DEVICE), set_default_torch_dtype(FP16), on_cuda:
            if family == "olmo":
                self.layer = OlmoHybridGatedDeltaNetAttention(text, config, self.name)
            else:
                self.layer = QwenGatedDeltaNetAttention(text, config, self.name, family == "qwen3_next")
            spec = self.layer.get_kv_cache_config(config).spec
            self.builder = GDNAttentionMetadataBuilder(spec, [self.name], config, DEVICE)
        random = torch.Generator().manual_seed(0)
        for name, parameter in self.layer.named_parameters():
            parameter.data.copy_(0.3 * torch.randn(parameter.shape, generator=random) - 3 * name.endswith("dt_bias"))
        self.layer.bind_kv_cache(torch.zeros(SLOTS, 1, 1, spec.page_size_bytes, dtype=torch.int8, device=DEVICE))
        for pool in self.layer.kv_cache:  # as earlier requests left them
            pool.copy_(torch.randn(pool.shape, generator=random))

    def step(self, x, requests):
        """A request is (tokens done, new tokens, its blocks) and, if it has drafts, how many were accepted."""
        from vllm.forward_context import set_forward_context
        from vllm.v1.attention.backend import CommonAttentionMetadata

        def ints(values, device=DEVICE):
            return torch.tensor(list(values), dtype=torch.int32, device=device)

        starts = [0, *itertools.accumulate(r[1] for r in requests)]
        ends, width = [r[0] + r[1] for r in requests], 8
        common = CommonAttentionMetadata(
            query_start_loc=ints(starts),
            query_start_loc_cpu=ints(starts, "cpu"),
            seq_lens=ints(ends),
            seq_lens_cpu_upper_bound=ints(ends, "cpu"),
            num_reqs=len(requests),
            num_actual_tokens=len(x),
            max_query_len=max(r[1] for r in requests),
            max_seq_len=max(ends),
            block_table_tensor=ints((r[2] + [0] * width)[:width] for r in requests),
            slot_mapping=ints([]),
            is_prefilling=torch.tensor([r[0] == 0 or (r[1] > 1 and len(r) == 3) for r in requests]),
        )
        accepted = ints(r[3] if len(r) > 3 else 1 for r in requests)
        drafted = ints((r[1] - 1 if len(r) > 3 else -1 for r in requests), "cpu")
        with torch.inference_mode():
            self.metadata = self.builder.build(0, common, accepted, drafted)
            with set_forward_context({self.name: self.metadata}, self.config):
                return self.layer(x)[: starts[-1]]


class Pair:
    """Gives vLLM's layer and the plug-in's the same batches, and compares their outputs and all their pages."""

    def __init__(self, directory, **options):
        self.stock = Worker(directory, **options)
        with plugged_in():
            self.ours = Worker(directory, **options)

    def step(self, *requests, padding=0, x=None):
        x = normal(sum(r[1] for r in requests) + padding, HIDDEN, dtype=FP16) if x is None else x
        with recording() as launches:
            found = self.ours.step(x, requests)
        assert launches
        with mock.patch.object(torch.Tensor, "is_cuda", True):  # which vLLM asserts
            assert_agree(found, self.stock.step(x, requests))
        for ours, stock in zip(self.ours.layer.kv_cache, self.stock.layer.kv_cache, strict=True):
            for slot in range(1, SLOTS):
                assert_close(ours[slot], stock[slot], FP16)
        return found


@pytest.mark.parametrize("family", ["qwen3_5", "qwen3_next", "olmo"])
def test_prefills_and_steps_mix(tmp_path, family):
    pair = Pair(tmp_path, family=family)
    pair.step((0, 70, [3]), (0, 2, [1]))
    pair.step((70, 1, [3]), (2, 1, [1]))
    pair.step((71, 1, [3]), (3, 5, [1]), (0, 1, [7]))
    assert (pair.ours.metadata.num_decodes, pair.ours.metadata.num_prefills) == (1, 2)


def test_drafts(tmp_path):
    pair, a, b, c = Pair(tmp_path, drafts=3), [1, 2, 3, 4], [8, 7, 6, 5], [9, 10, 11, 12]
    pair.step((0, 9, a), (0, 2, b))
    pair.step((9, 4, a, 1), (2, 4, b, 1))
    pair.step((13, 2, a, 4), (4, 4, b, 2))
    pair.step((14, 4, a, 1), (0, 6, c), (7, 1, b, 3))
    assert (pair.ours.metadata.num_spec_decodes, pair.ours.metadata.num_prefills) == (2, 1)
    pair.step((6, 1, c), (17, 4, a, 3))


@pytest.mark.parametrize("drafts", [0, 1])
def test_batches_that_are_padded_for_a_graph(tmp_path, drafts):
    pair, steps = Pair(tmp_path, drafts=drafts, graphs=True), drafts + 1
    pair.step((0, 3, [1, 2]), (0, 4, [3, 4]))
    pair.step(
        (3, steps, [1, 2], *[1] * drafts), (4, steps, [3, 4], *[1] * drafts), *[(0, 0, [])] * 2, padding=2 * steps
    )


def test_a_prefix_hit(tmp_path):
    pair = Pair(tmp_path, prefix_cache=True)
    pair.step((0, 3, [9]))
    x = normal(1 + 150, HIDDEN, dtype=FP16)
    whole = pair.step((3, 1, [9]), (0, 150, [0, 2, 3]), x=x)
    assert pair.ours.metadata.checkpoint.offsets == [0, 128]
    for pool in (*pair.ours.layer.kv_cache, *pair.stock.layer.kv_cache):
        pool[5] = pool[2]  # as the worker does
    assert_close(pair.step((128, 22, [0, 2, 5]), x=x[129:]), whole[129:], FP16)


@pytest.mark.skipif(on_gpu, reason="watches the interpreter")
def test_the_profiling_run_compiles_the_prefills(tmp_path, compiled):
    from vllm.forward_context import set_forward_context

    with plugged_in():
        worker = Worker(tmp_path, prefix_cache=True)
    with torch.inference_mode(), set_forward_context(None, worker.config):
        worker.layer(normal(200, HIDDEN, dtype=FP16))
    assert compiled and all(dry for _, dry in compiled)
    warmed = {kind for kind, _ in compiled}
    worker.step(normal(3, HIDDEN, dtype=FP16), [(0, 3, [9])])
    worker.step(normal(155, HIDDEN, dtype=FP16), [(0, 5, [4]), (0, 150, [0, 2, 3])])
    assert {kind for kind, _ in compiled} == warmed


def test_the_op_alone(tmp_path):
    pair = Pair(tmp_path)
    q, k, v, g, beta = (normal(1, 70, *shape, dtype=FP16) for shape in [(1, 16), (1, 16), (2, 32), (2,), (2,)])
    given = dict(q=q, k=k, v=v, g=-g.float().abs(), beta=beta.sigmoid(), initial_state=normal(2, 2, 32, 16))
    given |= dict(output_final_state=True, cu_seqlens=torch.tensor([0, 3, 70], dtype=torch.int32, device=DEVICE))
    out = normal(80, 2, 32, dtype=FP16)
    found = pair.ours.layer.chunk_gated_delta_rule(**given, chunk_indices=None, chunk_offsets=None, core_attn_out=out)
    for ours, stock in zip(found, pair.stock.layer.chunk_gated_delta_rule(**given), strict=True):
        assert_close(ours, stock, FP16)
    assert torch.equal(out[:70], found[0][0])


def test_a_ring_of_vllms_is_refused(tmp_path):
    with plugged_in(), pytest.raises(ValueError, match="--use-replayssm"):
        Worker(tmp_path, use_replayssm=True)
