"""The schedules and configurations worth trying, most promising first. The first of each makes the default plan."""

import functools

from gen.catalog.costs import JOIN_US, scan_us, scores_us
from gen.catalog.problems import CHUNKED, Problem
from gen.catalog.schedules import CHUNKED_SCANS, FUSED, MAX_PARTS, PREPARES, Config, Plan, Schedule, Step, steps, ways
from gen.catalog.templates import MAX_WIDTH, covering
from gen.targets.cards import Card

# Tokens per multiprocessor, over all heads. From here a packed batch is always `split`: the host cannot see whether one
# sequence holds most of its tokens, and where none does, the two idle launches hardly show.
LARGE_PACKED = 900
SHORTEST_SEGMENT = 192  # tokens
PROMISING = 1.3  # times the scans of the best schedule


def default_plan(problem: Problem, card: Card, chunk: int | None = None, schedule: Schedule | None = None) -> Plan:
    chunk = chunk_sizes(problem, card)[0] if chunk is None else chunk
    schedule = schedule or schedules(problem, card)[0]
    needed = steps(problem, schedule)
    return Plan(chunk, {name: configs(step, chunk, problem, card)[0] for name, step in needed.items()}, schedule)


@functools.cache
def schedules(problem: Problem, card: Card) -> list[Schedule]:
    found = possible_schedules(problem, card)
    return found if len(found) == 1 or always_split(problem, card) else _promising(found, problem, card)


