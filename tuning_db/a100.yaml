# lingen's tuned plans for one card, written by `python -m gen tune`. See docs/database.md.
format: 1
gpu: a100
entries:
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 1, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 3812c965d252
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 1, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 3812c965d252
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate l2norm packed, group: 1, parallel: 128, length: 4096}
  schedule: split
  segments: 54
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 1, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 57e5924b1bc9
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 108
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 2, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 95170b715dc6
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: de94b679c55a
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 4457aaeacd76
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 5842d53ae783
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 4457aaeacd76
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 108
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    summary: {warps: 8, stages: 2, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 95170b715dc6
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: de94b679c55a
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 4457aaeacd76
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 5842d53ae783
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 4457aaeacd76
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 16, length: 8192}
  schedule: split
  segments: 54
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: a72ef1c1a4ed
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 128}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 5842d53ae783
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 8192}
  schedule: split
  segments: 54
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 3fb3c4f3bc8e
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 128, length: 2048}
  schedule: split
  segments: 54
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 3fb3c4f3bc8e
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 128, length: 2048}
  schedule: split
  segments: 54
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 3fb3c4f3bc8e
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 64}
  status: estimated
  digest: 2d88b45efb7e
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 64}
  status: estimated
  digest: 2d88b45efb7e
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 64, V: 64, features: gate l2norm packed, group: 1, parallel: 128, length: 4096}
  schedule: split
  segments: 54
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 64}
  status: estimated
  digest: 4e98a4447f40
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 108
  backward: split
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: e91dbe386e92
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  backward: overlapped
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: dd9299ac55c3
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  backward: overlapped
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 8, stages: 3, bv: 128, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: d9eb1c8af183
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  backward: overlapped
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 3e532712a08c
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  backward: overlapped
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 8, stages: 3, bv: 128, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: d9eb1c8af183
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 108
  backward: split
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 3f6a2b7843c4
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  backward: overlapped
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: dd9299ac55c3
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  backward: overlapped
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 8, stages: 3, bv: 128, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: c100ac17f9e7
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  backward: overlapped
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 3e532712a08c
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: fused
  backward: overlapped
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 8, stages: 3, bv: 128, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: c100ac17f9e7
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 16, length: 8192}
  schedule: split
  segments: 54
  backward: split
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: d9ae4d4638c3
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 128}
  schedule: fused
  backward: overlapped
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 3e532712a08c
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 8192}
  schedule: split
  segments: 54
  backward: split
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: d9ae4d4638c3
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 128, length: 2048}
  schedule: split
  segments: 54
  backward: split
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: d9ae4d4638c3
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 128, length: 2048}
  schedule: split
  segments: 54
  backward: split
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: d9ae4d4638c3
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
  inline: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 399cafdd1ae3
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
  segments: 54
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 373e839b2561
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 8edaabcc7fcd
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 5c200e604f72
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 5c200e604f72
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 5c200e604f72
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 54
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 74b9c746f344
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: f9e12e737d14
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 5f02d2693c10
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 5f02d2693c10
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 5f02d2693c10
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 54
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 935a96767322
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 8edaabcc7fcd
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: 6a24bc0ba7f4
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 8edaabcc7fcd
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
    reverse: {warps: 4, stages: 3, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 64}
  status: estimated
  digest: cd7110eb37ab
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 64, V: 64, features: normalize, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
    scan_dqk: {warps: 4, stages: 4, bv: 32, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: c1fb38b7991f
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 54
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
    scan_dqk: {warps: 4, stages: 2, bv: 64, layout: vk}
    scan_dv: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 14002c1810b7
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 32, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 3ef25823f977
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan_dqk: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan_dv: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 71a1d16584e5
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan_dqk: {warps: 4, stages: 2, bv: 64, layout: vk}
    scan_dv: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 71a1d16584e5
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan_dqk: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan_dv: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 71a1d16584e5
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 54
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 23e2f2616404
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 6e203ad07156
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: a4694b9fa6fe
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: 42b9d1c8f061
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 128}
  status: estimated
  digest: a4694b9fa6fe
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 108
  backward: split
  chunk: 32
  kernels:
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dqk: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dv: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: 36551ab59176
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 16, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 82604826759b
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 108
  backward: split
  chunk: 32
  kernels:
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dqk: {warps: 8, stages: 3, bv: 128, layout: vk}
    scan_dv: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: 36551ab59176
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 64, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 53241380c7b1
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
  segments: 54
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    summary: {warps: 4, stages: 3, bk: 64, bv: 128}
    scan: {warps: 4, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
  status: estimated
  digest: e6ebea859f69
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
    gradients: {warps: 4, stages: 1, bk: 32}
  status: estimated
  digest: b7477260f9f7
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 54
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    summary: {warps: 4, stages: 3, bk: 64, bv: 128}
    scan: {warps: 4, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
    adjoint: {warps: 4, stages: 1}
    reverse_summary: {warps: 4, stages: 3, bk: 64, bv: 128}
    reverse: {warps: 4, stages: 3, bk: 64, bv: 64}
    gradients: {warps: 4, stages: 2, bk: 64}
  status: estimated
  digest: 93dbd3fedb9f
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
    gradients: {warps: 4, stages: 2, bk: 64}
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
    gradients: {warps: 4, stages: 2, bk: 64}
  status: estimated
  digest: 92f1bea42e86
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
    gradients: {warps: 4, stages: 2, bk: 64}
  status: estimated
  digest: 92f1bea42e86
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
