import functools

import pytest
import torch
import torch.nn.functional as F
from harness import BF16, DEVICE, FP16, FP32, assert_close, assert_matches, draw, indices, needs_gpu, normal

from gen.reference.exact import exact, relative_error
from gen.runtime.launch import recording
from generated import dispatcher as ops

linear = functools.partial(ops.chunk_linear_attn, normalize=False)


def test_views_of_a_fused_projection_are_not_copied():
    fused = normal(2, 70, 1 + 2 * (32 + 32 + 24 + 2), dtype=BF16)[..., 1:].unflatten(2, (2, -1))  # an odd offset
    q, k, v, g, beta = fused.split([32, 32, 24, 1, 1], 3)
    inputs = {"q": q, "k": k, "v": v, "g": g[..., 0], "beta": beta[..., 0]}
    options = {"use_qk_l2norm_in_kernel": True, "use_beta_sigmoid_in_kernel": True, "use_gate_in_kernel": True}
    with recording() as launches:
        assert_matches(ops.chunk_gated_delta_rule, inputs, **options, A_log=normal(2) - 2)
    pointers = {x.data_ptr() for x in launches[0].arguments + launches[1].arguments if isinstance(x, torch.Tensor)}
    assert {x.data_ptr() for x in inputs.values()} <= pointers


@pytest.mark.parametrize(("names", "function"), [("", linear), ("g beta", ops.chunk_gated_delta_rule)])
def test_transposed_and_broadcast_tensors(names, function):
    inputs = draw(names, B=2, T=40, H=2)
    inputs["q"] = inputs["q"].permute(3, 1, 2, 0).contiguous().permute(3, 1, 2, 0)
    inputs["k"] = inputs["k"][:1, :, :1].expand(2, -1, 2, -1)
    inputs["initial_state"] = normal(1, 1, 24, 32).mT.expand(2, 2, -1, -1)

    def summed(compute):  # the gradient of a sum is a broadcast too
        return lambda **x: compute(**x)[0].sum(3)

    assert_matches(summed(function), inputs, reference=summed(exact))


@pytest.mark.parametrize("names", ["g", "g beta"])
@pytest.mark.parametrize("reset", [-30.0, -1000.0, -float("inf")])
def test_gates_that_reset_the_state(names, reset):
    inputs = draw(names)
    inputs["g"][:, [0, 5, 6, 40, 64]] = reset
    assert_matches(ops.chunk_gated_delta_rule if "beta" in names else ops.chunk_simple_gla, inputs)


def test_the_gradient_of_a_strong_gate_in_bf16():
    inputs = draw("g beta", T=130, H=2, dtype=BF16)
    assert_matches(ops.chunk_gated_delta_rule, {**inputs, "g": inputs["g"] - 3})


@pytest.mark.parametrize("dtype", [BF16, FP32], ids=["bf16", "fp32"])
@pytest.mark.parametrize("small", [0.0, 1e-6])
def test_the_gradient_of_a_beta_at_or_near_zero(dtype, small):
    inputs = draw("g beta", dtype=dtype)
    inputs["beta"][:, ::2] = small
    assert_matches(ops.chunk_gated_delta_rule, inputs)


def test_one_key_repeated():
    inputs = draw("beta", T=130, dtype=FP32)
    inputs |= {"k": inputs["k"][:, :1].expand(-1, 130, -1, -1), "beta": torch.full_like(inputs["beta"], 0.99)}
    assert_matches(ops.chunk_delta_rule, inputs, train=False, ours={"chunk_size": 64})


def test_zero_keys_under_l2norm():
    inputs = draw("g beta")
    inputs["k"][:, 3:9] = inputs["q"][:, 7:12] = 0
    assert_matches(ops.chunk_gated_delta_rule, inputs, use_qk_l2norm_in_kernel=True)


def test_an_unstable_recurrence_overflows_nothing_in_the_solve():
    inputs = draw("beta", T=60, dtype=BF16) | {"k": normal(1, 60, 1, 32, dtype=BF16)}
    expected, _ = exact(**inputs)
    assert expected.abs().max() > 1e8
    assert_close(ops.chunk_delta_rule(**inputs)[0], expected, BF16)


@pytest.mark.parametrize(("names", "function"), [("", linear), ("g beta", ops.chunk_gated_delta_rule)])
def test_an_fp16_state_past_65504(names, function):
    inputs = draw(names, dtype=FP16)
    inputs |= {"q": inputs["q"] / 100, "initial_state": 1e5 * normal(1, 1, 32, 24)}
    assert_matches(function, inputs, train=False)


def test_bad_cu_seqlens_stay_inside_the_tensors():
    guarded = {name: F.pad(x, (0, 0) * (x.ndim - 2) + (8, 8), value=torch.nan) for name, x in draw("g beta").items()}
    inputs = {name: x[:, 8:-8] for name, x in guarded.items()}
    out, state = ops.chunk_gated_delta_rule(**inputs, cu_seqlens=indices([-5, 30, 99]), output_final_state=True)
    assert out.isfinite().all() and state.isfinite().all()


@pytest.mark.skipif(DEVICE.type == "cuda", reason="the GPU has its own test of this")
def test_strides_past_32_bits_in_the_interpreter(tmp_path):
    stride = 2**30 + 16  # fits in int32; three times it does not
    sparse = torch.from_file(str(tmp_path / "sparse"), shared=True, size=3 * stride + 128, dtype=FP16)
    inputs = draw("beta", T=4, K=16, V=16, dtype=FP16)
    for index, name in enumerate("qkv"):
        inputs[name] = sparse.as_strided((1, 4, 1, 16), (0, stride, 16, 1), 32 * index).copy_(inputs[name])
    expected, _ = exact(**inputs)
    for function in (ops.chunk_delta_rule, ops.fused_recurrent_delta_rule):
        assert_close(function(**inputs)[0], expected, FP16)


@needs_gpu
@pytest.mark.parametrize(("names", "function"), [("", linear), ("g beta", ops.chunk_gated_delta_rule)])
def test_more_than_2_to_the_31_elements(names, function):
    if torch.cuda.mem_get_info()[0] < 24 * 2**30:
        pytest.skip("needs 24 GiB")
    row = draw(names, T=2048, H=16, K=128, V=128, dtype=BF16)
    row["q"] = row["k"]
    many = {name: x.repeat(520, *[1] * (x.ndim - 1)) for name, x in row.items() if name != "q"}
    assert many["v"].numel() > 2**31
    assert relative_error(function(q=many["k"], **many)[0][-1:], exact(**row)[0]) < 0.005
    del many
    torch.cuda.empty_cache()
