# lingen's tuned plans for one card, written by `python -m gen tune`. See docs/database.md.
format: 1
gpu: rtx4090
entries:
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 1, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: f9b6a53bd91c
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 1, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: f9b6a53bd91c
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate l2norm packed, group: 1, parallel: 128, length: 4096}
  schedule: split
  segments: 64
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 1, bk: 64}
    summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 3dcc2d062cb3
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 1, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 1, bv: 32, layout: kv}
  status: estimated
  digest: ce9c939c2c25
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 16, layout: kv}
  status: estimated
  digest: 90c6d82d8d1f
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 32, layout: kv}
  status: estimated
  digest: de94b679c55a
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: bf9bc5d5e2f7
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 32, layout: kv}
  status: estimated
  digest: de94b679c55a
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 1, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 1, bv: 32, layout: kv}
  status: estimated
  digest: ce9c939c2c25
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 16, layout: kv}
  status: estimated
  digest: 90c6d82d8d1f
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 32, layout: kv}
  status: estimated
  digest: de94b679c55a
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: bf9bc5d5e2f7
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 32, layout: kv}
  status: estimated
  digest: de94b679c55a
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 16, length: 8192}
  schedule: split
  segments: 64
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    summary: {warps: 4, stages: 1, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 1, bv: 64, layout: vk}
  status: estimated
  digest: a72ef1c1a4ed
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 128}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 1, bv: 64, layout: vk}
  status: estimated
  digest: 4457aaeacd76
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 8192}
  schedule: split
  segments: 64
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    summary: {warps: 4, stages: 1, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 1, bv: 64, layout: vk}
  status: estimated
  digest: a72ef1c1a4ed
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 128, length: 2048}
  schedule: split
  segments: 64
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 3d0ecc257c4c
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 128, length: 2048}
  schedule: split
  segments: 64
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 3d0ecc257c4c
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 64, layout: kv}
    rescan: {warps: 4, stages: 2, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 2, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 64}
  status: estimated
  digest: 293c4a264a92
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 2, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 2, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 64}
  status: estimated
  digest: f61e55ba2d69
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 64, V: 64, features: gate l2norm packed, group: 1, parallel: 128, length: 4096}
  schedule: split
  segments: 64
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 64}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 2, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 2, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 64}
  status: estimated
  digest: 2a092b6156be
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  backward: split
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse_summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 43a8303e61bf
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  backward: overlapped
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 4c391c85ca5f
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 6087e9b3ffd1
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 6087e9b3ffd1
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 6087e9b3ffd1
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  backward: split
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse_summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 43a8303e61bf
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  backward: overlapped
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 4c391c85ca5f
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 6087e9b3ffd1
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 6087e9b3ffd1
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 6087e9b3ffd1
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 16, length: 8192}
  schedule: split
  segments: 64
  backward: split
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse_summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 43a8303e61bf
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 128}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 6087e9b3ffd1
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 8192}
  schedule: split
  segments: 64
  backward: split
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse_summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 43a8303e61bf
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 128, length: 2048}
  schedule: split
  segments: 64
  backward: split
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse_summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 43a8303e61bf
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 128, length: 2048}
  schedule: split
  segments: 64
  backward: split
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse_summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 43a8303e61bf
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: 31732d85d54a
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: 31732d85d54a
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: a296271c2c77
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: a296271c2c77
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: a296271c2c77
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: a296271c2c77
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: kv}
  status: estimated
  digest: 6ccdf841f91f
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  inline: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 399cafdd1ae3
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 64, V: 64, features: normalize, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: kv}
  status: estimated
  digest: 6ccdf841f91f
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: d8443490cfa6
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
  status: estimated
  digest: 734551e1de85
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 8edaabcc7fcd
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 5c200e604f72
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 8edaabcc7fcd
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 2, bv: 16, layout: kv}
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
  status: estimated
  digest: d7bf3cea677f
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
  status: estimated
  digest: 4ca64b4f11c2
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
  status: estimated
  digest: 4ca64b4f11c2
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  inline: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: cfe910a06970
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
  status: estimated
  digest: 4ca64b4f11c2
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: d8443490cfa6
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
  status: estimated
  digest: 734551e1de85
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 8edaabcc7fcd
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 8edaabcc7fcd
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  backward: joint
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: kv}
    scan_dqk: {warps: 4, stages: 2, bv: 64, layout: kv}
    joint: {warps: 4, stages: 3, bv: 64}
  status: estimated
  digest: 292254a6e6d3
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 2, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 2, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 64}
  status: estimated
  digest: cd7110eb37ab
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 64, V: 64, features: normalize, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 16, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 2821519dadbd
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan_dqk: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan_dv: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: c71a3b623ef2
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
    scan_dqk: {warps: 4, stages: 2, bv: 16, layout: kv}
    scan_dv: {warps: 4, stages: 2, bv: 16, layout: kv}
  status: estimated
  digest: 84d9c6c999c9
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan_dqk: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan_dv: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 3ef25823f977
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
    scan_dqk: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan_dv: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 29f34223540b
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan_dqk: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan_dv: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 3ef25823f977
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 2, bv: 16, layout: kv}
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
    rescan: {warps: 4, stages: 2, bv: 16, layout: kv}
    reverse_summary: {warps: 4, stages: 2, bv: 16, layout: kv}
    reverse: {warps: 4, stages: 2, bv: 16, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 16, bv: 128}
  status: estimated
  digest: 21ff7efefd11
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
    rescan: {warps: 4, stages: 2, bv: 16, layout: kv}
    reverse: {warps: 4, stages: 2, bv: 16, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 16, bv: 128}
  status: estimated
  digest: ceac0bb03bf9
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
    rescan: {warps: 4, stages: 2, bv: 16, layout: kv}
    reverse: {warps: 4, stages: 2, bv: 16, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 16, bv: 128}
  status: estimated
  digest: ceac0bb03bf9
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
    rescan: {warps: 4, stages: 2, bv: 16, layout: kv}
    reverse: {warps: 4, stages: 2, bv: 16, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 16, bv: 128}
  status: estimated
  digest: ceac0bb03bf9
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
    rescan: {warps: 4, stages: 2, bv: 16, layout: kv}
    reverse: {warps: 4, stages: 2, bv: 16, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 16, bv: 128}
  status: estimated
  digest: ceac0bb03bf9
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 64
  backward: split
  chunk: 32
  kernels:
    summary: {warps: 4, stages: 2, bv: 64, layout: kv}
    scan: {warps: 4, stages: 2, bv: 64, layout: kv}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 32, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: fd32ca040a24
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
    scan_dqk: {warps: 4, stages: 2, bv: 16, layout: kv}
    scan_dv: {warps: 4, stages: 2, bv: 16, layout: kv}
  status: estimated
  digest: f4faf62355e3
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 32
  kernels:
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 32, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: f970d4db000f
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 32, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 3fa41d36f387
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: 2d3bc7701bf4
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: 2d3bc7701bf4
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: 8439ca7e5d80
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: 8439ca7e5d80
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: 8439ca7e5d80
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: 8439ca7e5d80
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
  status: estimated
  digest: 3ff70a4e0f5a
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    summary: {warps: 4, stages: 3, bk: 64, bv: 64}
    scan: {warps: 4, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
  status: estimated
  digest: 6b38215594e8
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bk: 32, bv: 64}
    solve: {warps: 4, stages: 1}
  status: estimated
  digest: 33f07aa37266
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
  status: estimated
  digest: 8e7731f7d3fe
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
  status: estimated
  digest: 8e7731f7d3fe
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
    adjoint: {warps: 4, stages: 1}
    reverse: {warps: 4, stages: 3, bk: 64, bv: 64}
    gradients: {warps: 4, stages: 3, bk: 32}
  status: estimated
  digest: b7477260f9f7
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    summary: {warps: 4, stages: 3, bk: 64, bv: 64}
    scan: {warps: 4, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
    adjoint: {warps: 4, stages: 1}
    reverse_summary: {warps: 4, stages: 3, bk: 64, bv: 64}
    reverse: {warps: 4, stages: 3, bk: 64, bv: 64}
    gradients: {warps: 4, stages: 1, bk: 128}
  status: estimated
  digest: 727334d708d9
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bk: 32, bv: 64}
    solve: {warps: 4, stages: 1}
    adjoint: {warps: 4, stages: 1}
    reverse: {warps: 4, stages: 3, bk: 32, bv: 64}
    gradients: {warps: 4, stages: 1, bk: 128}
  status: estimated
  digest: 4abee20c69f9
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
    adjoint: {warps: 4, stages: 1}
    reverse: {warps: 4, stages: 3, bk: 64, bv: 64}
    gradients: {warps: 4, stages: 1, bk: 128}
  status: estimated
  digest: b2f2c25cd696
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
    adjoint: {warps: 4, stages: 1}
    reverse: {warps: 4, stages: 3, bk: 64, bv: 64}
    gradients: {warps: 4, stages: 1, bk: 128}
  status: estimated
  digest: b2f2c25cd696
  triton: 3.6.0
- problem: {op: mesa_step, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 1, stages: 3, bv: 32}
  status: estimated
  digest: 734d9fab7f57
  triton: 3.6.0
- problem: {op: mesa_step, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 3, bv: 32}
  status: estimated
  digest: 2f3a54ad595e
  triton: 3.6.0
- problem: {op: mesa_step, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 3, bv: 32}
  status: estimated
  digest: 2f3a54ad595e
  triton: 3.6.0
