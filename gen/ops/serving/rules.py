"""A served call of the gated delta rule or KDA, and `out=`."""

from typing import Any, NamedTuple

import torch
from torch import Tensor

from gen.catalog.rules import RULES
from gen.kernels.declaration import Declaration
from gen.kernels.serving import TWINS
from gen.ops import forms
from gen.ops.autograd import pools
from gen.ops.checks import tensors
from gen.ops.checks.arguments import INDEX_DTYPES, Arguments
from gen.ops.checks.indices import validate
from gen.ops.launches.results import choice_for, empty_results, wants_gradient
from gen.ops.launches.workspace import Workspace, is_aligned
from gen.ops.serving import keywords, values
from gen.ops.serving.keywords import BY_TOKEN, Serving
from gen.ops.serving.operators import Writer
from gen.ops.serving.twins import Routes, launch_twin, routes_of
from gen.rules.call import Inputs, Options, Results
from gen.runtime import fallback, tape
from gen.runtime.planner import Choice


class Form(NamedTuple):
    chunked: bool


def checked_slots(arguments: Arguments, state_indices: Any, takes_drafts: bool) -> Tensor | None:
    """A slot for each sequence, or one for each of its drafts."""
    if not takes_drafts or not isinstance(state_indices, Tensor) or state_indices.ndim != 2:
        return arguments.vector("state_indices", state_indices, "N", INDEX_DTYPES)
    slots = arguments.tensor("state_indices", state_indices, "N steps", INDEX_DTYPES)
    if slots.shape[1] == 0:
        raise ValueError("state_indices has no columns, expected a slot for each draft")
    return slots if slots.stride(1) == 1 else slots.contiguous()


def is_routed(options: Options, serving: Serving) -> bool:
    return len(serving.given()) > 0 or (options.state_indices is not None and options.state_indices.ndim == 2)


def run(
    form: str, arguments: Arguments, inputs: Inputs, options: Options, given: Serving, out: Tensor | None
) -> Results:
    serving = _checked(arguments, options, given) if is_routed(options, given) else None
    if wants_gradient(*inputs, given.intermediate_states, given.log, out):
        raise ValueError(pools.NO_BACKWARD if out is None else "out has no backward: call under torch.no_grad()")
    if out is not None:
        _check_out(arguments, out, (inputs.q if options.out_like_q else inputs.v).dtype)
    chunked = Form(form == "chunk")
    plain = not (arguments.sharded or options.cp_group is not None or tensors.need_operator([out]))
    if plain and not _WRITER.is_needed(inputs, options, given):
        if out is not None:
            others = (*inputs[:5], inputs.first, given.intermediate_states, given.log)
            read = {name: x for name, x in zip(_NAMES, others, strict=True) if x is not None}
            tape.call(_refuse_overlap, out, read)
        return _infer(inputs, options, serving, chunked, out)
    if serving is None:
        results = forms.run(forms.chunked if chunked.chunked else forms.recurrent, inputs, options)
    else:
        results = Results(_WRITER(inputs, options, serving, chunked))
    return results if out is None else results._replace(out=out.copy_(results.out))


def _checked(arguments: Arguments, options: Options, given: Serving) -> Serving:
    slots = options.state_indices
    state_axes = "HV V K" if options.state_v_first else "HV K V"
    serving = keywords.checked(arguments, given, slots is not None, state_axes)
    assert slots is not None
    homes = [name for name in given.given() if name in ("output_state_indices", *keywords.WRITTEN)]
    keywords.at_most_one(homes := [BY_TOKEN] * (slots.ndim == 2) + homes)
    if serving.num_accepted_tokens is not None and homes not in ([BY_TOKEN], ["log"]):
        raise ValueError(f"num_accepted_tokens is given, expected with it {BY_TOKEN} or a log")
    if serving.log is not None:
        keywords.check_log(arguments, serving.log, RULES[options.rule].channel_gates)
    if (steps := _steps(options, serving)) is not None:
        limited_by = "a quarter of the log's length" if homes == ["log"] else homes[0]
        keywords.fits(arguments, steps, limited_by, options.cu_seqlens is not None)
    if serving.intermediate_states is not None and options.state_v_first:
        return serving._replace(intermediate_states=serving.intermediate_states.mT)
    return serving


