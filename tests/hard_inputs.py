"""The bounds on hard inputs, which are the same for the portable and the Hopper kernels."""

from dataclasses import replace

import torch
import torch.nn.functional as F
from harness import DEVICE, assert_matches, draw_mesa

from gen.bench import stress_inputs
from gen.bench.calls import TOLERANCES
from gen.bench.measure import TO_CONVERGENCE
from gen.reference.exact import exact_mesa
from generated.dispatcher import chunk_mesa_net

# Where a chunk's systems are ill-conditioned they magnify rounding, in every dtype. docs/accuracy.md explains it.
MAGNIFIED = {
    ("one key, β = 0.99", "delta"): 16,
    ("one key, β = 0.99", "gated delta"): 16,
    ("one key, β = 0.99", "KDA"): 16,
    ("one key, β = 0.99", "MesaNet"): 32,
    ("nearly equal keys, β = 1.95", "delta"): 32,
    ("nearly equal keys, β = 1.95", "gated delta"): 32,
    ("nearly equal keys, β = 1.95", "KDA"): 32,
    ("λ = 0.01", "MesaNet"): 4,
}


def assert_within(errors, dtype, magnified):
    for index, error in enumerate(errors):
        assert error <= magnified * TOLERANCES[dtype][index > 0], f"result {index}: {errors}"


def assert_chunked_within(stress, name, rule, reference):
    call = replace(
        reference,
        function=rule.chunked,
        keywords=reference.keywords | TO_CONVERGENCE if rule.mesa else reference.keywords,
    )
    errors = stress_inputs.errors(call, reference.mapped(torch.Tensor.double)())
    assert_within(errors, stress.dtype, MAGNIFIED.get((stress.name, name), 1))


def uneven_keys(T, K, dtype, V=24):
    """MesaNet's inputs, with a long memory of keys whose channels differ in size."""
    inputs = draw_mesa(T=T, K=K, V=V, dtype=dtype)
    keys = F.normalize(inputs["k"].float() / torch.arange(1, K + 1, device=DEVICE), dim=3)
    return inputs | {"k": keys.to(dtype), "g": inputs["g"] / 100}


def assert_preconditioning_saves_iterations(dtype, K, V=24):
    inputs = uneven_keys(200, K, dtype, V)
    plain, info = (chunk_mesa_net(**inputs, precondition=on, return_cg_info=True)[3] for on in (False, True))
    assert info.converged[:, 128:].all() and info.iterations[:, 128:].sum() < 0.7 * plain.iterations[:, 128:].sum()
    assert_matches(chunk_mesa_net, inputs, reference=exact_mesa, ours={"precondition": True})

    inputs["g"][:, 128] = -30  # what the preconditioner knows is then forgotten
    plain, info = (chunk_mesa_net(**inputs, precondition=on, return_cg_info=True)[3] for on in (False, True))
    assert info.iterations[:, 128:192].sum() < 1.05 * plain.iterations[:, 128:192].sum()


def assert_nan_is_causal(dtype, width=16):
    """In MesaNet. The bad token is in the middle of a chunk of any size."""
    inputs, options = draw_mesa(T=80, K=width, V=width, dtype=dtype), {"max_CG_iteration": 3}
    clean = chunk_mesa_net(**inputs, **options)[0]
    for name, bad in {"k": torch.nan, "v": torch.inf, "beta": torch.nan, "g": torch.nan}.items():
        spoilt = inputs[name].clone()
        spoilt[0, 41].view(-1)[0] = bad
        found = chunk_mesa_net(**inputs | {name: spoilt}, **options)[0]
        assert torch.equal(found[:, :41], clean[:, :41]), name
        assert not found[0, 41:, 0, 0].isfinite().any(), name
