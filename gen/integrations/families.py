"""The models of transformers that have a gated-delta or KDA layer, and the names of that layer's parts."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Layout:
    """Attributes of a layer. The modules of `gate` and of `decay` are applied one after the other."""

    qkv: tuple[str, ...]  # one projection for all three, or one each
    gate: tuple[str, ...]  # of the output
    decay: tuple[str, ...]
    beta: str
    norm: str
    out: str
    interleaved: bool = False  # by key head, `qkv` holds the gate too, and `beta` the decay
    forget_gate: bool = False  # KDA: a module of this name holds `decay`, `A_log` and `dt_bias`

    @property
    def parts(self) -> set[str]:
        """The layer's own modules and parameters."""
        decay = ("forget_gate",) if self.forget_gate else (*self.decay, "A_log", "dt_bias")
        return {*self.qkv, *self.gate, *decay, self.beta, "conv1d", self.norm, self.out}


@dataclass(frozen=True)
class Family:
    layer: str
    text_model: str
    layout: Layout
    indexed: bool = False  # its attention picks keys with an indexer
    ple: str = ""  # the class with the n-gram embedding and the dilated convolution


_NEXT = Layout(("in_proj_qkvz",), (), (), "in_proj_ba", "norm", "out_proj", interleaved=True)
_QWEN = Layout(("in_proj_qkv",), ("in_proj_z",), ("in_proj_a",), "in_proj_b", "norm", "out_proj")
_OLMO = Layout(("q_proj", "k_proj", "v_proj"), ("g_proj",), ("a_proj",), "b_proj", "o_norm", "o_proj")
_KIMI = replace(_OLMO, gate=("g_a_proj", "g_b_proj"), decay=("f_a_proj", "f_b_proj"), forget_gate=True)
_BAILING = replace(_OLMO, decay=("f_proj",), forget_gate=True)

FAMILIES = (
    Family("Qwen3NextGatedDeltaNet", "Qwen3NextModel", _NEXT),
    Family("Qwen3_5GatedDeltaNet", "Qwen3_5TextModel", _QWEN),
    Family("Qwen3_5MoeGatedDeltaNet", "Qwen3_5MoeTextModel", _QWEN),
    Family("Qwen4TextGatedDeltaNet", "Qwen4TextModel", _QWEN, indexed=True),
    Family("Qwen4MoeTextGatedDeltaNet", "Qwen4MoeTextModel", _QWEN, indexed=True, ple="Qwen4MoeTextPLELayer"),
    Family("Qwen4ExpTextGatedDeltaNet", "Qwen4ExpTextModel", _QWEN, indexed=True, ple="Qwen4ExpTextPLELayer"),
    Family("LaraMiniGatedDeltaNet", "LaraMiniModel", _QWEN),
    Family("OlmoHybridGatedDeltaNet", "OlmoHybridModel", _OLMO),
    Family("KimiLinearDeltaAttention", "KimiLinearModel", _KIMI),
    Family("Glm5NextTextLinearAttention", "Glm5NextTextModel", _KIMI, indexed=True),
    Family("BailingHybridDeltaAttention", "BailingHybridModel", _BAILING),
)
_BY_CLASS = {name: family for family in FAMILIES for name in (family.layer, family.text_model, family.ple) if name}


def known_base(cls: type) -> type | None:
    """The class of a family that this is or derives from. By name, so that transformers is never imported, and a
    release that lacks a family still serves."""
    known = (x for x in reversed(cls.__mro__) if x.__name__ in _BY_CLASS)
    return next((x for x in known if x.__module__.startswith("transformers.models.")), None)


def family_of(base: type) -> Family:
    return _BY_CLASS[base.__name__]
