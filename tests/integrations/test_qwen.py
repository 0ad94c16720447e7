"""Small models of transformers' real classes, patched, against their copies on its plain PyTorch path."""

import copy
import functools
import inspect
import pickle
import runpy
from unittest import mock

import pytest
import torch
from harness import BF16, DEVICE, FP32, ROOT, assert_close, normal, python
from integrations.qwens import RULE, build, every_model, installed, needs_transformers, pair, rules, slow, tokens
from torch import nn

from gen.integrations import patch_transformers, unpatch_transformers
from gen.ops import token_first
from gen.reference.exact import relative_error
from gen.runtime import replay

pytestmark = installed


def train(model, ids, **options):
    """The logits, and the gradients by name."""
    result = model.train()(ids, labels=ids, use_cache=False, **options)
    result.loss.backward()
    parameters = getattr(model, "module", model).named_parameters()
    return result.logits, {name: p.grad for name, p in parameters if p.grad is not None}


def assert_trains_alike(ours, stock, ids):
    (logits, gradients), (expected, expected_gradients) = train(ours, ids), train(stock, ids)
    assert_close(logits, expected, FP32)
    assert gradients.keys() == expected_gradients.keys() and any("linear_attn" in name for name in gradients)
    for name, gradient in gradients.items():
        assert_close(gradient, expected_gradients[name], FP32, gradient=True, what=name)


@pytest.fixture
def calls(monkeypatch):
    """The form of each call that reaches lingen, since a patch that did nothing would match the stock path too."""
    forms, run = [], token_first.run

    def spy(form, *arguments, **keywords):
        forms.append(form)
        return run(form, *arguments, **keywords)

    monkeypatch.setattr(token_first, "run", spy)
    monkeypatch.setattr(replay, "_suspensions", 1)
    return forms


@pytest.fixture
def runs_ours(calls):
    @torch.no_grad()
    def check(model):
        calls.clear()
        model(tokens(T=2))
        return bool(calls)

    return check


@every_model
def test_logits_and_gradients_match(name, calls):
    stock, ours = pair(name)
    assert_trains_alike(ours, stock, tokens(T=70))
    assert calls == ["chunk"]


@every_model
def test_generate_matches_on_a_left_padded_batch(name, calls):
    stock, ours = pair(name)
    ids = tokens(B=2)
    ids[0, :4] = 0
    options = dict(attention_mask=(ids > 0).long(), max_new_tokens=4, output_logits=True, return_dict_in_generate=True)
    found, expected = ours.generate(ids, **options), stock.generate(ids, **options)
    assert torch.equal(found.sequences, expected.sequences)
    assert_close(torch.stack(found.logits), torch.stack(expected.logits), FP32)
    assert calls == ["chunk", "recurrent", "recurrent", "recurrent"]


@slow
@pytest.mark.parametrize(
    "options", [{"num_beams": 2}, {"prompt_lookup_num_tokens": 2}, {"cache_implementation": "static"}], ids=str
)
def test_other_ways_to_generate_match(options):
    stock, ours = pair()
    generate = dict(inputs=tokens(T=3).repeat(1, 3), max_new_tokens=6, disable_compile=True, **options)
    try:
        expected = stock.generate(**generate)
    except (ValueError, AttributeError) as error:
        pytest.skip(f"this transformers cannot: {error}")
    assert torch.equal(ours.generate(**generate), expected)


@torch.no_grad()
def test_several_tokens_continue_from_a_cache(calls):
    ids = tokens(T=12)
    expected, found = (
        model(ids[:, 7:], past_key_values=model(ids[:, :7], use_cache=True).past_key_values).logits for model in pair()
    )
    assert_close(found, expected, FP32)
    assert calls == ["chunk", "chunk"]


