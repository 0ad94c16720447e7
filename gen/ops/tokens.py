"""The calls that are one launch: token by token, and MesaNet's step."""

from triton import cdiv

from gen.catalog.problems import Problem
from gen.ops.call import DTYPE_NAMES, Inputs, Options, Results, choice_for, empty_results, kernel_values
from gen.ops.mesa_chunks import judge
from gen.ops.validation import validate
from gen.runtime import fallback
from gen.runtime.launch import launch
from gen.runtime.planner import Choice

# Past this relative residual its square underflows, and conjugate gradients then diverge.
VANISHED = 1e-15


def recurrent(inputs: Inputs, options: Options) -> Results:
    validate(inputs, options)
    results = empty_results(inputs, options)
    values = {**kernel_values(inputs, options), **results._asdict()}

    def compute(choice: Choice) -> None:
        programs = values["sequences"] * values["heads"] * cdiv(values["V"], choice.plan.configs["step"].bv)
        launch("step", choice.kernels["step"], programs, inputs.q.device, values)

    fallback.run(choice_for("recurrent", inputs, options), inputs.q.device, compute)
    return results


def mesa_step(inputs: Inputs, options: Options) -> Results:
    """The tensors have no axis T."""
    assert inputs.first is not None
    validate(inputs, options)
    (B, H, K), V, device = inputs.q.shape, inputs.v.shape[2], inputs.q.device
    problem = Problem.of("mesa_step", False, DTYPE_NAMES[inputs.v.dtype], K, V, (), H, H, B, B)
    first = fallback.plan_for(problem, device, B, B, H, options.batch_invariant)
    results = empty_results(inputs, options)
    values = {
        **inputs._asdict(),
        **results._asdict(),
        "old_kk": inputs.first_kk,
        "old_kv": inputs.first,
        "new_kk": results.last_kk,
        "new_kv": results.last,
        "state_indices": options.state_indices,
        "heads": H,
        "slots": inputs.first.shape[0],
        "iterations": options.iterations,
        "tolerance": max(options.tolerance, VANISHED),
        "K": K,
        "V": V,
    }
    fallback.run(first, device, lambda choice: launch("step", choice.kernels["step"], B * H, device, values))
    judge(results, options, in_float32=True)
    return results
