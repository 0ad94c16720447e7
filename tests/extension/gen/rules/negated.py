"""An example of a rule: linear attention whose output has the other sign."""

import math

from gen.kernels.negate import Negate

from gen.rules import linear
from gen.rules.rule import Form, Operation, Rule


def negate(run, source, target):
    run.launch("negate", Negate(run.batch, source=source, target=target, count=math.prod(source.shape)))
    return target


def forward(run, results):
    linear.forward(run, results)
    negate(run, results.out, results.out)


def backward(run, upstream):
    dout = upstream.out.contiguous()
    return linear.backward(run, upstream._replace(out=negate(run, dout, run.like(dout))))


def decode(run, results):
    linear.decode(run, results)
    negate(run, results.out, results.out)


def sample(tokens, wanted):
    return tokens | ({"initial_state": wanted.normal(*wanted.first)} if wanted.first else {})


def exact(**keywords):
    from gen.reference.exact import exact

    out, state = exact(**keywords)
    return -out, state


def _call(form, q, k, v, initial_state=None, output_final_state=False, cu_seqlens=None):
    from gen.ops.fla_call import run

    states = {"initial_state": initial_state, "output_final_state": output_final_state, "state_v_first": False}
    return run(form, "negated", q, k, v, scale=None, cu_seqlens=cu_seqlens, state_indices=None, **states)


def chunk_negated(q, k, v, **options):
    return _call("chunk", q, k, v, **options)


def recurrent_negated(q, k, v, **options):
    return _call("recurrent", q, k, v, **options)


_CHUNK = Form("negated_chunk", forward, f"{__name__}:exact", sample, backward, features=("packed",))
_DECODE = Form("negated_recurrent", decode, f"{__name__}:exact", sample, features=("packed",))

RULE = Rule(
    "negated",
    _CHUNK,
    _DECODE,
    exports={__name__: ("chunk_negated", "recurrent_negated")},
    operations=(Operation("chunk_negated", _CHUNK), Operation("recurrent_negated", _DECODE)),
)