@pytest.mark.parametrize("autocast", [True, pytest.param(False, marks=slow)], ids=["autocast", "weights"])
def test_bf16_is_as_accurate_as_stock(autocast):
    stock, ours = (rules(model)[0] for model in pair())
    x, upstream = normal(2, 1, 40, 32)

    def run(layer, dtype, autocast=False):
        leaf = x.to(dtype).detach().requires_grad_()
        with torch.autocast(DEVICE.type, BF16, enabled=autocast):
            output = layer.to(dtype)(leaf)
        return output, *torch.autograd.grad(output, leaf, upstream.to(output))

    exact, dtype = run(stock, FP32), FP32 if autocast else BF16
    for found, rounded, expected in zip(run(ours, dtype, autocast), run(stock, dtype, autocast), exact, strict=True):
        assert found.dtype == rounded.dtype
        assert relative_error(found, expected) < 1.25 * relative_error(rounded, expected)


@slow
def test_gradient_checkpointing_recomputes_with_ours(calls):
    stock, ours = pair()
    ours.gradient_checkpointing_enable()
    assert_trains_alike(ours, stock, tokens())
    assert calls == ["chunk", "chunk"]


@torch.no_grad()
def test_only_the_given_model_changes_and_undoing_restores_it(runs_ours):
    model, other, ids = (
        build(layer_types=["linear_attention"] * 2 + ["full_attention"], num_hidden_layers=3),
        build(),
        tokens(),
    )
    before, names = model(ids).logits, list(model.state_dict())
    modules = [(type(module), dict(vars(module))) for module in model.modules()]

    assert patch_transformers(patch_transformers(model)) is model
    assert runs_ours(model) and not runs_ours(other) and not runs_ours(build())
    assert list(model.state_dict()) == names

    assert unpatch_transformers(model) is model
    assert [(type(module), vars(module)) for module in model.modules()] == modules
    assert not runs_ours(model)
    assert torch.equal(unpatch_transformers(model)(ids).logits, before)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))], ids=["copy", "pickle"])
@slow
def test_a_copy_is_patched_on_its_own(duplicate, runs_ours):
    ours = patch_transformers(build())
    twin = duplicate(ours)
    assert runs_ours(twin)
    assert not runs_ours(unpatch_transformers(twin)) and runs_ours(ours)


@slow
def test_a_saved_model_loads_as_stock(tmp_path, runs_ours):
    stock, ours = pair()
    ours.save_pretrained(tmp_path)
    loaded = type(stock).from_pretrained(tmp_path).to(DEVICE)
    torch.testing.assert_close(loaded.state_dict(), stock.state_dict(), rtol=0, atol=0)
    assert not runs_ours(loaded)


@slow
@pytest.mark.parametrize("hooks_first", [True, False])
@torch.no_grad()
def test_accelerate_offloads_a_patched_model(hooks_first, runs_ours):
    accelerate = pytest.importorskip("accelerate")
    needs_transformers("5.13", "older layers read the convolution's weight while it is offloaded")
    model, ids = build(), tokens()
    expected = model(ids).logits
    steps = [patch_transformers, functools.partial(accelerate.cpu_offload, execution_device=DEVICE)]
    for step in reversed(steps) if hooks_first else steps:
        step(model)
    assert_close(model(ids).logits, expected, FP32)
    assert runs_ours(model) and not runs_ours(unpatch_transformers(model))
    accelerate.hooks.remove_hook_from_module(model, recurse=True)
    assert runs_ours(patch_transformers(model))


@slow
def test_a_peft_model_trains(calls):
    stock = build()
    peft = pytest.importorskip("peft")
    stock = peft.get_peft_model(stock, peft.LoraConfig(target_modules=["in_proj_qkvz"], init_lora_weights=False))
    assert_trains_alike(patch_transformers(copy.deepcopy(stock)), stock, tokens())
    assert calls == ["chunk"]


@slow
def test_a_distributed_model_trains(calls):
    stock = build()
    torch.distributed.init_process_group("gloo", store=torch.distributed.HashStore(), rank=0, world_size=1)
    try:
        wrapped = patch_transformers(nn.parallel.DistributedDataParallel(copy.deepcopy(stock)))
        assert_trains_alike(wrapped, stock, tokens())
    finally:
        torch.distributed.destroy_process_group()
    assert calls == ["chunk"]


