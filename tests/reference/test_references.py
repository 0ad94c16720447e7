import pytest
import torch
from harness import DEVICE, draw, draw_mesa, head_first, normal

from gen.reference.blockwise import blockwise, blockwise_mesa
from gen.reference.exact import relative_error
from gen.reference.recurrences import mesa_step, recurrence
from generated.dispatcher import delta_reference, linear_reference


def column(*values):
    return torch.tensor(values, dtype=torch.float32).view(1, 1, -1, 1)


def test_linear_reference_by_hand():
    q, k, v = column(1, 2), column(3, 1), column(2, 4)
    assert linear_reference(q, k, v).flatten().tolist() == [6, 20]
    assert linear_reference(q, k, v, normalize=True, eps=0).flatten().tolist() == [2, 2.5]


def test_delta_reference_by_hand():
    # S = 1 after the first token; then S = 1 + 2 · 0.25 (4 - 2) = 2.
    out = delta_reference(column(1, 3), column(1, 2), column(2, 4), torch.tensor([[[0.5, 0.25]]]))
    assert out.flatten().tolist() == [1, 6]


def test_references_compute_in_float32_and_return_the_dtype_of_v():
    inputs = head_first(draw("beta", dtype=torch.bfloat16))
    wide = delta_reference(**{name: x.float() for name, x in inputs.items()})
    assert torch.equal(delta_reference(**inputs), wide.bfloat16())


@pytest.mark.parametrize("names", ["", "g", "beta", "g beta", "gk", "gk beta"])
def test_blockwise_is_the_recurrence(names):
    inputs = {name: x.double() for name, x in draw(names, B=2, T=45, H=2).items()}
    state = normal(2, 2, 32, 24).double()
    for x, y in zip(blockwise(**inputs, state=state, block=16), recurrence(**inputs, state=state), strict=True):
        assert relative_error(x, y) < 1e-13


def test_blockwise_mesa_is_the_step_repeated():
    inputs = {name: x.double() for name, x in draw_mesa(B=2, T=20, H=2, states=2).items()}
    lamb, states = inputs.pop("lamb"), [inputs.pop("h_kk_init"), inputs.pop("h_kv_init")]
    out, *last = blockwise_mesa(*inputs.values(), lamb, *states, block=8)
    for t in range(20):
        q, k, v, g, beta = (x[:, t] for x in inputs.values())
        o, *states = mesa_step(q, k, v, g, lamb, beta, *states)
        assert relative_error(out[:, t], o) < 1e-13
    assert max(map(relative_error, last, states)) < 1e-13


def test_a_nan_is_an_infinite_error():
    assert relative_error(torch.tensor([float("nan")], device=DEVICE), normal(1)) == float("inf")
