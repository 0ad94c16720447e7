import pytest
import torch
from hard_inputs import assert_nan_is_causal, assert_preconditioning_saves_iterations, uneven_keys
from harness import (
    BF16,
    FP16,
    FP32,
    assert_close,
    assert_matches,
    draw_mesa,
    every_dtype,
    indices,
    normal,
    results_and_gradients,
    slow_on_cpu,
)

from gen.bench.calls import our_call
from gen.bench.cases import Case
from gen.catalog.rules import OPERATIONS
from gen.catalog.workloads import Workload
from gen.reference.exact import exact_mesa, relative_error
from gen.runtime.launch import recording
from generated.dispatcher import chunk_mesa_net, mesa_net_decoding_one_step

PER_TOKEN = ("q", "k", "v", "g", "beta")


def assert_solves(inputs, **options):
    assert_matches(chunk_mesa_net, inputs, reference=exact_mesa, output_final_state=True, **options)


def identical_keys(T, dtype):
    inputs = draw_mesa(T=T, K=64, V=16, dtype=dtype)
    same = {"g": 0.0, "beta": 1.0, "v": 100.0, "lamb": 0.25}
    keys = inputs["k"][:, :1].expand(-1, T, -1, -1)
    return inputs | {"k": keys} | {name: torch.full_like(inputs[name], value) for name, value in same.items()}


@every_dtype
@pytest.mark.parametrize(("K", "V"), [(32, 24), (20, 70)])
def test_results_and_gradients(dtype, K, V):
    assert_solves(draw_mesa(B=2, H=2, K=K, V=V, dtype=dtype, states=2))


@pytest.mark.parametrize("dtype", [BF16, FP32], ids=str)
def test_packed_sequences_with_l2norm(dtype):
    inputs = draw_mesa(T=150, H=2, dtype=dtype, states=4)
    inputs |= {"q": 3 * inputs["q"], "k": inputs["k"] * normal(1, 150, 2, 1, dtype=dtype).exp()}
    assert_solves(inputs, cu_seqlens=indices([0, 1, 1, 85, 150]), use_qk_l2norm_in_kernel=True)


@pytest.mark.parametrize("given", ["h_kk_init", "h_kv_init"])
def test_either_initial_state_alone(given):
    assert_solves(draw_mesa(T=40) | {given: draw_mesa(states=1)[given]})


def test_strided_inputs():
    inputs = draw_mesa(H=2, K=16, V=16, states=1)
    fused = torch.cat([inputs[name] for name in "qkv"], 3).transpose(1, 2).contiguous().transpose(1, 2)
    turned = {name: inputs[name].mT.contiguous().mT for name in ("g", "beta", "lamb", "h_kv_init")}
    assert_solves(inputs | dict(zip("qkv", fused.split(16, 3), strict=True)) | turned)


def test_with_no_tokens_the_states_pass_through():
    inputs = draw_mesa(T=0, states=1)
    out, h_kk, h_kv = chunk_mesa_net(**inputs, output_final_state=True)
    assert out.shape[1] == 0 and torch.equal(h_kk, inputs["h_kk_init"]) and torch.equal(h_kv, inputs["h_kv_init"])


def test_a_prefill_feeds_the_step():
    inputs = draw_mesa(B=2, T=71, H=2)
    prefix = {name: inputs[name][:, :-1] for name in PER_TOKEN}
    _, h_kk, h_kv = chunk_mesa_net(**prefix, lamb=inputs["lamb"], output_final_state=True)
    token = {name: inputs[name][:, -1] for name in PER_TOKEN}
    out = mesa_net_decoding_one_step(**token, lamb=inputs["lamb"], prev_h_kk=h_kk, prev_h_kv=h_kv)[0]
    assert_close(out, exact_mesa(**inputs)[0][:, -1], FP32)


