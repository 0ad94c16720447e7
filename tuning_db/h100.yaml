# lingen's tuned plans for one card, written by `python -m gen tune`. See docs/database.md.
format: 1
gpu: h100
entries:
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 32}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 192.4
  digest: db4146a35f39
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 32}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 199.5
  digest: db4146a35f39
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate l2norm packed, group: 1, parallel: 128, length: 4096}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 32}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 238.1
  effort: quick
  digest: 0bfd29f70dec
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 168.7
  digest: aa04830d22e2
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 19.8
  digest: 466afbe3ef8b
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 66
  lead: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 128, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 454.9
  digest: cf7f597101ea
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 8, stages: 4, bv: 128, layout: vk}
  status: measured
  time_us: 163.7
  digest: 9c849de7accc
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 66
  lead: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 234.9
  digest: fd8935c0fd73
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 177.5
  digest: fd8935c0fd73
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 20.8
  digest: 466afbe3ef8b
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 66
  lead: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 471.8
  digest: fd8935c0fd73
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 8, stages: 4, bv: 128, layout: vk}
  status: measured
  time_us: 164.5
  digest: 9c849de7accc
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 66
  lead: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 247.2
  digest: fd8935c0fd73
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 16, length: 8192}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 190.3
  effort: quick
  digest: 0d690df12186
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 128}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 15.8
  effort: quick
  digest: 08e282dad465
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 8192}
  schedule: split
  segments: 66
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 1, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 459.0
  effort: quick
  digest: aa04830d22e2
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 128, length: 2048}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 1, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 209.0
  effort: quick
  digest: 526ac6f0df8f
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 128, length: 2048}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 167.5
  effort: quick
  digest: 1cd57fe3ae16
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 64}
  status: measured
  time_us: 750.6
  digest: c2e7b8925531
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 32, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 64}
  status: measured
  time_us: 809.4
  digest: f4805946027a
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 64, V: 64, features: gate l2norm packed, group: 1, parallel: 128, length: 4096}
  schedule: split
  segments: 66
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 32}
    summary: {warps: 4, stages: 4, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 4, bv: 64, layout: kv}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 32, bv: 64}
  status: measured
  time_us: 922.7
  effort: quick
  digest: ee586651844b
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 32, bv: 128}
  status: measured
  time_us: 532.3
  digest: b40ccff54e85
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    rescan: {warps: 4, stages: 2, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: measured
  time_us: 48.3
  digest: e2371f58abf3
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 66
  lead: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 128, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 32, bv: 128}
  status: measured
  time_us: 1599.9
  digest: 31246bb1fd7b
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 128, registers: 128}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 8, stages: 3, bv: 128, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 32, bv: 128}
  status: measured
  time_us: 753.1
  digest: 1d95027c304b
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 66
  lead: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 128, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 32, bv: 128}
  status: measured
  time_us: 847.8
  digest: aadd812965a6
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: measured
  time_us: 548.7
  digest: b40ccff54e85
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    rescan: {warps: 4, stages: 2, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: measured
  time_us: 53.4
  digest: 3909a30c3ec3
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 66
  lead: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 128, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: measured
  time_us: 1621.6
  digest: 31246bb1fd7b
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 8, stages: 3, bv: 128, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: measured
  time_us: 762.4
  digest: 7ea4f52c9284
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 66
  lead: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: measured
  time_us: 871.4
  digest: 0109504f23d2
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 16, length: 8192}
  schedule: split
  segments: 132
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 32}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: measured
  time_us: 617.2
  effort: quick
  digest: 375c7eb8a26c
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 128}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: measured
  time_us: 55.2
  effort: quick
  digest: 617d68257ddb
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 8192}
  schedule: split
  segments: 66
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 1, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: kv}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: measured
  time_us: 1781.3
  effort: quick
  digest: 3a2dec1dd7b3
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 128, length: 2048}
  schedule: split
  segments: 66
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 1, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: measured
  time_us: 894.9
  effort: quick
  digest: f3220a591ce5
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 128, length: 2048}
  schedule: split
  segments: 66
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: measured
  time_us: 890.5
  effort: quick
  digest: ec9b7b6ad152
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: measured
  time_us: 48.8
  digest: 906d9cc94ce2
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 48.6
  digest: e42ead0e19cd
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 2, stages: 1, bv: 16}
  status: measured
  time_us: 3.8
  digest: 781ad4a887c1
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 95.4
  digest: beb689a80730
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 2, stages: 1, bv: 16}
  status: measured
  time_us: 3.9
  digest: 781ad4a887c1
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 95.9
  digest: beb689a80730
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 92.7
  digest: 444a290041e9
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  inline: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 4, bv: 64, layout: kv}
  status: measured
  time_us: 104.9
  digest: 7cee7e47e835
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 64, V: 64, features: normalize, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 4, bv: 64, layout: kv}
  status: measured
  time_us: 96.0
  digest: 541c20423db6
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 4, bv: 64, layout: vk}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 83.5
  digest: dec89b15f629
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 9.8
  digest: c34b6c5aab8b
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 132
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: measured
  time_us: 266.2
  digest: 3d5f9ba51aa4
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: measured
  time_us: 95.0
  digest: 1d198088e552
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 132
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 4, bv: 64, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: measured
  time_us: 119.2
  digest: 2ac4bea64c8c
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 4, bv: 64, layout: vk}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 119.7
  digest: 4c8ea31726ef
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: split
  segments: 66
  inline: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: measured
  time_us: 13.6
  digest: aefc571b2d25
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 132
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: measured
  time_us: 392.3
  digest: 4ab6d9a788a9
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  inline: true
  chunk: 32
  kernels:
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 110.6
  digest: 5e9b35dcb86f
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 132
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: measured
  time_us: 163.4
  digest: d258921a6161
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 4, bv: 64, layout: kv}
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: measured
  time_us: 115.6
  digest: f5a10b7f5db6
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 13.3
  digest: c34b6c5aab8b
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 4, bv: 32, layout: kv}
  status: measured
  time_us: 368.2
  digest: 107462d51e7d
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: kv}
  status: measured
  time_us: 118.9
  digest: 7e9663cd8e25
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  backward: joint
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
    scan_dqk: {warps: 4, stages: 4, bv: 64, layout: kv}
    joint: {warps: 4, stages: 3, bv: 64}
  status: measured
  time_us: 322.8
  digest: b78aa6ed7aca
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 4, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 64}
  status: measured
  time_us: 576.0
  digest: 0d0eef8ee801
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 64, V: 64, features: normalize, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 4, bv: 64, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 64, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: measured
  time_us: 594.5
  digest: ad6bf3fd1070
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 4, bv: 64, layout: vk}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
    scan_dqk: {warps: 4, stages: 4, bv: 64, layout: vk}
    scan_dv: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 270.9
  digest: ac6ed217b5c2
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 16, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 37.7
  digest: 04adf6325020
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 132
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dqk: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dv: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: measured
  time_us: 897.2
  digest: ba3212b4ac21
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dqk: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dv: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: measured
  time_us: 376.2
  digest: a8275198fe5c
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 132
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dqk: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dv: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: measured
  time_us: 478.2
  digest: c5361f1f5fde
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 4, bv: 64, layout: vk}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 2, bv: 64, layout: kv}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: measured
  time_us: 411.6
  digest: f69f74781070
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    rescan: {warps: 4, stages: 4, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: measured
  time_us: 38.1
  digest: ecc68cf4798d
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: measured
  time_us: 1362.0
  digest: 59e39726d490
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 8, stages: 3, bv: 128, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: measured
  time_us: 646.7
  digest: e64265f9e1af
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 132
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: measured
  time_us: 690.8
  digest: 24915920e626
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 3, bv: 64, layout: kv}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan_dqk: {warps: 4, stages: 4, bv: 64, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: measured
  time_us: 530.9
  digest: 8b98a68d9eb7
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    scan_dqk: {warps: 4, stages: 2, bv: 16, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 74.0
  digest: 73403dfacf48
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 132
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 4, bv: 128, layout: vk}
    scan: {warps: 4, stages: 2, bv: 64, layout: kv}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dqk: {warps: 4, stages: 2, bv: 64, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: measured
  time_us: 1501.1
  digest: 73019185fe5a
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: kv}
    scan_dqk: {warps: 4, stages: 2, bv: 64, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: measured
  time_us: 667.4
  digest: 0427a38bfb94
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: measured
  time_us: 48.9
  digest: 9df347b4c9f3
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: measured
  time_us: 48.8
  digest: 9df347b4c9f3
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 16}
  status: measured
  time_us: 3.7
  digest: 6a5daf010ac1
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 95.0
  digest: 814292bf4590
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 16}
  status: measured
  time_us: 3.8
  digest: 6a5daf010ac1
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 95.9
  digest: 814292bf4590
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 8, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1, registers: 168}
  status: measured
  time_us: 604.9
  digest: 83f3120f337f
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  chunk: 64
  kernels:
    prepare: {warps: 8, stages: 1}
    summary: {warps: 4, stages: 3, bk: 64, bv: 128}
    scan: {warps: 4, stages: 3, bk: 64, bv: 128}
    solve: {warps: 4, stages: 1}
  status: measured
  time_us: 530.0
  digest: 82d8e84828ec
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bk: 32, bv: 64}
    solve: {warps: 4, stages: 1}
  status: measured
  time_us: 49.4
  digest: 5e52e1171ff4
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 4, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
  status: measured
  time_us: 1808.0
  digest: 6373bb758115
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 8, stages: 3, bk: 128, bv: 128}
    solve: {warps: 4, stages: 1}
  status: measured
  time_us: 922.1
  digest: ef2f7f05a76b
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 2, stages: 1}
    scan: {warps: 8, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1, registers: 168}
    adjoint: {warps: 4, stages: 1, registers: 168}
    reverse: {warps: 4, stages: 3, bk: 64, bv: 64}
    gradients: {warps: 4, stages: 3, bk: 32}
  status: measured
  time_us: 1791.0
  digest: 3f399dccb805
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 8, stages: 1}
    summary: {warps: 4, stages: 3, bk: 64, bv: 128}
    scan: {warps: 4, stages: 3, bk: 64, bv: 128}
    solve: {warps: 4, stages: 1}
    adjoint: {warps: 4, stages: 1}
    reverse_summary: {warps: 4, stages: 3, bk: 64, bv: 128}
    reverse: {warps: 4, stages: 3, bk: 64, bv: 128}
    gradients: {warps: 4, stages: 2, bk: 64}
  status: measured
  time_us: 1575.5
  digest: 89a656c876e5
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 4, bk: 32, bv: 64}
    solve: {warps: 4, stages: 1}
    adjoint: {warps: 4, stages: 1}
    reverse: {warps: 4, stages: 3, bk: 32, bv: 64}
    gradients: {warps: 4, stages: 1, bk: 128}
  status: measured
  time_us: 137.0
  digest: 532c9b6df56a
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 8, stages: 1}
    scan: {warps: 4, stages: 4, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
    adjoint: {warps: 4, stages: 1}
    reverse: {warps: 4, stages: 3, bk: 64, bv: 64}
    gradients: {warps: 4, stages: 1, bk: 128}
  status: measured
  time_us: 5373.8
  digest: 412934235c30
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 2, stages: 1}
    scan: {warps: 4, stages: 3, bk: 64, bv: 128}
    solve: {warps: 4, stages: 1}
    adjoint: {warps: 4, stages: 1}
    reverse: {warps: 4, stages: 3, bk: 64, bv: 128}
    gradients: {warps: 4, stages: 1, bk: 128}
  status: measured
  time_us: 2764.8
  digest: 6fe1b519a160
  triton: 3.6.0
- problem: {op: mesa_step, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 1, stages: 1, bv: 32}
  status: measured
  time_us: 99.9
  digest: 734d9fab7f57
  triton: 3.6.0
- problem: {op: mesa_step, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 128}
  status: measured
  time_us: 17.5
  digest: bfc124b6b9a4
  triton: 3.6.0
- problem: {op: mesa_step, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 128}
  status: measured
  time_us: 238.1
  digest: bfc124b6b9a4
  triton: 3.6.0
