"""The bounds on hard inputs, which are the same for the portable and the Hopper kernels."""

from dataclasses import replace

import torch

from gen.bench import stress_inputs
from gen.bench.calls import TOLERANCES
from gen.bench.measure import TO_CONVERGENCE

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
