import re
import socket

import pytest
from harness import importing, needs_gpu, on_gpu, python


def losses(ranks, *arguments):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    result = python(
        *("-m", "torch.distributed.run", "--master-addr", "127.0.0.1", "--master-port", port),
        *("--nproc-per-node", ranks, "examples/long_sequence.py", *arguments),
        **{"PYTHONPATH": importing(), "GLOO_SOCKET_IFNAME": "lo", "NCCL_SOCKET_IFNAME": "lo"},
        TRITON_INTERPRET=str(int(not on_gpu)),
    )
    assert result.returncode == 0, result.stderr
    return [float(loss) for loss in re.findall(r"loss (\S+)", result.stdout)]


def test_two_ranks_have_the_losses_of_one():
    small = ("--tokens", 21, "--steps", 2, "--batch", 1, "--heads", 1, "--head-dim", 16)
    alone = losses(1, *small)
    assert len(alone) == 2 and losses(2, *small) == pytest.approx(alone, rel=5e-3 if on_gpu else 2e-5)


@needs_gpu
def test_the_later_ranks_learn_what_only_the_first_one_sees():
    found = losses(4)
    assert found[0] > 0.8 and found[-1] < 0.3  # alone, three of the four could not go below 1
