"""A chunked call's forward and backward."""

from typing import Any

from gen.catalog.rules import RULES
from gen.ops.checks.indices import validate
from gen.ops.launches import saving
from gen.ops.launches.results import choice_for, empty_results, from_fields
from gen.ops.launches.workspace import Workspace
from gen.ops.ranks import relay
from gen.rules.call import Inputs, Options, Results
from gen.rules.run import Saved
from gen.runtime import fallback
from gen.runtime.planner import Choice
from gen.runtime.replay import replayed

_RESULTS = len(Results._fields)


def infer(inputs: Inputs, options: Options) -> Results:
    validate(inputs, options)
    gathered = relay.gathered(options)

    def compute(choice: Choice) -> Results:
        return _forward(inputs, options, choice, gathered, {})[0]

    in_place = options.state_indices is not None
    return fallback.run(choice_for(RULES[options.rule].chunk, inputs, options), inputs.q.device, compute, in_place)


def forward(inputs: Inputs, options: Options, buffers: Saved) -> tuple[Results, Saved, Choice]:
    """The results, what the backward needs, and the plan that ran. `buffers` are `saving.for_any_plan`, or none."""
    validate(inputs, options)
    gathered = relay.gathered(options)

    def compute(choice: Choice) -> tuple[Results, Saved, Choice]:
        return *_flat_forward(choice, gathered, " ".join(buffers), *inputs, *options, *buffers.values()), choice

    return fallback.run(choice_for(RULES[options.rule].chunk, inputs, options, train=True), inputs.q.device, compute)


def backward(inputs: Inputs, options: Options, first: Choice, saved: Saved, upstream: Results, suits: bool) -> Inputs:
    """Starts with the plan `first`. The forward runs again for any other, or unless `saved` `suits` that one."""
    gathered, from_ranks = relay.gathered(options), relayed(saved, options)
    if from_ranks:
        inputs = inputs._replace(**{name: x for name, x in from_ranks.items() if name in Inputs._fields})

    def compute(choice: Choice) -> Inputs:
        own = saved
        if choice is not first or not suits:
            own = _forward(inputs, options._replace(cp_group=None), choice, None, {})[1] | from_ranks
        return _flat_backward(choice, gathered, " ".join(own), *upstream, *inputs, *options, *own.values())

    return fallback.run(first, inputs.q.device, compute)


def relayed(saved: Saved, options: Options) -> Saved:
    """What came from other ranks, and so cannot be computed again."""
    return {} if options.cp_group is None else {name: x for name, x in saved.items() if name in relay.SAVED}


def _forward(
    inputs: Inputs, options: Options, choice: Choice, gathered: relay.Gathered, buffers: Saved
) -> tuple[Results, Saved]:
    results = empty_results(inputs, options)
    saved = saving.cleared(buffers, inputs, options, choice.plan.chunk) if buffers else {}
    RULES[options.rule].chunk.forward(Workspace(inputs, options, choice, saved, gathered), results)
    return results, {} if buffers else saved


# A tape knows flat arguments again several times as fast as nested ones.
@replayed
def _flat_forward(choice: Choice, gathered: relay.Gathered, names: str, *fields: Any) -> tuple[Results, Saved]:
    inputs, options, rest = from_fields(fields)
    return _forward(inputs, options, choice, gathered, dict(zip(names.split(), rest, strict=True)))


@replayed
def _flat_backward(choice: Choice, gathered: relay.Gathered, names: str, *fields: Any) -> Inputs:
    inputs, options, rest = from_fields(fields[_RESULTS:])
    work = Workspace(inputs, options, choice, dict(zip(names.split(), rest, strict=True)), gathered)
    gradients = RULES[options.rule].chunk.backward
    assert gradients is not None
    return gradients(work, Results(*fields[:_RESULTS]))
