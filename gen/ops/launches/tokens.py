"""A call that goes token by token."""

from gen.catalog.rules import RULES
from gen.ops.checks.indices import validate
from gen.ops.launches.results import choice_for, empty_results
from gen.ops.launches.workspace import Workspace
from gen.rules.call import Inputs, Options, Results
from gen.runtime import fallback


def infer(inputs: Inputs, options: Options) -> Results:
    validate(inputs, options)
    form = RULES[options.rule].decode
    first, results = choice_for(form, inputs, options), empty_results(inputs, options)
    fallback.run(
        first, inputs.q.device, lambda choice: form.forward(Workspace(inputs, options, choice, {}, None), results)
    )
    return results
