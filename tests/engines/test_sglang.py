"""SGLang's own back end, pools and metadata, with and without the plug-in. `make test-sglang` runs this."""

import importlib.util
import itertools
from types import SimpleNamespace

import pytest
import torch
from harness import DEVICE, FP16, FP32, assert_close, indices, normal, on_gpu

from gen.runtime.launch import recording

pytestmark = pytest.mark.skipif(not importlib.util.find_spec("sglang"), reason="needs SGLang")

HV, DRAFTS, REQUESTS = 2, 4, 6
RULES = {"gdn": (1, 16, 32, None), "kda": (2, 16, 16, None), "kda_bounded": (2, 16, 16, -5.0)}  # H, K, V, lower_bound
every_rule = pytest.mark.parametrize("rule", RULES)


@pytest.fixture(scope="module")
def stock_classes():
    """The back ends' methods as they were before the plug-in's hooks."""
    from sglang.srt.layers.attention.linear.gdn_backend import GDNAttnBackend
    from sglang.srt.layers.attention.linear.kda_backend import KDAAttnBackend
    from sglang.srt.plugins import load_plugins

    def unhooked(cls, warming):
        hooked = ("_create_kernel_dispatcher", "_track_mamba_state_extend", warming)
        return type("Stock", (cls,), {name: getattr(cls, name) for name in hooked})

    stock = {"gdn": unhooked(GDNAttnBackend, "prewarm_flashinfer_extend"), "kda": unhooked(KDAAttnBackend, "__init__")}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LINGEN_SGLANG", "1")
        load_plugins()
    return stock


@pytest.fixture
def pair(stock_classes):
    from sglang.srt.runtime_context import get_context

    overrides = []

    def make(rule, topk=1, mis=False, warm=False, **pool):
        settings = dict(speculative_eagle_topk=topk, speculative_num_draft_tokens=DRAFTS, enable_mis=mis)
        settings |= dict(chunked_prefill_size=256)
        overrides.append(get_context().override_server_args(**settings, _mamba_cache_chunk_size=64))
        overrides[-1].install()
        return Pair(rule, stock_classes[rule[:3]], topk, warm, pool)

    yield make
    for override in reversed(overrides):
        override.restore()


def cache_parameters(rule):
    from sglang.srt.configs import mamba_utils as mamba

    H, K, V, _ = RULES[rule]
    common = dict(layers=[0], dtype=mamba.Mamba2StateDType(conv=FP16, temporal=FP32))
    if rule == "gdn":
        sizes = dict(intermediate_size=HV * V, n_groups=H, num_heads=HV, head_dim=V, state_size=K, conv_kernel=4)
        return mamba.Mamba2CacheParams(shape=mamba.Mamba2StateShape.create(tp_world_size=1, **sizes), **common)
    shape = mamba.KimiLinearStateShape.create(tp_world_size=1, num_heads=HV, head_dim=K)
    return mamba.KimiLinearCacheParams(shape=shape, **common)


def backend_of(cls, rule, model, topk, options):
    """Around it, the little that it reads of a model runner. Request r has slot r + 1, and 0 is for padding."""
    from sglang.srt.layers.attention.linear.utils import LinearAttnBackends, LinearAttnKernelBackend
    from sglang.srt.mem_cache.memory_pool import HybridReqToTokenPool, MHATokenToKVPool
    from sglang.srt.model_executor.model_runner import ModelRunner
    from sglang.srt.runtime_context import get_model, get_server_args
    from sglang.srt.speculative.spec_info import SpeculativeAlgorithm

    common = dict(device=DEVICE.type, enable_memory_saver=False)
    requests = HybridReqToTokenPool(
        size=REQUESTS,
        mamba_size=2 * REQUESTS,
        mamba_spec_state_size=REQUESTS,
        row_width=8,
        cache_params=cache_parameters(rule),
        mamba_layer_ids=[0],
        enable_mamba_extra_buffer=False,
        speculative_num_draft_tokens=DRAFTS,
        speculative_eagle_topk=topk,
        **common,
        **options,
    )
    requests.req_index_to_mamba_index_mapping[1:REQUESTS] = indices(range(2, REQUESTS + 1))
    tokens = MHATokenToKVPool(8, 1, FP32, head_num=1, head_dim=16, layer_num=1, enable_alt_stream=False, **common)
    requests.state.bind_routes(tokens.layer_router)
    allocator = SimpleNamespace(page_size=1, hands_out_virtual_ids=False, state_id_spaces=dict, request_id_spaces=dict)
    allocator.get_kvcache = lambda: tokens
    runner = SimpleNamespace(device=DEVICE.type, page_size=1, is_draft_worker=False, server_args=get_server_args())
    runner.req_to_token_pool, runner.token_to_kv_pool, runner.token_to_kv_pool_allocator = requests, tokens, allocator
    runner.model_config = SimpleNamespace(hf_config=None, hf_text_config=None)
    runner.spec_algorithm, runner.dtype, runner.model = SpeculativeAlgorithm.NONE, FP16, model
    ModelRunner.init_runner_ids(runner)
    with get_model().override(linear_attn_backends=LinearAttnBackends(*[LinearAttnKernelBackend.TRITON] * 3)):
        backend = cls(runner)
    random = torch.Generator().manual_seed(0)
    for pool in (backend.state_pool.mamba_cache.conv[0], backend.state_pool.mamba_cache.temporal):
        pool.copy_(torch.randn(pool.shape, generator=random))
    return backend