def test_pools_are_updated_in_place():
    inputs = draw_mesa(B=3, T=40, states=3)
    expected = exact_mesa(**inputs, output_final_state=True)
    pools = {name: inputs[name][[2, 1, 1, 0]] for name in ("h_kk_init", "h_kv_init")}
    out, *returned = chunk_mesa_net(**inputs | pools, state_indices=indices([3, -1, 0]))
    assert_close(out[[0, 2]], expected[0][[0, 2]], FP32)
    assert not out[1].any()
    for (name, pool), back, new in zip(pools.items(), returned, expected[1:], strict=True):
        assert back is pool and torch.equal(pool[1:3], inputs[name][[1, 1]])
        assert_close(pool[[3, 0]], new[[0, 2]], FP32)


@every_dtype
def test_a_later_token_changes_no_earlier_bit(dtype):
    inputs = draw_mesa(T=140, dtype=dtype)
    changed = {name: x.clone() for name, x in inputs.items()}
    for name, factor in zip(PER_TOKEN, (100, 30, 1000, 50, 0.5), strict=True):
        changed[name][:, 90:] *= factor
    before, after = (chunk_mesa_net(**x)[0] for x in (inputs, changed))
    assert torch.equal(before[:, :90], after[:, :90]) and not torch.equal(before[:, 90], after[:, 90])


@pytest.mark.parametrize("factor", [2.0**-60, 2.0**40])
def test_gradients_are_linear_in_the_upstream_gradient(factor):
    inputs = {name: x.requires_grad_() for name, x in draw_mesa(dtype=BF16, states=1).items()}
    out = chunk_mesa_net(**inputs)[0]
    dout = normal(*out.shape, dtype=BF16)
    plain, scaled = (torch.autograd.grad(out, list(inputs.values()), dout * x, retain_graph=True) for x in (1, factor))
    assert all(torch.equal(x * factor, y) for x, y in zip(plain, scaled, strict=True))


@pytest.mark.parametrize("factor", [1e-20, 1e20])
def test_the_error_does_not_depend_on_the_scale_of_the_query(factor):
    inputs = draw_mesa(dtype=BF16)
    assert_solves(inputs | {"q": inputs["q"] * factor}, train=False)


def test_a_zero_query_gives_zero():
    inputs = draw_mesa(dtype=BF16)
    inputs["q"][:, ::2] = 0
    (out, *_), gradients = results_and_gradients(chunk_mesa_net, inputs, {"cg_tol": 0}, train=True)
    assert not out[:, ::2].any() and all(x.isfinite().all() for x in (out, *gradients))
    info = chunk_mesa_net(**inputs, return_cg_info=True)[3]
    assert info.converged.all() and not info.iterations[:, ::2].any()


def test_states_may_pass_the_range_of_fp16():
    inputs = draw_mesa(T=140, dtype=FP16)
    inputs |= {"q": 1000 * inputs["q"], "k": 1000 * inputs["k"], "v": 1000 * inputs["v"], "lamb": 1e6 * inputs["lamb"]}
    inputs["beta"] = inputs["beta"].float()  # its gradient is as large as the states
    assert min(x.abs().max() for x in exact_mesa(**inputs, output_final_state=True)[1:]) > 65504
    assert_solves(inputs)


def test_a_gate_of_minus_infinity_resets_the_states():
    inputs = draw_mesa(T=100, dtype=BF16)
    inputs["g"][:, [3, 64, 80]] = -torch.inf
    assert_solves(inputs)


@pytest.mark.parametrize("precondition", [False, True])
def test_each_token_stops_at_its_own_residual(precondition):
    inputs = draw_mesa(T=128) | {"precondition": precondition}
    out, _, _, info = chunk_mesa_net(**inputs, cg_tol=0.01, return_cg_info=True)
    assert torch.equal(out, chunk_mesa_net(**inputs, cg_tol=0.01)[0])
    assert info.iterations.shape == (1, 128, 1) and len(info.iterations[:, :32].unique()) > 1
    assert info.converged.all() and 0.005 < info.residual.max() < 0.0101
    # One iteration fewer than a token took leaves it above the tolerance.
    most = int(info.iterations.max())
    cut = chunk_mesa_net(**inputs, cg_tol=0.01, max_CG_iteration=most - 1, return_cg_info=True)[3]
    assert torch.equal(cut.residual > 0.01, info.iterations == most)


