import pytest
import torch
import triton
from harness import BF16, DEVICE, draw, needs_gpu, python

from gen.catalog.templates import TEMPLATES
from gen.plans.plan import Config, Plan
from gen.runtime import triton_internals
from gen.runtime.devices import card_of
from gen.runtime.launch import load, recording
from gen.runtime.planner import forcing
from generated.dispatcher import chunk_linear_attn

CACHE_KEYS = """
import sys
from gen.catalog.templates import TEMPLATES, Variant
from gen.runtime.launch import load
for template in list(TEMPLATES)[:: int(sys.argv[1])]:
    first = {name: next(iter(values)) for name, values in TEMPLATES[template].items()}
    print(template, load(Variant.of(template, **first)).cache_key)
"""


def test_a_store_to_bf16_rounds_to_nearest():
    q = torch.ones(1, 1, 1, 1, dtype=BF16, device=DEVICE)
    out, _ = chunk_linear_attn(q, q, q, scale=1 + 3 / 512, normalize=False)
    assert out.item() == 1 + 1 / 128


@needs_gpu
def test_an_offline_compile_is_the_kernel_of_the_public_call():
    with recording() as launches:
        chunk_linear_attn(**draw("", dtype=BF16), normalize=False)
    kernel, arguments = launches[0].kernel, launches[0].arguments
    function = load(kernel.variant)
    public = function[(1,)](*arguments, num_warps=kernel.warps, num_stages=kernel.stages)
    offline = triton_internals.compile_for(function, arguments, kernel, card_of(DEVICE).capability)
    assert offline.asm["ptx"] == public.asm["ptx"]
    assert triton_internals.resources(offline).registers == public.n_regs


def test_a_kernels_cache_entry_does_not_depend_on_the_kernels_before_it():
    forwards, backwards = (python("-c", CACHE_KEYS, step).stdout.splitlines() for step in (1, -1))
    assert len(forwards) == len(TEMPLATES) and forwards == backwards[::-1]


@needs_gpu
def test_a_plan_too_deep_for_the_card_runs_with_fewer_stages(monkeypatch):
    monkeypatch.setattr("gen.runtime.launch._shallower", {})  # another test may have met this kernel
    inputs = draw("", T=200, K=256, V=32, dtype=BF16)
    with forcing(Plan(64, {"scan": Config(4, 5, bv=32, layout="kv")})), recording() as launches:
        out, _ = chunk_linear_attn(**inputs, normalize=False)
    assert launches[-1].kernel.stages < 5 and out.isfinite().all()
    with pytest.raises(triton.OutOfResources):
        load(launches[0].kernel.variant)[(1,)](*launches[0].arguments, num_warps=4, num_stages=5)


def test_only_vectors_lose_their_promise_not_to_overflow():
    scalar, vector = "%a = shl nuw nsw i32 %x, 28", "%b = shl{} <2 x i32> %y, <i32 28, i32 1>"
    given = "\n".join([scalar, vector.format(" nuw nsw"), vector.format(" nsw")])
    assert triton_internals.wrapping_vectors(given).splitlines() == [scalar, vector.format(""), vector.format("")]


def test_only_descriptors_of_different_tiles_at_one_address_are_split():
    narrow, wide = 0xC000001000000020 - 2**64, 0x4000004000000002
    kept = [
        "add.s64 %rd7, %rd1, 4096;",
        f"add.s64 %rd4, %rd9, {narrow};",
        f"or.b64 %rd3, %rd1, {wide};",
        "wgmma.mma_async.sync.aligned.m64n16k16.f32.bf16.bf16 {%r1}, %rd2, %rd3, 0, 1, 1, 0, 1;",
        "wgmma.mma_async.sync.aligned.m64n16k16.f32.bf16.bf16 {%r1}, %rd4, %rd3, 0, 1, 1, 0, 1;",
    ]
    ptx = "\n".join([f"add.s64 \t%rd2, %rd1, {narrow};", *kept])
    split, *rest = triton_internals.split_descriptor_sums(ptx).splitlines()
    assert rest == kept
    assert f"%rd1; add.u32 lo, lo, 32; add.u32 hi, hi, {0xC0000010}; mov.b64 %rd2" in split
