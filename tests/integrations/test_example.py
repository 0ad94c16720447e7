"""examples/transformers_layer.py, at tiny sizes."""

import runpy
from unittest import mock

from harness import DEVICE, ROOT
from integrations.models import MODELS, PREFILL, QWEN, STEP, TEXT, installed, needs_transformers, slow, watch

from generated import dispatcher

pytestmark = [installed, slow]


def test_the_example_times_every_way_and_phase(capsys, monkeypatch):
    needs_transformers("5.15", "the example's layer takes a cache of the later kind")
    main = runpy.run_path(str(ROOT / "examples/transformers_layer.py"))["main"]
    calls = watch(monkeypatch)

    # lingen has FLA's interface, and stands in for it: FLA would tune for minutes.
    peer = {"fla_version": lambda: "0", "peer_function": lambda name: getattr(dispatcher, name)}
    with mock.patch.dict(main.__globals__, peer):
        main(20, DEVICE.type, lambda call: 4.0, **TEXT | MODELS[QWEN] | dict(initializer_range=0.02))
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    rows = [row for row in lines if row[:1] in (["stock"], ["lingen"], ["FLA"])]
    speeds = {"prefill": "5000", "decoding": "250", "training": "5000"}
    expected = [(way, phase, speed) for way in ("stock", "lingen", "FLA") for phase, speed in speeds.items()]
    assert [(way, phase, speed) for way, phase, _, speed, *_ in rows] == expected * 2
    for row in rows:
        assert float(row[5]) < 0.02, rows  # both sides round to bf16
    if DEVICE.type == "cpu":  # on a GPU, measuring the memory makes further calls
        phases = PREFILL * 2 + STEP + PREFILL
        assert calls == phases * 2 + (phases + PREFILL) * 2  # the model's backward recomputes
