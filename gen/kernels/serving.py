"""The twins of the forward kernels for a pool whose slots a server routes, and the log's flush.

A twin is its kernel with more arguments, and runs under that kernel's plan. So serving has no plans of its own.
"""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

from gen.kernels import hopper, hopper_channels
from gen.kernels.channels import ForwardKda, StepChannels
from gen.kernels.declaration import Declaration, Tensor
from gen.kernels.layer import ConvForward, ConvStep
from gen.kernels.prepared_scans import ForwardDelta
from gen.kernels.steps import StepDelta
from gen.plans.plan import Config
from gen.plans.sizes import cdiv

LOG_TILE = 32  # of V. Each has a cursor in the log, so no plan can choose it.
LOG_LENGTHS = (16, 32, 64)
SNAPSHOT_GAP = 64  # as in gen/device/routes.py
_RULES = ("delta", "kda")


def log_config(K: int) -> Config:
    """One warp's sums need no barrier."""
    return Config(1 if K <= 128 else 2, bv=LOG_TILE)


def log_scalars(K: int, V: int) -> int:
    """The column at which a row's block of scalars begins, as in gen/device/log.py."""
    return 16 * (cdiv(K, 16) + cdiv(V, 16))


def log_width(K: int, V: int, channels: bool) -> int:
    return log_scalars(K, V) + 16 + (16 * cdiv(K, 16) if channels else 0)


@dataclass(eq=False, kw_only=True)
class Routed(Declaration):
    null_slot: int
    has_initial_state: Tensor | None

    own_values: ClassVar[dict[str, Any]] = {}  # the values of its parameters that its kernel does not have

    def config(self, planned: Config) -> Config:
        return planned


@dataclass(eq=False, kw_only=True)
class Snapshots(Routed):
    output_state_indices: Tensor | None
    snapshot_offsets: Tensor | None
    snapshot_indices: Tensor | None


@dataclass(eq=False, kw_only=True)
class Drafts(Routed):
    output_state_indices: Tensor | None
    num_accepted_tokens: Tensor | None
    intermediate_states: Tensor | None
    intermediate_state_indices: Tensor | None
    parent_indices: Tensor | None
    rows: int  # of `intermediate_states`
    steps: int  # the most drafts of a sequence


@dataclass(eq=False, kw_only=True)
class Logged(Routed):
    num_accepted_tokens: Tensor | None
    log: Tensor
    LENGTH: int

    def config(self, planned: Config) -> Config:
        return replace(log_config(self.batch.K), stages=planned.stages)


@dataclass(eq=False, kw_only=True)
class ServedDelta(Snapshots, ForwardDelta):
    template = "serving/scan"
    parameters = {"rule": _RULES, **ForwardDelta.parameters}
    own_values = {"rule": "delta"}


@dataclass(eq=False, kw_only=True)
class ServedKda(Snapshots, ForwardKda):
    template, parameters = ServedDelta.template, ServedDelta.parameters


@dataclass(eq=False, kw_only=True)
class ServedHopper(Snapshots, hopper.DeltaForward):
    template = "hopper/served"
    parameters = {**hopper.DeltaForward.parameters, "rule": ("delta",)}


@dataclass(eq=False, kw_only=True)
class ServedInline(Snapshots, hopper_channels.InlineKda):
    template = "hopper/served_inline"
    parameters = {**hopper_channels.InlineKda.parameters, "rule": ("kda",)}


@dataclass(eq=False, kw_only=True)
class DraftsDelta(Drafts, StepDelta):
    template = "serving/step"
    parameters = {"rule": _RULES, **StepDelta.parameters}
    own_values = {"rule": "delta"}

    BY_TOKEN: bool  # `state_indices` has a slot for each draft


@dataclass(eq=False, kw_only=True)
class DraftsKda(Drafts, StepChannels):
    template, parameters = DraftsDelta.template, DraftsDelta.parameters
    own_values = {"rule": "kda"}

    BY_TOKEN: bool


@dataclass(eq=False, kw_only=True)
class LoggedDelta(Logged, StepDelta):
    template = "serving/logged"
    parameters = {**DraftsDelta.parameters, "bv": (LOG_TILE,)}
    own_values = {"rule": "delta", "bv": LOG_TILE}


@dataclass(eq=False, kw_only=True)
class LoggedKda(Logged, StepChannels):
    template, parameters = LoggedDelta.template, LoggedDelta.parameters
    own_values = {"rule": "kda", "bv": LOG_TILE}


@dataclass(eq=False, kw_only=True)
class ServedConv(Snapshots, ConvForward):
    template = "serving/conv_forward"

    HELD: int  # inputs in a state: W, or W - 1


@dataclass(eq=False, kw_only=True)
class DraftsConv(Drafts, ConvStep):
    template = "serving/conv_step"

    HELD: int


@dataclass(eq=False, kw_only=True)
class Flush(Declaration):
    template = "serving/flush"
    parameters = {"bv": (LOG_TILE,)}

    pool: Tensor
    log: Tensor
    num_accepted_tokens: Tensor | None
    null_slot: int
    LENGTH: int
    CHANNELS: bool

    def programs(self, config: Config) -> int:
        return self.batch.sequences * self.batch.heads * cdiv(self.batch.V, LOG_TILE)


Twins = dict[type[Declaration], type[Routed]]
TWINS: Twins = {
    ForwardDelta: ServedDelta,
    ForwardKda: ServedKda,
    hopper.DeltaForward: ServedHopper,
    hopper_channels.InlineKda: ServedInline,
    StepDelta: DraftsDelta,
    StepChannels: DraftsKda,
    ConvForward: ServedConv,
    ConvStep: DraftsConv,
}
LOGGED_TWINS: Twins = {StepDelta: LoggedDelta, StepChannels: LoggedKda}
