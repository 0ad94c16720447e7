"""What every rule declares."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from gen.kernels.declaration import Tensor
from gen.kernels.scan import Shapes
from gen.plans.plan import Schedule
from gen.plans.problem import Problem
from gen.plans.sizes import CHUNK_SIZES, MAX_WIDTH
from gen.rules.call import Inputs, Results
from gen.rules.part import Part
from gen.rules.run import Run
from gen.targets.cards import Card


class Sample(NamedTuple):
    """What a benchmark or a test wants of a rule's inputs."""

    normal: Callable[..., Tensor]  # seeded Gaussian float32 values of a shape
    features: tuple[str, ...]
    first: tuple[int, ...] | None  # the shape of the initial state, if one is wanted
    head_first: bool


def usual_schedules(problem: Problem, segments: int) -> list[Schedule]:
    return [Schedule(segments)] + [Schedule(segments, "split")] * (problem.train and segments > 0)


def usual_chunk_sizes(problem: Problem, card: Card, held: int | None = None) -> tuple[int, ...]:
    """`held` is the most rows of a state that a scan keeps in registers, if that is not K."""
    broad = (held or problem.K) > 144
    if problem.dtype != "bf16":
        return (16, 32) if broad else (32, 64, 16)
    return (32, 64) if broad and card.shared_bytes < 200 * 1024 else (64, 32)


@dataclass(frozen=True)
class Form:
    """A way to compute a rule: in chunks, which has a backward, or token by token."""

    op: str  # its name in a database
    forward: Callable[[Run, Results], None]
    reference: str  # "module:function": its results in float64, from the keywords of its token-first function
    sample: Callable[[dict[str, Any], Sample], dict[str, Any]]  # those keywords, from q, k, v and any g
    backward: Callable[[Run, Results], Inputs] | None = None
    features: tuple[str, ...] = ()  # that it takes
    exclusive: tuple[str, ...] = ()  # of those, at most one
    kernel_sets: tuple[tuple[str, ...], ...] = ((),)  # for each of its sets of kernels, the features that select it
    schedules: Callable[[Problem, int], list[Schedule]] = usual_schedules  # that have this many segments
    chunk_sizes: Callable[[Problem, Card], tuple[int, ...]] = usual_chunk_sizes  # most promising first
    takes_chunk_size: bool = True  # from the caller
    prefix: int = 0  # for a form that takes one token and no axis T: the tokens that lead up to a sample's

    typical: ClassVar[tuple[int, int]] = (128, 128)  # K and V

    @property
    def chunked(self) -> bool:
        return self.backward is not None

    @property
    def legal_chunks(self) -> tuple[int, ...]:
        return CHUNK_SIZES if self.chunked else (0,)

    @property
    def section(self) -> str:
        """Of a workloads file."""
        return "chunk" if self.chunked else "decode"


@dataclass(frozen=True)
class Operation:
    """A public function, with the options that make a problem of its own. `--op` names it."""

    function: str
    form: Form | Part
    features: tuple[str, ...] = ()
    peers: tuple[str, ...] = ()  # the functions of FLA that compute the same
    suffix: str = ""
    head_first: bool = False
    hard: bool = False  # inputs on which conjugate gradients converge slowly
    options: tuple[tuple[str, Any], ...] = ()  # keywords that FLA lacks, and that change no problem

    @property
    def name(self) -> str:
        return self.function + self.suffix

    @property
    def op(self) -> str:
        return self.form.op

    @property
    def section(self) -> str:
        return self.form.section


def like_fla(function: str, form: Form | Part, features: tuple[str, ...] = (), suffix: str = "") -> Operation:
    return Operation(function, form, features, (function,), suffix)


def one_state(K: int, V: int, normalize: bool) -> Shapes:
    return {"": (K, V)}


@dataclass(frozen=True)
class Rule:
    name: str
    chunk: Form
    decode: Form
    exports: dict[str, tuple[str, ...]]  # its public functions, by the module that defines them
    operations: tuple[Operation, ...]  # for each form and set of kernels, a token-first one comes first
    states: Callable[[int, int, bool], Shapes] = one_state
    needs: tuple[str, ...] = ()  # the inputs that its chunks cannot do without, besides q, k and v
    mixes_keys: bool = False  # a segment multiplies the state by a K x K matrix, and not by a scalar
    channel_gates: bool = False  # g has a decay for each key channel
    portable_scans: bool = False  # its Hopper kernels take a chunk each, and leave the scans to the portable ones
    groups_heads: bool = True
    widest: int = MAX_WIDTH
