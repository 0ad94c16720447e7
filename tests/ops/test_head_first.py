import pytest
import torch
from harness import BF16, FP16, FP32, assert_close, assert_matches, draw, every_dtype, head_first, normal

from generated.dispatcher import delta_chunk, delta_reference, linear_chunk, linear_recurrent, linear_reference


def check_linear(normalize=False, chunk_size=None, train=True, **shape):
    inputs = head_first(draw("", positive=normalize, **shape))
    assert_matches(linear_chunk, inputs, train, linear_reference, {"chunk_size": chunk_size}, normalize=normalize)


def check_delta(chunk_size=None, **shape):
    inputs = head_first(draw("beta", **shape))
    assert_matches(delta_chunk, inputs, reference=delta_reference, ours={"chunk_size": chunk_size})


@every_dtype
@pytest.mark.parametrize("chunk_size", [pytest.param(16, marks=pytest.mark.slow), 32, 64])
def test_every_chunk_size(dtype, chunk_size):
    shape = {"B": 2, "T": 77, "K": 32, "V": 24, "dtype": dtype, "chunk_size": chunk_size}
    check_linear(**shape)
    check_linear(normalize=True, train=dtype == FP32, **shape)
    check_delta(**shape)


@pytest.mark.parametrize(
    ("K", "V", "dtype"),
    [(1, 1, FP32), (3, 130, FP16), (96, 40, BF16), (100, 17, BF16), (129, 16, BF16), (192, 64, BF16), (256, 256, BF16)],
)
@pytest.mark.slow
def test_any_width(K, V, dtype):
    check_linear(K=K, V=V, dtype=dtype)
    check_linear(normalize=True, train=False, K=K, V=V, dtype=dtype)
    check_delta(K=K, V=V, dtype=dtype)


def test_normalize_backward_at_the_widest_v():
    check_linear(normalize=True, T=20, K=16, V=256)


@pytest.mark.parametrize("T", [1, 45, 64, 65])
def test_any_length(T):
    check_linear(T=T, H=2)
    check_delta(T=T, H=2)


@pytest.mark.parametrize("dtype", [BF16, FP16])
def test_normalize_gradients_where_v_has_a_mean(dtype):
    inputs = head_first(draw("", T=150, dtype=dtype, positive=True))
    assert_matches(linear_chunk, {**inputs, "v": inputs["v"] + 1}, reference=linear_reference, normalize=True)


def test_normalize_with_signed_features_whose_sums_cancel():
    inputs = head_first(draw("", T=200, H=2, dtype=BF16))
    assert_matches(linear_chunk, inputs, False, linear_reference, normalize=True)


def test_eps_is_added_to_the_denominator():
    inputs = head_first(draw("", positive=True))
    assert_matches(linear_chunk, inputs, reference=linear_reference, normalize=True, eps=0.5)


@every_dtype
@pytest.mark.parametrize("normalize", [False, True])
def test_recurrent_resumes(dtype, normalize):
    q, k, v = head_first(draw("", B=2, T=9, H=2, dtype=dtype, positive=True)).values()
    first, state, z = linear_recurrent(q[:, :, :4], k[:, :, :4], v[:, :, :4], normalize=normalize)
    kept = state.clone()
    second, last, last_z = linear_recurrent(
        q[:, :, 4:], k[:, :, 4:], v[:, :, 4:], initial_state=state, initial_normalizer=z, normalize=normalize
    )
    expected = linear_reference(q.double(), k.double(), v.double(), normalize=normalize)
    assert_close(torch.cat([first, second], 2), expected, dtype)
    assert torch.equal(state, kept)
    assert last.dtype == FP32 and last.is_contiguous() and second.is_contiguous()
    assert_close(last, v.double().mT @ k.double(), FP32)
    if normalize:
        assert_close(last_z, k.double().sum(2), FP32)
    else:
        assert last_z is None


def test_recurrent_is_differentiable():
    inputs = head_first(draw("", T=9))
    assert_matches(lambda **x: linear_recurrent(**x)[0], inputs, reference=linear_reference)


@pytest.mark.parametrize("normalize", [False, True])
def test_output_can_be_changed_in_place_before_the_backward(normalize):
    inputs = {name: x.requires_grad_() for name, x in head_first(draw("", positive=True)).items()} | {
        "normalize": normalize
    }
    (plain,) = torch.autograd.grad(linear_chunk(**inputs).sum(), inputs["v"])
    (doubled,) = torch.autograd.grad(linear_chunk(**inputs).mul_(2).sum(), inputs["v"])
    assert torch.equal(doubled, 2 * plain)


@pytest.mark.parametrize(("B", "L"), [(0, 5), (2, 0)])
def test_nothing_to_do(B, L):
    q, v = normal(B, 2, L, 16).requires_grad_(), normal(B, 2, L, 8)
    for out in (linear_chunk(q, q, v), delta_chunk(q, q, v, normal(B, 2, L))):
        assert out.shape == v.shape
        assert torch.autograd.grad(out.sum(), q)[0].shape == q.shape
    state = normal(B, 2, 8, 16)
    assert torch.equal(linear_recurrent(q.detach(), q.detach(), v, initial_state=state)[1], state)
