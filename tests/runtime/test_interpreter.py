from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
import triton
import triton.language as tl
from harness import draw, normal, on_gpu
from runtime.jit_helpers import Rows, load, skipped
from torch.utils._python_dispatch import TorchDispatchMode

from gen.runtime.interpreter import interpret
from generated.dispatcher import chunk_gated_delta_rule

pytestmark = pytest.mark.skipif(on_gpu, reason="needs the interpreter")


@triton.jit
def column_sums(x, strides, count, out, SIZE: tl.constexpr):
    rows = Rows(x, strides, count)
    total = tl.zeros((SIZE,), tl.float32)
    for _ in range(0, count, SIZE):
        total += tl.sum(load(rows, SIZE).to(tl.float32), 0)
        rows = skipped(rows, SIZE)
    tl.store(out + tl.arange(0, SIZE), total)


def summed(x, out, size=4):
    interpret(column_sums[(1,)], x, (tl.constexpr(x.stride(0)), x.stride(1)), len(x), out, size)
    return out


def test_helpers_of_another_module_pass_tuples_and_named_tuples():
    x = normal(4, 10).T
    torch.testing.assert_close(summed(x, torch.empty(4)), x.sum(0))


def test_triton_is_left_as_it_was_found_even_by_a_kernel_that_fails():
    owners = (tl, tl.core, tl.math, tl.tensor, tl.dtype, tl.block_type)
    before = [dict(vars(owner)) for owner in owners]
    summed(normal(10, 4), torch.empty(4))
    with pytest.raises(triton.InterpreterError, match="power of 2"):
        summed(normal(10, 3), torch.empty(3), size=3)
    for owner, members in zip(owners, before, strict=True):
        assert [name for name, member in members.items() if vars(owner)[name] is not member] == []


def test_a_dispatch_mode_sees_nothing_of_a_launch():
    seen = []

    class Watch(TorchDispatchMode):
        def __torch_dispatch__(self, function, types, args=(), kwargs=None):
            seen.append(function)
            return function(*args, **kwargs or {})

    x, out = normal(10, 4, dtype=torch.bfloat16), torch.empty(4, dtype=torch.bfloat16)
    with Watch():
        summed(x, out)
    assert seen == []
    assert torch.equal(out, x.float().sum(0).bfloat16())


def output_and_gradients(inputs, through=lambda function, *leaves: function(*leaves)):
    leaves = [x.clone().requires_grad_() for x in inputs.values()]
    out = through(lambda *xs: chunk_gated_delta_rule(*xs)[0], *leaves)
    return out, *torch.autograd.grad(out.square().sum(), leaves)


def test_calls_from_several_threads_give_what_they_give_alone():
    cases = [draw("g beta", T=length, H=2, K=16, V=16) for length in (5, 9, 9)]
    with ThreadPoolExecutor(len(cases)) as pool:
        together = list(pool.map(output_and_gradients, cases))
    torch.testing.assert_close(together, [output_and_gradients(case) for case in cases], rtol=0, atol=0)