def test_a_zero_tolerance_runs_every_iteration():
    inputs = draw_mesa(dtype=BF16)
    found = [chunk_mesa_net(**inputs, cg_tol=0, max_CG_iteration=n, return_cg_info=True) for n in (0, 2, 4, 12)]
    assert [x[3].iterations.unique().tolist() for x in found] == [[0], [2], [4], [12]]
    errors = [relative_error(x[0], exact_mesa(**inputs)[0]) for x in found]
    assert errors == sorted(errors, reverse=True) and errors[-1] < 0.004


@pytest.mark.slow
@pytest.mark.parametrize("dtype", [BF16, FP16], ids=str)
def test_a_system_beyond_16_bits_is_finite_and_not_converged(dtype):
    out, _, _, info = chunk_mesa_net(**identical_keys(4096, dtype), return_cg_info=True)
    assert out.isfinite().all() and info.residual.isfinite().all()
    assert not info.converged[:, 1024:].any()


@pytest.mark.slow
def test_float32_solves_that_system():
    inputs = identical_keys(4096, FP32)
    out = chunk_mesa_net(**inputs, max_CG_iteration=8)[0]
    assert relative_error(out, exact_mesa(**inputs)[0]) < 0.01


def test_slow_convergence_is_reported_and_more_iterations_cure_it():
    inputs = uneven_keys(600, 64, BF16)
    assert not chunk_mesa_net(**inputs, max_CG_iteration=10, return_cg_info=True)[3].converged[:, 300:].any()
    assert_solves(inputs, train=False, ours={"max_CG_iteration": 100})


@pytest.mark.parametrize("dtype", [BF16, pytest.param(FP16, marks=slow_on_cpu), pytest.param(FP32, marks=slow_on_cpu)])
def test_preconditioning_saves_iterations(dtype):
    assert_preconditioning_saves_iterations(dtype, 24)


def test_the_preconditioner_has_no_scale_and_reads_no_later_token():
    inputs = uneven_keys(100, 24, BF16)
    inputs["q"][:, 70] = 0
    scaled = inputs | {"k": inputs["k"] * 2.0**20, "lamb": inputs["lamb"] * 2.0**40}
    scaled["k"][:, 90:] *= 100
    out, other = (chunk_mesa_net(**x, precondition=True)[0] for x in (inputs, scaled))
    assert torch.equal(out[:, :90], other[:, :90] * 2.0**20) and not out[:, 70].any()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"max_CG_iteration": 2.5}, "max_CG_iteration is 2.5"),
        ({"cg_tol": -1}, "cg_tol is -1"),
        ({"g": None}, "g is None"),
        ({"h_kk_init": torch.ones(1, 1, 32, 24)}, r"h_kk_init has shape \(1, 1, 32, 24\), expected \(1, 1, 32, 32\)"),
        ({"v": normal(1, 70, 1, 129)}, "v has heads of width 129, expected 1 to 128"),
        ({"v": normal(1, 70, 2, 24)}, r"v has shape \(1, 70, 2, 24\)"),
    ],
)
def test_bad_arguments(change, message):
    with pytest.raises(ValueError, match=message):
        chunk_mesa_net(**draw_mesa() | change)


def test_a_training_step_on_pretrain_needs_under_600_mib():
    """All that the backward's kernels are given, as if nothing were freed, and the output."""
    case = Case(OPERATIONS["chunk_mesa_net"], Workload("chunk", "pretrain", 8, 2048, 16, 16, 128, 128), train=True)
    call = our_call(case, torch.device("meta"))
    with recording() as launches:
        out = call()[0]
    backward = launches[[x.step for x in launches].index("solve") + 1 :]

    def storages(values):
        return {x.untyped_storage() for x in values if isinstance(x, torch.Tensor)}

    own = storages([out, *(x for launch in backward for x in launch.arguments)])
    own -= storages([*call.keywords.values(), call.dout])
    assert 500 < sum(x.nbytes() for x in own) / 2**20 < 600


@pytest.mark.parametrize("dtype", [BF16, pytest.param(FP16, marks=slow_on_cpu), pytest.param(FP32, marks=slow_on_cpu)])
def test_a_nan_reaches_no_earlier_output(dtype):
    assert_nan_is_causal(dtype)