def _steps(options: Options, serving: Serving) -> int | None:
    """The most tokens that a sequence may have, if they are drafts."""
    if serving.log is not None:
        return serving.log.shape[2] // 4
    if serving.intermediate_states is not None:
        return serving.intermediate_states.shape[1]
    assert options.state_indices is not None
    return options.state_indices.shape[1] if options.state_indices.ndim == 2 else None


def _check_out(arguments: Arguments, out: Any, dtype: torch.dtype) -> None:
    arguments.tensor("out", out, "B T HV V", (dtype,))
    if any([stride == 0 and size > 1 for stride, size in zip(out.stride(), out.shape, strict=True)]):
        raise ValueError("out is a broadcast view, expected a tensor that can be written in place")


_NAMES = ("q", "k", "v", "g", "beta", "initial_state", *keywords.WRITTEN)


def _refuse_overlap(out: Tensor, read: dict[str, Tensor]) -> None:
    """A tape does not know addresses, so it runs this on every call."""
    storage = out.untyped_storage().data_ptr()
    for name, x in read.items():
        if storage and x.untyped_storage().data_ptr() == storage:
            (begin, end), (other_begin, other_end) = _extent(out), _extent(x)
            if max(begin, other_begin) < min(end, other_end):
                raise ValueError(f"out lies within the memory of {name}, expected a tensor apart from the inputs")


def _extent(x: Tensor) -> tuple[int, int]:
    last = sum((size - 1) * stride for size, stride in zip(x.shape, x.stride(), strict=True))
    return x.data_ptr(), x.data_ptr() + (last + 1) * x.element_size() * (x.numel() > 0)


class _Served(Workspace):
    def __init__(self, inputs: Inputs, options: Options, choice: Choice, routes: Routes | None) -> None:
        super().__init__(inputs, options, choice, {}, None)
        self.routes = routes

    def launch(self, step: str, arguments: Declaration, aside: bool = False) -> None:
        if self.routes is None or type(arguments) not in TWINS:
            return super().launch(step, arguments, aside)
        kernel, config = self.choice.kernels[step], self.choice.plan.configs[step]
        launch_twin(self.routes, step, kernel, config, self.device, arguments, aside)


def _infer(inputs: Inputs, options: Options, serving: Serving | None, kind: Form, out: Tensor | None = None) -> Results:
    slots, rule, routes = options.state_indices, RULES[options.rule], None
    if serving is None:
        validate(inputs, options)
    else:
        assert slots is not None and inputs.first is not None
        steps, log = _steps(options, serving), serving.log
        values.validate("q", inputs.q, options.cu_seqlens, slots, inputs.first.shape[0], serving, steps)
        if log is not None:
            values.validate_drafted(log, inputs.q.shape[3], inputs.v.shape[3], slots, serving)
        LENGTH = 0 if log is None else log.shape[2]
        routes = routes_of(serving, steps, BY_TOKEN=slots.ndim == 2, LENGTH=LENGTH)
    form = rule.chunk if kind.chunked else rule.decode

    def compute(choice: Choice) -> Results:
        direct = out is not None and (is_aligned(out) or not choice.plan.schedule.hopper)
        results = empty_results(inputs, options, out if direct else None)
        form.forward(_Served(inputs, options, choice, routes), results)
        return results

    in_place = kind.chunked and slots is not None
    results = fallback.run(choice_for(form, inputs, options), inputs.q.device, compute, in_place)
    return results if out is None or results.out is out else results._replace(out=out.copy_(results.out))


_WRITER = Writer(
    "serve",
    (Inputs, Options, Serving, Form),
    lambda *call: _infer(*call).out,
    lambda inputs, options, *_: empty_results(inputs, options._replace(state_indices=None, final_state=False)).out,
)
