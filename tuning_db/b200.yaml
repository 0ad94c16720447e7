# lingen's tuned plans for one card, written by `python -m gen tune`. See docs/database.md.
format: 1
gpu: b200
entries:
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 177b54e9b92a
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 177b54e9b92a
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate l2norm packed, group: 1, parallel: 128, length: 4096}
  schedule: split
  segments: 74
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 97e37ea8396b
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 74
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 95170b715dc6
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: estimated
  digest: 90c6d82d8d1f
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 74
  lead: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 95170b715dc6
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: 9c2b18e8ab43
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 74
  lead: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 95170b715dc6
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 74
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 95170b715dc6
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: estimated
  digest: 90c6d82d8d1f
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 74
  lead: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 95170b715dc6
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: 9c2b18e8ab43
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 74
  lead: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 95170b715dc6
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 16, length: 8192}
  schedule: split
  segments: 296
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 95170b715dc6
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 128}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 4457aaeacd76
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 8192}
  schedule: split
  segments: 74
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: a72ef1c1a4ed
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 128, length: 2048}
  schedule: split
  segments: 74
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 4ad1d7d40ff0
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 128, length: 2048}
  schedule: split
  segments: 74
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 4ad1d7d40ff0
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
  status: estimated
  digest: b7651c9c6479
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 64}
  status: estimated
  digest: b7651c9c6479
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 64, V: 64, features: gate l2norm packed, group: 1, parallel: 128, length: 4096}
  schedule: split
  segments: 74
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 64}
  status: estimated
  digest: 0896d7afef35
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 148
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 3e2fa51e05ee
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: ba3ace6e046b
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 74
  lead: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: ca1d8dd105da
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: ec00f7f2c95c
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 74
  lead: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: ca1d8dd105da
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 148
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 16, bv: 128}
  status: estimated
  digest: ef483f8ff6c9
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 16, bv: 128}
  status: estimated
  digest: 3a683c4b959a
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 74
  lead: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 16, bv: 128}
  status: estimated
  digest: 9db4bd6a44df
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 16, bv: 128}
  status: estimated
  digest: bf9a827e8a03
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 74
  lead: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 16, bv: 128}
  status: estimated
  digest: 9db4bd6a44df
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 16, length: 8192}
  schedule: split
  segments: 296
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 16, bv: 128}
  status: estimated
  digest: ef483f8ff6c9
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 128}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 16, bv: 128}
  status: estimated
  digest: 250a0e709480
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 8192}
  schedule: split
  segments: 74
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 16, bv: 128}
  status: estimated
  digest: 805cadbc6e3c
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 128, length: 2048}
  schedule: split
  segments: 74
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 16, bv: 128}
  status: estimated
  digest: bce2205f089c
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 128, length: 2048}
  schedule: split
  segments: 74
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 16, bv: 128}
  status: estimated
  digest: ff1b11fe049e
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
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 201f86d55888
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 1cc4541ffdac
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 64, V: 64, features: normalize, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: 6ccdf841f91f
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 148
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: ee1f5b3e0578
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: estimated
  digest: 734551e1de85
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 296
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: ee1f5b3e0578
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: 709ff029795f
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 296
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: ee1f5b3e0578
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 148
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: 1ff510e1142e
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: split
  segments: 74
  inline: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: cfe910a06970
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 296
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: 1ff510e1142e
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: 46b3efc054a2
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 296
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: 1ff510e1142e
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 148
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: b3d3f7a696ad
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: estimated
  digest: 734551e1de85
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 296
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: b3d3f7a696ad
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: 6a24bc0ba7f4
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  backward: joint
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan_dqk: {warps: 4, stages: 3, bv: 64, layout: vk}
    joint: {warps: 4, stages: 3, bv: 64}
  status: estimated
  digest: 3aafb63f974b
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 64}
  status: estimated
  digest: 08f2e49ae959
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 64, V: 64, features: normalize, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 64, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: bd0501f44cc4
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 148
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dqk: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dv: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: 919f89baf117
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 16, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: estimated
  digest: 84d9c6c999c9
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 296
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dqk: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dv: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: 919f89baf117
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dqk: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dv: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: 20c13e8f04a4
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 296
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dqk: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dv: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: 919f89baf117
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 148
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 8, stages: 3, bv: 128, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: a3b0c11eb4b2
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 45f972a8f4cb
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 296
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 8, stages: 3, bv: 128, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: a3b0c11eb4b2
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 8, stages: 3, bv: 128, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 678870243e5a
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 296
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 8, stages: 3, bv: 128, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: a3b0c11eb4b2
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 148
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dqk: {warps: 4, stages: 3, bv: 64, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: 785b227e061b
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 16, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: estimated
  digest: f4faf62355e3
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 296
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dqk: {warps: 4, stages: 3, bv: 64, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: 785b227e061b
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 64, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: 34dac61a49d0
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
  segments: 74
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    summary: {warps: 4, stages: 3, bk: 64, bv: 128}
    scan: {warps: 4, stages: 3, bk: 64, bv: 128}
    solve: {warps: 4, stages: 1}
  status: estimated
  digest: 5169b5ad700d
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
    scan: {warps: 4, stages: 3, bk: 64, bv: 128}
    solve: {warps: 4, stages: 1}
  status: estimated
  digest: 80f770a1a9ca
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1, registers: 168}
    adjoint: {warps: 4, stages: 1}
    reverse: {warps: 4, stages: 3, bk: 64, bv: 64}
    gradients: {warps: 4, stages: 2, bk: 64}
  status: estimated
  digest: d4bbc71d2787
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 74
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    summary: {warps: 4, stages: 3, bk: 64, bv: 128}
    scan: {warps: 4, stages: 3, bk: 64, bv: 128}
    solve: {warps: 4, stages: 1}
    adjoint: {warps: 4, stages: 1}
    reverse_summary: {warps: 4, stages: 3, bk: 64, bv: 128}
    reverse: {warps: 4, stages: 3, bk: 64, bv: 128}
    gradients: {warps: 4, stages: 1, bk: 64}
  status: estimated
  digest: 4a4c286629b4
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
    gradients: {warps: 4, stages: 1, bk: 64}
  status: estimated
  digest: 1a587e9ea1aa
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
    gradients: {warps: 4, stages: 1, bk: 64}
  status: estimated
  digest: 92f1bea42e86
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bk: 64, bv: 128}
    solve: {warps: 4, stages: 1}
    adjoint: {warps: 4, stages: 1}
    reverse: {warps: 4, stages: 3, bk: 64, bv: 128}
    gradients: {warps: 4, stages: 1, bk: 64}
  status: estimated
  digest: 84ae6987423a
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
