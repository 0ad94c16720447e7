"""A chunked call's forward and backward."""

from typing import Any

from gen.catalog.rules import RULES
from gen.ops.checks import tensors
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
    return _flat_forward(" ".join(buffers), *inputs, *options, *buffers.values())


def backward(inputs: Inputs, options: Options, first: Choice, saved: Saved, upstream: Results, suits: bool) -> Inputs:
    """Starts with the plan `first`. The forward runs again for any other, or unless `saved` `suits` that one."""
    gathered, from_ranks = relay.gathered(options), relayed(saved, options)
    if from_ranks:
        inputs = inputs._replace(**{name: x for name, x in from_ranks.items() if name in Inputs._fields})

    def compute(choice: Choice) -> Inputs:
        own = saved
        if choice is not first or not suits:
            own = (
                _forward(Inputs(*tensors.plain(inputs)), options._replace(cp_group=None), choice, None, {})[1]
                | from_ranks
            )
        return _flat_backward(choice, gathered, " ".join(own), *upstream, *inputs, *options, *own.values())

    return fallback.run(first, inputs.q.device, compute)


def relayed(saved: Saved, options: Options) -> Saved:
    """What came from other ranks, and so cannot be computed again."""
    return {} if options.cp_group is None else {name: x for name, x in saved.items() if name in relay.SAVED}


def _forward(
    inputs: Inputs, options: Options, choice: Choice, gathered: relay.Gathered, buffers: Saved
) -> tuple[Results, Saved]:
    results = empty_results(inputs, options)
    saved = saving.cleared(buffers, inputs, options, choice.plan) if buffers else {}
    RULES[options.rule].chunk.forward(Workspace(inputs, options, choice, saved, gathered), results)
    return results, {} if buffers else saved


# A tape knows flat arguments again several times as fast as nested ones. It plays only for plain tensors with the
# strides that it met, so what guards against the others stands in here, where it costs a replay nothing.
@replayed
def _flat_forward(names: str, *fields: Any) -> tuple[Results, Saved, Choice]:
    inputs, options, rest = from_fields(tensors.plain(fields))
    validate(inputs, options)
    gathered, buffers = relay.gathered(options), dict(zip(names.split(), rest, strict=True))

    def compute(choice: Choice) -> tuple[Results, Saved, Choice]:
        return *_forward(inputs, options, choice, gathered, buffers), choice

    return fallback.run(choice_for(RULES[options.rule].chunk, inputs, options, train=True), inputs.q.device, compute)


@replayed
def _flat_backward(choice: Choice, gathered: relay.Gathered, names: str, *fields: Any) -> Inputs:
    tensors.admit_gradients(fields[:_RESULTS])
    given = tensors.plain(fields)
    inputs, options, rest = from_fields(given[_RESULTS:])
    saved = {name: x.contiguous() for name, x in zip(names.split(), rest, strict=True)}  # after the user's hooks
    work = Workspace(inputs, options, choice, saved, gathered)
    gradients = RULES[options.rule].chunk.backward
    assert gradients is not None
    return gradients(work, Results(*given[:_RESULTS]))
