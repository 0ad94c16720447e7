"""The batches that a server meets, and a few problems whose entries serve them all."""

import itertools
import math
from collections.abc import Iterable
from dataclasses import replace

from gen.bench.cases import Case, cases
from gen.catalog.candidates import HOPPER_SEGMENT, chunk_sizes, default_plan
from gen.catalog.rules import FORMS, PARTS
from gen.catalog.workloads import Workload
from gen.plans.problem import Problem
from gen.plans.sizes import cdiv
from gen.runtime.database import Entry
from gen.runtime.lookup import serves
from gen.targets.cards import Card

MOST_SEQUENCES, MOST_TOKENS = 256, 32768

Batch = tuple[int, int]  # sequences, and their tokens together


def corners(heads: int, sequences: int = MOST_SEQUENCES, tokens: int = MOST_TOKENS) -> list[Batch]:
    """Of the buckets of sequences times `heads`, and of their mean length."""
    groups = itertools.groupby(range(1, sequences + 1), lambda count: (count * heads - 1).bit_length())
    counts = {edge for _, group in groups for members in [[*group]] for edge in (members[0], members[-1])}
    lengths = {2**power + step for power in range(tokens.bit_length()) for step in (0, 1)}
    return sorted({(count, count * min(length, tokens // count)) for count in counts for length in lengths})


def stream_cases(model: Iterable[Case], card: Card) -> list[Case]:
    """For the packed prefill and the decoding of each rule among a model's cases. A server's calls have states."""
    kinds = {replace(x.workload, name="", B=1, T=1, train=False): None for x in model if x.operation.op not in PARTS}
    return [case.stateful for kind in kinds for case in _covering(cases(buckets(kind)), card)]


def buckets(kind: Workload) -> list[Workload]:
    """The most sequences of each, at the middle of its lengths."""
    assert kind.op is not None
    chunked = FORMS[kind.op].chunked
    features = tuple(sorted({*kind.features, "packed"})) if chunked else kind.features
    shapes = {(B, tokens // B if chunked else 1) for B, tokens in corners(kind.HV)}
    found = [
        replace(kind, B=B, T=T, features=features)
        for B, T in sorted(shapes, key=lambda shape: (math.prod(shape), shape))
    ]
    largest = {w.problem(kind.op, features, False): w for w in found}
    middles = [(w, min(w.T, cdiv(3 * problem.length, 4))) for problem, w in largest.items()]
    return [replace(w, name=f"B={w.B},T={T}", T=T) for w, T in middles]


def _may_share(problem: Problem, tuned: Problem, card: Card) -> bool:
    """Where a few long sequences leave multiprocessors idle, the best plan changes from bucket to bucket. Many long
    ones share an entry down to half its length, below which fixed costs grow."""
    if problem.length < HOPPER_SEGMENT:
        return True
    return problem.parallel > card.multiprocessors and 2 * problem.length >= tuned.length


def _covering(wanted: list[Case], card: Card) -> list[Case]:
    """Greedily. Of two that serve as many the larger is taken, since its time counts for more."""

    def served_by(case: Case) -> set[Case]:
        plans = [default_plan(case.problem, card, chunk) for chunk in chunk_sizes(case.problem, card)]
        entries = [Entry(case.problem, plan, None, "", "") for plan in plans]  # whichever chunk size wins
        near = [other for other in wanted if _may_share(other.problem, case.problem, card)]
        return {case, *(other for other in near if all(serves(x, other.problem, card) for x in entries))}

    reach, left, chosen = {case: served_by(case) for case in wanted}, set(wanted), []
    while left:
        chosen.append(max(wanted, key=lambda case: (len(reach[case] & left), case.workload.B * case.workload.T)))
        left -= reach[chosen[-1]]
    return chosen
