"""Finds a small launch of every template in the catalog, and compiles it for a card that is absent."""

import functools
import itertools
import re
import subprocess
import tempfile
from dataclasses import replace
from unittest import mock

import harness
import served
from triton.backends.nvidia.compiler import get_ptxas

from gen.bench.calls import our_call
from gen.bench.cases import Case
from gen.catalog.candidates import default_plan
from gen.catalog.rules import OPERATIONS, PARTS, rule_of
from gen.catalog.schedules import legal_schedules
from gen.catalog.workloads import Workload
from gen.ops.launches.results import DTYPES
from gen.runtime.launch import load, recording
from gen.runtime.planner import forcing
from gen.runtime.triton_internals import compile_for, resources
from gen.targets.cards import CARDS
from gen.tune.probe import META, call_of

WIDTH = 32  # compiles in seconds, and with the default chunk its products are still Hopper's asynchronous ones


def small_cases():
    """With all that switches more of a kernel on: states, grouped heads, packed sequences and the backward."""
    for operation in OPERATIONS.values():
        chunked = operation.section == "chunk"
        HV = 1 if operation.op in PARTS else 1 + rule_of(operation.op).groups_heads
        workload = Workload(operation.section, "small", 2, 512 if chunked else 1, 1, HV, WIDTH, WIDTH)
        if not chunked and workload.serves(operation):
            yield Case(operation, workload)
        elif chunked:
            features = {*operation.features, "packed"} & set(operation.form.features)
            packed = replace(operation, features=tuple(sorted(features)))
            yield from (Case(packed, workload, train).stateful for train in (False, True))


def served_launches(kind, rule, K, dtype):
    with mock.patch.object(harness, "DEVICE", META), mock.patch.object(served, "DEVICE", META):
        function, keywords = served.served_call(kind, served.SERVED[rule], K, 4 * K, DTYPES[dtype])
    function(**keywords)


@functools.cache
def launches(card):
    """For each template and each of its forms, such as a rule or a direction, the launch with the most arguments."""
    found = []
    for case in dict.fromkeys(small_cases()):
        for schedule in (*legal_schedules(case.problem, 0), *legal_schedules(case.problem, 16)):
            if schedule.hopper:  # tests/hopper/ compiles those, at full width
                continue
            with recording() as recorded, forcing(default_plan(case.problem, card, schedule=schedule)):
                our_call(case, META)()
            found += recorded
    for kind, rule in itertools.product(served.KINDS, served.SERVED):
        with recording() as recorded:
            served_launches(kind, rule, WIDTH, "bf16")
        found += [x for x in recorded if x.kernel.variant.template.startswith("serving/")]

    def form(variant):
        return variant.template, *(value for _, value in variant.parameters if isinstance(value, str))

    found.sort(key=lambda launch: sum(argument is not None for argument in launch.arguments))
    return list({form(launch.kernel.variant): launch for launch in found}.values())


def compile_template(template, card):
    """The resources of each form, by its file."""
    return {
        x.kernel.variant.path: resources(compile_for(load(x.kernel.variant), x.arguments, x.kernel, card.capability))
        for x in launches(card)
        if x.kernel.variant.template == template
    }


def compile_hopper(problem, plan, form):
    """For each step, its resources and ptxas's remarks on its asynchronous products."""
    with recording() as recorded, forcing(plan):
        if form == "served":
            served_launches("prefill", "kda" if problem.op == "kda_chunk" else "gated_delta", problem.K, problem.dtype)
        elif form == "undamped":
            call = call_of(problem, "states")
            replace(call, keywords=call.keywords | {"use_beta_sigmoid_in_kernel": True, "allow_neg_eigval": True})()
        else:
            call_of(problem, form)()
    found = {}
    for x in recorded:
        compiled = compile_for(load(x.kernel.variant), x.arguments, x.kernel, CARDS["h100"].capability)
        with tempfile.NamedTemporaryFile("w", suffix=".ptx") as file:
            print(compiled.asm["ptx"], file=file, flush=True)
            command = [get_ptxas(90).path, "-v", "--gpu-name=sm_90a", file.name, "-o", "/dev/null"]
            log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        found[x.step] = resources(compiled), re.findall(r".*\(C75\d\d\).*", log)
    return found