def batch_of(mode, requests, tracks=None, tree=None):
    """A request is (its row, tokens done, new tokens). A track is (a length, the slot for its state), or None."""
    from sglang.srt.model_executor.forward_batch_info import ForwardBatch
    from sglang.srt.model_executor.forward_mode import ForwardMode
    from sglang.srt.speculative.ragged_verify import RaggedVerifyLayout

    rows, done, new = map(list, zip(*requests, strict=True))
    lengths, tokens = indices(done) + indices(new), indices([0] * sum(new), torch.int64)
    batch = ForwardBatch(
        forward_mode=ForwardMode[mode],
        batch_size=len(rows),
        input_ids=tokens,
        req_pool_indices=indices(rows, torch.int64),
        seq_lens=lengths,
        out_cache_loc=tokens,
        seq_lens_sum=int(lengths.sum()),
    )
    if mode == "TARGET_VERIFY":
        children, siblings = (indices([links] * len(rows), torch.int64) for links in tree) if tree else (None, None)
        ragged = RaggedVerifyLayout.from_verify_lens_device(verify_lens=indices(new), graph_num_tokens=sum(new))
        batch.spec_info = SimpleNamespace(
            draft_token_num=DRAFTS,
            retrieve_next_token=children,
            retrieve_next_sibling=siblings,
            ragged_verify_layout=None if set(new) == {DRAFTS} else ragged,
        )
    elif mode != "DECODE":
        batch.extend_prefix_lens, batch.extend_prefix_lens_cpu = indices(done), done
        batch.extend_seq_lens, batch.extend_seq_lens_cpu = indices(new), new
        batch.extend_start_loc = indices([0, *itertools.accumulate(new[:-1])])
    if tracks:
        batch.mamba_track_mask = indices([track is not None for track in tracks], torch.bool)
        batch.mamba_track_seqlens = indices([track[0] if track else -1 for track in tracks], torch.int64)
        batch.mamba_track_indices = indices([track[1] if track else 0 for track in tracks], torch.int64)
    return batch


class Pair:
    """Gives SGLang's back end and the plug-in's the same batches, and compares their outputs and their pools."""

    def __init__(self, rule, stock_class, topk, warm, options):
        from sglang.srt.layers.radix_linear_attention import RadixLinearAttention

        self.kda, (H, K, V, bound) = rule != "gdn", RULES[rule]
        self.widths = width, gates, _ = [2 * H * K + HV * V, HV * K if self.kda else HV, HV]
        weights = dict(conv_weights=normal(width, 4, dtype=FP16) / 2, dt_bias=normal(gates) - 4)
        weights["A_log"] = (normal(1, 1, HV, 1) if self.kda else normal(HV)) / 3
        self.layer = RadixLinearAttention(0, H, H, HV, K, K, V, **weights, lower_bound=bound)
        model = self.layer if warm else torch.nn.Module()
        self.stock, self.ours = (backend_of(x, rule, model, topk, options) for x in (stock_class, stock_class.__base__))

    def tokens(self, count):
        return normal(count, sum(self.widths), dtype=FP16)

    def inputs(self, mode, x):
        """In the shapes that SGLang's models give. KDA's gates are slices of a projection, as in Ling."""
        mixed, a, b = x.clone().split(self.widths, 1)
        if not self.kda:
            return mixed.contiguous(), a.contiguous(), b.contiguous()
        return mixed, a if mode in ("DECODE", "TARGET_VERIFY") else a.unflatten(1, (HV, -1))[None], b[None]

    def step(self, mode, *requests, x=None, ours=True, out=None, **more):
        x = self.tokens(sum(r[2] for r in requests)) if x is None else x
        results = []
        for backend in (self.stock, self.ours):
            batch = batch_of(mode, requests, **more)
            forward = backend.forward_decode if mode == "DECODE" else backend.forward_extend
            with torch.inference_mode(), recording() as launches:
                backend.init_forward_metadata(batch)
                results.append(forward(self.layer, batch, *self.inputs(mode, x), linear_attn_output=out))
            assert bool(launches) == (ours and backend is self.ours)
        assert_close(results[1], results[0], FP16)
        caches = [backend.state_pool.mamba_cache for backend in (self.ours, self.stock)]
        for name in ("temporal", "intermediate_ssm"):
            if getattr(caches[0], name) is not None:
                for found, expected in zip(*(getattr(cache, name)[0] for cache in caches), strict=True):
                    assert_close(found, expected, FP16)
        return results[1]