@slow
@torch.no_grad()
def test_a_compiled_layer_follows_the_patch():
    layer, x = rules(build())[0], normal(1, 9, 32)
    compiled = torch.compile(layer, backend="eager", fullgraph=True)
    stock = compiled(x)
    ours = patch_transformers(layer)(x)
    assert torch.equal(compiled(x), ours) and not torch.equal(ours, stock)
    unpatch_transformers(layer)
    assert torch.equal(compiled(x), stock)


@pytest.mark.parametrize("function", [patch_transformers, unpatch_transformers])
def test_an_unknown_model_is_refused(function):
    with pytest.raises(ValueError, match="model is a Linear with no layer .* expected a Qwen3-Next"):
        function(nn.Linear(1, 1))
    with pytest.raises(ValueError, match="model is a str, expected a torch.nn.Module"):
        function("Qwen/Qwen3.5-4B")


@pytest.mark.parametrize("forward", [lambda self, x: x, functools.partial(print)], ids=["other calls", "opaque"])
def test_an_unknown_forward_is_refused_and_nothing_changes(forward, runs_ours):
    first, second = build(), rules(build())[0]
    second.__class__ = type("Newer", (type(second),), {"forward": forward})
    with pytest.raises(RuntimeError, match=r"cannot find the calls .*Newer.forward with transformers \d"):
        patch_transformers(nn.ModuleList([first, second]))
    assert not runs_ours(first)


def test_a_replaced_forward_is_refused_and_nothing_changes(runs_ours):
    first, second = build(), rules(build())[0]
    second.forward = functools.partial(second.forward)
    with pytest.raises(RuntimeError, match="forward replaced by a partial"):
        patch_transformers(nn.ModuleList([first, second]))
    assert not runs_ours(first)


def test_undoing_keeps_a_later_change_of_class():
    layer = patch_transformers(rules(build())[0])
    layer.__class__ = type("Sharded", (type(layer),), {})
    with pytest.raises(RuntimeError, match="became a Sharded after it was patched"):
        unpatch_transformers(layer)


def test_the_forward_keeps_its_signature():
    for stock, ours in zip(*(model.modules() for model in pair()), strict=True):
        assert inspect.signature(ours.forward) == inspect.signature(stock.forward)


@torch.no_grad()
def test_hidden_states_are_still_recorded():
    ids = tokens(T=3)
    expected, found = (model(ids, output_hidden_states=True).hidden_states for model in pair())
    assert len(found) == 3
    assert_close(torch.stack(found), torch.stack(expected), FP32)


@slow
def test_a_model_on_the_cpu_needs_the_interpreter(tmp_path):
    torch.save(patch_transformers(rules(build())[0].cpu()), tmp_path / "layer.pt")
    code = "import sys, torch; torch.load(sys.argv[1], weights_only=False)(torch.ones(1, 2, 32))"
    assert "ValueError: q is on cpu, expected a CUDA device" in python("-c", code, tmp_path / "layer.pt").stderr


@slow
def test_importing_needs_no_transformers():
    result = python("-c", "import sys; sys.modules['transformers'] = None; import gen.integrations")
    assert result.returncode == 0, result.stderr


def test_the_example_runs(capsys, calls):
    needs_transformers("5.15", "the example replaces a global that older layers do not read")
    main = runpy.run_path(str(ROOT / "examples/transformers_layer.py"))["main"]

    def timer(call):
        call()
        return float("nan")

    # lingen has FLA's interface, and stands in for it: FLA would tune for minutes, and cannot on the CPU.
    peer = {"fla_version": lambda: "0", "peer_function": lambda _: token_first.chunk_gated_delta_rule}
    with mock.patch.dict(main.__globals__, peer):
        main(20, DEVICE.type, timer, hidden_size=32, **RULE)
    rows = {row.split()[0]: float(row.split()[-1]) for row in capsys.readouterr().out.splitlines()[3:]}
    assert rows.keys() == {"stock", "lingen", "FLA"} and 0 < rows["lingen"] < 0.01
    assert calls == ["chunk"] * 6
