"""A chunked call's forward and backward."""

from typing import Any

from gen.ops import linear, mesa_chunks, prepared, ranks, saving
from gen.ops.call import Inputs, Options, Results, choice_for, empty_results, from_fields
from gen.ops.saving import Saved
from gen.ops.validation import validate
from gen.ops.workspace import Workspace
from gen.runtime import fallback
from gen.runtime.planner import Choice
from gen.runtime.replay import replayed

_LAUNCHES: dict[str, Any] = {"linear": linear, "gated": prepared, "delta": prepared, "mesa": mesa_chunks}
_RESULTS = len(Results._fields)


def infer(inputs: Inputs, options: Options) -> Results:
    validate(inputs, options)
    inbox = ranks.inbox(options)

    def compute(choice: Choice) -> Results:
        return _forward(inputs, options, choice, inbox, {})[0]

    in_place = options.state_indices is not None
    return fallback.run(choice_for("chunk", inputs, options), inputs.q.device, compute, in_place)


def forward(inputs: Inputs, options: Options, buffers: Saved) -> tuple[Results, Saved, Choice]:
    """The results, what the backward needs, and the plan that ran. `buffers` are `saving.for_any_plan`, or none."""
    validate(inputs, options)
    inbox = ranks.inbox(options)

    def compute(choice: Choice) -> tuple[Results, Saved, Choice]:
        return *_flat_forward(choice, inbox, " ".join(buffers), *inputs, *options, *buffers.values()), choice

    return fallback.run(choice_for("chunk", inputs, options, train=True), inputs.q.device, compute)


def backward(inputs: Inputs, options: Options, first: Choice, saved: Saved, upstream: Results, suits: bool) -> Inputs:
    """Starts with the plan `first`. The forward runs again for any other, or unless `saved` `suits` that one."""
    inbox, from_ranks = ranks.inbox(options), relayed(saved, options)
    if from_ranks:
        inputs = inputs._replace(**{name: x for name, x in from_ranks.items() if name in Inputs._fields})

    def compute(choice: Choice) -> Inputs:
        own = saved
        if choice is not first or not suits:
            own = _forward(inputs, options._replace(cp_group=None), choice, None, {})[1] | from_ranks
        return _flat_backward(choice, inbox, " ".join(own), *upstream, *inputs, *options, *own.values())

    return fallback.run(first, inputs.q.device, compute)


def relayed(saved: Saved, options: Options) -> Saved:
    """What came from other ranks, and so cannot be computed again."""
    return {} if options.cp_group is None else {name: x for name, x in saved.items() if name in ranks.SAVED}


def _forward(
    inputs: Inputs, options: Options, choice: Choice, inbox: ranks.Inbox, buffers: Saved
) -> tuple[Results, Saved]:
    results = empty_results(inputs, options)
    saved = saving.allocate(inputs, options, choice, buffers)
    launches = linear if choice.plan.schedule.inline else _LAUNCHES[choice.problem.rule]
    carries = launches.forward(Workspace(inputs, options, choice, saved, inbox), results)
    return results, {} if buffers else saved | carries


# A tape knows flat arguments again several times as fast as nested ones.
@replayed
def _flat_forward(choice: Choice, inbox: ranks.Inbox, names: str, *fields: Any) -> tuple[Results, Saved]:
    inputs, options, rest = from_fields(fields)
    return _forward(inputs, options, choice, inbox, dict(zip(names.split(), rest, strict=True)))


@replayed
def _flat_backward(choice: Choice, inbox: ranks.Inbox, names: str, *fields: Any) -> Inputs:
    inputs, options, rest = from_fields(fields[_RESULTS:])
    work = Workspace(inputs, options, choice, dict(zip(names.split(), rest, strict=True)), inbox)
    return _LAUNCHES[choice.problem.rule].backward(work, Results(*fields[:_RESULTS]))