@every_rule
def test_prefills_and_steps_mix(pair, rule):
    pair = pair(rule)
    pair.step("EXTEND", (3, 0, 70), (1, 0, 2))
    pair.step("DECODE", (1, 2, 1), (3, 70, 1))
    out = normal(1, 7, HV, pair.layer.head_v_dim, dtype=FP16)
    assert pair.step("MIXED", (2, 0, 5), (3, 71, 1), (1, 3, 1), out=out) is out or pair.kda


@pytest.mark.parametrize("tree", [None, ([1, 3, -1, -1], [-1, 2, -1, -1])], ids=["chain", "tree"])
@every_rule
def test_drafts(pair, rule, tree):
    pair = pair(rule, topk=2 if tree else 1)
    before = pair.ours.state_pool.mamba_cache.temporal.clone()
    pair.step("TARGET_VERIFY", (4, 9, DRAFTS), (2, 5, DRAFTS), tree=tree)
    cache = pair.ours.state_pool.mamba_cache
    assert torch.equal(cache.temporal, before) and cache.intermediate_ssm[0, :2].flatten(2).any(2).all()


def test_sequences_have_different_numbers_of_drafts(pair):
    pair("kda_bounded").step("TARGET_VERIFY", (4, 9, 1), (2, 5, DRAFTS), (1, 3, 3))


@every_rule
def test_a_prefix_hit(pair, rule):
    pair = pair(rule)
    x = pair.tokens(150 + 3 + 64)
    whole = pair.step("EXTEND", (1, 0, 150), (2, 7, 3), (3, 64, 64), x=x, tracks=[(150, 9), None, (128, 10)])
    for backend in (pair.ours, pair.stock):
        for pool in (backend.state_pool.mamba_cache.conv[0], backend.state_pool.mamba_cache.temporal):
            pool[:, 5] = pool[:, 9]  # as the radix cache does
    assert_close(pair.step("EXTEND", (4, 128, 22), x=x[128:150]), whole[:, 128:150], FP16)


@every_rule
def test_rows_that_pad_a_batch_share_the_null_slot(pair, rule):
    pair = pair(rule)
    batch = batch_of("DECODE", [(1, 5, 1), (0, 0, 1), (0, 0, 1)])
    pool = pair.ours.state_pool.mamba_cache.temporal[0]
    before = pool.clone()
    with torch.inference_mode():
        pair.ours.init_forward_metadata(batch)
        out = pair.ours.forward_decode(pair.layer, batch, *pair.inputs("DECODE", pair.tokens(3)))
    assert out[0].flatten(1).any(1).tolist() == [True, False, False]
    assert (pool != before).flatten(1).any(1).nonzero().tolist() == [[2]]


@pytest.mark.skipif(on_gpu, reason="watches the interpreter")
@every_rule
def test_its_warm_up_compiles_the_prefills(pair, rule, compiled, monkeypatch):
    from sglang.kernels.ops.attention.triton_gdn_fused_proj import fused_qkv_split_gdn_prefill
    from sglang.srt.layers.attention.linear import gdn_backend

    from gen.plugins import sglang_kernel

    settings = SimpleNamespace(mamba=SimpleNamespace(enable_mamba_extra_buffer=True))
    monkeypatch.setattr(sglang_kernel, "get_exec", lambda: settings)
    pair = pair(rule, warm=True)
    if not pair.kda:
        # The strides are those of CUDA, where it copies q, k and v apart.
        monkeypatch.setattr(gdn_backend, "is_cuda", lambda: True)
        monkeypatch.setattr(gdn_backend, "fused_qkv_split_gdn_prefill", fused_qkv_split_gdn_prefill, raising=False)
        pair.ours.prewarm_flashinfer_extend(pair.layer)
    assert compiled and all(dry for _, dry in compiled)
    warmed = {kind for kind, _ in compiled}
    pair.step("EXTEND", (1, 0, 3))
    pair.step("EXTEND", (1, 0, 150), (2, 7, 3), tracks=[(150, 9), None])
    assert {kind for kind, _ in compiled} == warmed


def test_an_option_that_needs_sglangs_kernel_keeps_it(pair):
    def phases(backend):
        kernels = backend.kernel_dispatcher
        found = {
            name: getattr(kernels, f"{name}_kernel", None) for name in ("decode", "extend", "verify", "tree_verify")
        }
        return {name for name, kernel in found.items() if kernel and not type(kernel).__module__.startswith("gen.")}

    assert phases(pair("gdn").ours) == phases(pair("kda").ours) == set()
    assert phases(pair("gdn", mis=True).ours) == {"extend"}
    assert phases(pair("gdn", enable_linear_lossless_verify=True).ours) == {"verify", "tree_verify"}
    assert phases(pair("gdn", enable_linear_replayssm=True).ours) == {"decode", "verify", "tree_verify"}
    assert phases(pair("kda", enable_linear_replayssm=True).ours) == {"decode", "verify"}