def possible_schedules(problem: Problem, card: Card) -> list[Schedule]:
    if problem.op not in CHUNKED:
        return [FUSED]
    counts = [card.multiprocessors * quarters // 4 for quarters in (1, 2, 3, 4, 8)]
    if always_split(problem, card):
        # Few segments first: they give most of the gain, and leave the fewest programs idle where nothing is cut.
        return [Schedule(count, "split" if problem.train else "serial") for count in (counts[1], counts[3])]
    found = [schedule for count in (0, *counts) for schedule in ways(problem, count)]
    return [schedule for schedule in found if _may_pay(schedule, problem, card)]


def always_split(problem: Problem, card: Card) -> bool:
    large = problem.parallel * problem.length >= LARGE_PACKED * card.multiprocessors
    return large and problem.op in CHUNKED and "packed" in problem.features


def _may_pay(schedule: Schedule, problem: Problem, card: Card) -> bool:
    """Two parts never do: one is scanned twice, or waits for the lead. A lead needs idle multiprocessors."""
    parts = schedule.segments // problem.parallel + schedule.lead
    if schedule.inline and schedule.segments:
        return 2 <= parts <= min(problem.length // 64, MAX_PARTS)
    crowded = schedule.lead and schedule.segments >= card.multiprocessors
    return not schedule.segments or (3 <= parts <= problem.length // SHORTEST_SEGMENT and not crowded)


def _promising(found: list[Schedule], problem: Problem, card: Card) -> list[Schedule]:
    times = {schedule: _scans_us(schedule, problem, card) for schedule in found}
    return [
        schedule
        for schedule in sorted(found, key=times.__getitem__)
        if times[schedule] <= PROMISING * min(times.values())
    ]


def _scans_us(schedule: Schedule, problem: Problem, card: Card) -> float:
    chunk = chunk_sizes(problem, card)[0]
    times = {
        name: scan_us(step, configs(step, chunk, problem, card)[0], problem, card)
        for name, step in steps(problem, schedule).items()
        if step.template.startswith("state_scan/") and name != "chain"
    }
    if schedule.inline:  # the launch that all the others have, and that is left out of their sums
        times["scan"] = max(times["scan"] - scores_us(problem, card), times["scan"] / 2)
    if schedule.lead:
        times["summary"] = max(times["summary"], times["scan"]) + JOIN_US
    if schedule.backward == "overlapped":
        times["rescan"] = 0.1 * times["rescan"] + JOIN_US
    elif "scan_dqk" in times and schedule.backward != "joint":
        times["scan_dqk"] *= 2
    if problem.rule == "linear" and schedule.backward == "split":
        times.setdefault("reverse_summary", times["summary"])
    return sum(times.values())


def chunk_sizes(problem: Problem, card: Card) -> tuple[int, ...]:
    if problem.op not in CHUNKED:
        return (0,)
    if problem.chunk:
        return (problem.chunk,)
    if problem.op == "mesa_chunk":
        return (32, 16) if problem.dtype == "fp32" else (64,)
    needed = steps(problem).values()
    broad = max(step.K for step in needed) > 144
    if not broad and all((s.dtype, s.template) == ("fp16", "state_scan/forward_linear") for s in needed):
        return (64, 32)
    if any(step.dtype != "bf16" for step in needed):
        return (16, 32) if broad else (32, 64, 16)
    if broad:
        return (32, 64) if card.shared_bytes < 200 * 1024 else (64, 32)
    # Where the heads fill the card, a forward is bound by the triangles' solve and bytes, and not by its serial path.
    full = problem.parallel * problem.V >= 60 * card.multiprocessors and problem.parallel > card.multiprocessors // 2
    return (32, 64) if full and problem.rule == "delta" and not problem.train else (64, 32)


def configs(step: Step, chunk: int, problem: Problem, card: Card) -> list[Config]:
    K, V = covering(min(step.K, MAX_WIDTH)), covering(min(step.V, MAX_WIDTH))
    wide = step.dtype != "bf16"  # its operands are float32
    if step.template in CHUNKED_SCANS:
        found = _scan_configs(step, chunk, V, card)
        found.sort(key=lambda config: scan_us(step, config, problem, card))
    elif step.template in PREPARES:
        tiles = [(16, 3), (32, 2), (32, 1)] if wide else [(64, 3), (128, 1), (32, 3)]
        caps: tuple[int | None, ...] = (None,) if wide else (128, None) if chunk == 64 and K <= 128 else (None, 128)
        found = [
            Config(chunk // 16, 1 if bk >= K else stages, bk=min(bk, K), registers=cap)
            for bk, stages in tiles
            for cap in caps
        ]
    elif step.template.startswith("chunk/gradients"):
        found = _gradient_configs(chunk, K, V, wide, card)
    elif step.template == "state_scan/joint":
        found = [Config(warps, stages, bv=V) for warps in (4, 8) for stages in (3, 4, 2)]
    elif step.template == "state_scan/delta_chain":
        depths = (3, 1) if K <= 128 and not wide else (1,)
        found = [Config(4, stages, bv=min(bv, V)) for bv in (16, 32) for stages in depths]
    elif step.template.startswith("state_scan/pair"):
        found = _pair_configs(step, card)
    elif step.template == "cg/prepare":
        found = [Config(4), Config(8), Config(2)]
    elif step.template in ("cg/forward", "cg/backward"):
        # At 168 registers three programs share a multiprocessor. Wide heads spill too much for that.
        caps = (168, None, 128) if max(K, V) <= 64 and step.dtype != "fp32" else (None,)
        found = [Config(4, registers=cap) for cap in caps]
    elif step.template == "cg/gradients":
        tiles = [(16, 1)] if wide else [(64, 2), (128, 1), (32, 3), (32, 1)]
        found = [Config(4, stages, bk=min(step_width, K)) for step_width, stages in tiles]
    elif step.template == "cg/step":
        tiles = [(32, 3), (128, 1), (32, 5), (32, 1)]
        found = [
            Config(warps, stages, bv=min(bv, V)) for warps in ((4, 8) if K > 64 else (1, 2)) for bv, stages in tiles
        ]
    else:
        tiles = [(32, 4), (64, 4), (32, 2), (32, 1), (16, 1), (16, 2), (16, 4), (8, 1), (8, 2)]
        found = [Config(warps, bv=min(bv, V)) for bv, warps in tiles]
    return list(dict.fromkeys(found))


def _gradient_configs(chunk: int, K: int, V: int, wide: bool, card: Card) -> list[Config]:
    def held_bytes(bk: int, stages: int) -> int:
        return (3 * chunk * V + 2 * stages * bk * (V + chunk) + chunk * chunk) * (4 if wide else 2)

    tiles = [(32, 3), (16, 3), (32, 2), (16, 2), (64, 1)]
    if V > 128:  # the narrower tile of K spills less
        tiles.insert(0, (16, 3))
    held = [
        Config(4, stages, bk=min(bk, K), bv=V) for bk, stages in tiles if held_bytes(bk, stages) <= card.shared_bytes
    ]
    looped = [Config(4, bk=min(bk, K), bv=min(bv, V)) for bk, bv in [(32, 32), (16, 32), (32, 64)]]
    return looped + held if wide else held or looped


def _pair_configs(step: Step, card: Card) -> list[Config]:
    """The largest tile that still gives every multiprocessor a program comes first."""
    K, columns = covering(step.K), covering(max(step.K, step.V))
    tiles = [(64, 64, 4), (32, 64, 4), (32, 32, 4)]
    if step.dtype == "bf16":
        tiles = [(64, 128, 4), (128, 128, 8), *tiles]
    depths = (3, 4) if step.dtype == "bf16" else (2,)
    found = [Config(warps, stages, min(bk, K), min(bv, columns)) for bk, bv, warps in tiles for stages in depths]

    def idle(config: Config) -> int:
        assert config.bk is not None and config.bv is not None
        return max(0, card.multiprocessors * 3 // 4 - step.parallel * (K // config.bk) * (columns // config.bv))

    return sorted(found, key=idle)


def _scan_configs(step: Step, chunk: int, V: int, card: Card) -> list[Config]:
    def fits_registers(bv: int, warps: int) -> bool:
        return bv == 16 or (bv <= V and step.K * bv <= 2304 * warps)

    # "vk" gives each warp 16 rows of the transposed state. It pays from 64 rows, the height of Hopper's product.
    shapes = [(16, 4, "kv"), (32, 4, "kv"), (64, 4, "kv"), (64, 4, "vk"), (128, 8, "vk")]
    found = [
        Config(warps, stages, bv=bv, layout=layout)
        for bv, warps, layout in shapes
        if fits_registers(bv, warps)
        for stages in (1, 2, 3, 4)
    ]
    fitting = [config for config in found if _scan_bytes(step, chunk, config) <= card.shared_bytes]
    deep = [config for config in fitting if config.stages > 1]
    return deep or fitting or found[:1]


def _scan_bytes(step: Step, chunk: int, config: Config) -> int:
    """About how much shared memory a scan takes. A launch that needs more than the card has drops a stage."""
    assert config.bv is not None
    triangles = {"linear": 0, "gated": 1, "delta": 2}[step.rule]
    loaded = chunk * (2 * step.K + config.bv + triangles * chunk)
    staged = config.bv * (chunk + (step.K if config.layout == "kv" else 0))
    return (config.stages * loaded + staged) * (2 if step.dtype == "bf16" else 4)
