"""A model of the time that the scans take, in µs. It orders the candidates. The latencies are an H100's."""

import math

from gen.catalog.problems import Problem
from gen.catalog.schedules import Config, Step
from gen.targets.cards import Card

BYTES_PER_US = 2.8e6 / 3350  # for each GB/s on the data sheet
LAUNCH_US = 2.5
JOIN_US = 6.0  # with a second stream
# For 64 tokens, with K = 128, 32 columns of V and bf16.
CHUNK_US = {"linear": 1.0, "gated": 1.1, "delta": 1.6, "mesa": 0.7}
SUMMARY_SHARE = {"linear": 0.5, "gated": 0.6, "delta": 0.65, "mesa": 0.6}
TRAFFIC = {"linear": 2.0, "gated": 2.2, "delta": 2.4, "mesa": 3.0}  # times the bytes of k and v
PRODUCTS = {"linear": (2, 1), "gated": (2, 1), "delta": (3, 2), "mesa": (2, 0)}  # with the state, and within a chunk
CHAIN_US = {"linear": 0.15, "gated": 0.15, "delta": 1.1, "mesa": 0.3}  # per segment
INLINE = 1.85  # times a chunk of plain linear attention
CATCH_UP_SHARE = 0.45  # of that, for a chunk with no output
# Of the traffic of chunk/scores. A problem also stands for half its states, which shortens that but not a scan.
SCORES_SHARE = 1 / 3


def scan_us(step: Step, config: Config, problem: Problem, card: Card) -> float:
    """The longer of the serial path, which is waves of chunks, and of the traffic."""
    assert config.bv is not None
    parts = max(step.parallel // problem.parallel, 1) + step.lead if step.split else 1
    scanned = parts - step.summary - step.lead
    states = problem.parallel * scanned if step.split else step.parallel
    beside_lead = 2 if step.lead and step.summary else 1
    waves = math.ceil(max(states, 1) * _tiles(step, config) * beside_lead / card.multiprocessors)
    chunks = waves * math.ceil(problem.length / parts / 64)
    if "packed" in problem.features:
        if step.split:  # cuts even the lengths out
            states = max(step.parallel, problem.parallel)
            waves, parts = math.ceil(states * _tiles(step, config) / card.multiprocessors), states // problem.parallel
        chunks = (waves + 1) * math.ceil(problem.length / parts / 64)  # the longest is about twice the mean
    path = chunks * max(_chunk_us(step, config), _products_us(step, config, card))
    if step.template == "state_scan/gated":
        path *= INLINE * (1 + CATCH_UP_SHARE * (parts - 1))
    if "normalize" in problem.features and config.layout == "vk" and not step.summary:
        path *= 1.6  # it spills
    tokens = max(states, problem.parallel) * problem.length / parts
    keys_and_values = tokens * (step.K + step.V) * (4 if step.dtype == "fp32" else 2) / (BYTES_PER_US * card.gb_per_s)
    if step.summary:
        return (
            2 * LAUNCH_US
            + max(path * SUMMARY_SHARE[step.rule], keys_and_values)
            + path / 16
            + parts * CHAIN_US[step.rule]
        )
    return LAUNCH_US + max(path, TRAFFIC[step.rule] * keys_and_values) + path / 16


def scores_us(problem: Problem, card: Card) -> float:
    """What an inline scan surely saves: chunk/scores reads q and k, and writes a triangle."""
    elements = SCORES_SHARE * problem.parallel * problem.length * (2 * problem.K + 64)
    return LAUNCH_US + elements * (2 if problem.dtype == "bf16" else 4) / (BYTES_PER_US * card.gb_per_s)


def _tiles(step: Step, config: Config) -> int:
    assert config.bv is not None
    if config.bk is not None:
        return math.ceil(step.K / config.bk) * math.ceil(max(step.K, step.V) / config.bv)
    return math.ceil(step.V / config.bv) + math.ceil(step.K / config.bv) * (step.summary and step.rule == "delta")


def _products_us(step: Step, config: Config, card: Card) -> float:
    """One program's matrix work on 64 tokens, at the peak rate of a multiprocessor. TF32 has half of it."""
    assert config.bv is not None
    with_state, within_chunk = PRODUCTS[step.rule]
    scores = 64 * step.K * (step.rule == "linear")
    flops = 2 * 64 * (config.bv * (with_state * (config.bk or step.K) + within_chunk * 64) + scores)
    return flops * (1 if step.dtype == "bf16" else 2) * card.multiprocessors / (card.tflops * 1e6)


def _chunk_us(step: Step, config: Config) -> float:
    assert config.bv is not None
    if config.bk is not None:
        return CHUNK_US[step.rule] * (1 + config.bk * config.bv / 4096) / 1.25
    time = CHUNK_US[step.rule] * (64 + step.K) / 192 / 104 * (2 if step.template == "state_scan/quotient" else 1)
    if step.template == "state_scan/joint":
        return (1 if step.dtype == "bf16" else 12) * 1.7 * time * (48 + config.bv)
    if step.dtype != "bf16":  # float32 tiles: "vk" spills, and a third stage leaves room for one program only
        depth = (1.8, 1.0, 1.1, 1.2, 1.2)[config.stages - 1]
        return 3 * time * (72 + config.bv) * (1.0 if config.layout == "kv" else 1.3) * depth
    # Triton overlaps a scan's loads with its products only from three stages.
    return time * ((72 if config.layout == "kv" else 48) + config.bv) * (1.8, 1.5, 1.0, 1.01, 1.02)[config.stages - 1]
