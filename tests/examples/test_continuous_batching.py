import runpy

import torch
from harness import DEVICE, ROOT

from gen.reference.exact import exact
from gen.reference.layer import convolution


@torch.no_grad()
def test_each_answer_is_that_of_the_model_alone():
    server, requests = runpy.run_path(str(ROOT / "examples/continuous_batching.py"))["main"](DEVICE.type)
    assert server.tokens_from_cache == 128 and server.drafts_accepted > 3
    for request, new in zip(requests, (5, 18, 6, 7), strict=True):
        following = server.model(
            server.tensor([request.tokens]),
            lambda x, taps: convolution(x, taps, activation="silu")[0],
            lambda **inputs: exact(**inputs)[0].float(),
        )
        assert following[0, -new - 1 : -1].tolist() == request.tokens[-new:]
        assert len(set(request.tokens[-new:])) > 1
