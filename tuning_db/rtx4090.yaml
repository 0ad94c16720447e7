# lingen's tuned plans for one card, written by `python -m gen tune`. See docs/database.md.
format: 1
gpu: rtx4090
entries:
- problem: {op: conv_chunk, train: false, dtype: bf16, K: 4, V: 128, group: 1, parallel: 16, length: 32768}
  schedule: fused
  kernels:
    convolve: {warps: 4, stages: 1, bk: 128, bv: 256}
  status: estimated
  digest: 6bf4c71129bc
  triton: 3.6.0
- problem: {op: conv_chunk, train: false, dtype: bf16, K: 4, V: 128, group: 1, parallel: 64, length: 512}
  schedule: fused
  kernels:
    convolve: {warps: 4, stages: 1, bk: 32, bv: 256}
  status: estimated
  digest: f465b5b3793f
  triton: 3.6.0
- problem: {op: conv_chunk, train: false, dtype: bf16, K: 4, V: 128, group: 1, parallel: 64, length: 8192}
  schedule: fused
  kernels:
    convolve: {warps: 4, stages: 1, bk: 128, bv: 256}
  status: estimated
  digest: 6bf4c71129bc
  triton: 3.6.0
- problem: {op: conv_chunk, train: false, dtype: bf16, K: 4, V: 128, group: 1, parallel: 128, length: 16384}
  schedule: fused
  kernels:
    convolve: {warps: 4, stages: 1, bk: 128, bv: 256}
  status: estimated
  digest: 6bf4c71129bc
  triton: 3.6.0
- problem: {op: conv_chunk, train: false, dtype: bf16, K: 4, V: 128, group: 1, parallel: 256, length: 4096}
  schedule: fused
  kernels:
    convolve: {warps: 4, stages: 1, bk: 128, bv: 256}
  status: estimated
  digest: 6bf4c71129bc
  triton: 3.6.0
- problem: {op: conv_chunk, train: false, dtype: bf16, K: 4, V: 128, group: 1, parallel: 512, length: 2048}
  schedule: fused
  kernels:
    convolve: {warps: 4, stages: 1, bk: 128, bv: 256}
  status: estimated
  digest: 6bf4c71129bc
  triton: 3.6.0
- problem: {op: conv_chunk, train: true, dtype: bf16, K: 4, V: 128, group: 1, parallel: 16, length: 32768}
  schedule: fused
  kernels:
    convolve: {warps: 4, stages: 1, bk: 128, bv: 256}
    gradients: {warps: 4, stages: 1, bk: 256, bv: 128}
  status: estimated
  digest: 2a35c9d0273d
  triton: 3.6.0
- problem: {op: conv_chunk, train: true, dtype: bf16, K: 4, V: 128, group: 1, parallel: 64, length: 512}
  schedule: fused
  kernels:
    convolve: {warps: 4, stages: 1, bk: 32, bv: 256}
    gradients: {warps: 4, stages: 1, bk: 32, bv: 128}
  status: estimated
  digest: 88eb0e8825a9
  triton: 3.6.0
- problem: {op: conv_chunk, train: true, dtype: bf16, K: 4, V: 128, group: 1, parallel: 64, length: 8192}
  schedule: fused
  kernels:
    convolve: {warps: 4, stages: 1, bk: 128, bv: 256}
    gradients: {warps: 4, stages: 1, bk: 256, bv: 128}
  status: estimated
  digest: 2a35c9d0273d
  triton: 3.6.0
- problem: {op: conv_chunk, train: true, dtype: bf16, K: 4, V: 128, group: 1, parallel: 128, length: 16384}
  schedule: fused
  kernels:
    convolve: {warps: 4, stages: 1, bk: 128, bv: 256}
    gradients: {warps: 4, stages: 1, bk: 256, bv: 128}
  status: estimated
  digest: 2a35c9d0273d
  triton: 3.6.0
- problem: {op: conv_chunk, train: true, dtype: bf16, K: 4, V: 128, group: 1, parallel: 256, length: 4096}
  schedule: fused
  kernels:
    convolve: {warps: 4, stages: 1, bk: 128, bv: 256}
    gradients: {warps: 4, stages: 1, bk: 256, bv: 128}
  status: estimated
  digest: 2a35c9d0273d
  triton: 3.6.0
- problem: {op: conv_chunk, train: true, dtype: bf16, K: 4, V: 128, group: 1, parallel: 512, length: 2048}
  schedule: fused
  kernels:
    convolve: {warps: 4, stages: 1, bk: 128, bv: 256}
    gradients: {warps: 4, stages: 1, bk: 256, bv: 128}
  status: estimated
  digest: 2a35c9d0273d
  triton: 3.6.0
- problem: {op: conv_step, train: false, dtype: bf16, K: 4, V: 128, group: 1, parallel: 64, length: 1}
  schedule: fused
  kernels:
    step: {warps: 8, stages: 1, bv: 256}
  status: estimated
  digest: 4231cc2675b0
  triton: 3.6.0
- problem: {op: conv_step, train: false, dtype: bf16, K: 4, V: 128, group: 1, parallel: 8192, length: 1}
  schedule: fused
  kernels:
    step: {warps: 8, stages: 1, bv: 256}
  status: estimated
  digest: 4231cc2675b0
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 1, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: 5aded53f97af
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 1, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: 5aded53f97af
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
  digest: 1a143695c94d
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
  digest: 3d05ad1a6969
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 16, layout: kv}
  status: estimated
  digest: 5d508bb6b3e9
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 32, layout: kv}
  status: estimated
  digest: ad2bbc4d3c26
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 2a9f09870554
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 32, layout: kv}
  status: estimated
  digest: ad2bbc4d3c26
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
  digest: 3d05ad1a6969
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 16, layout: kv}
  status: estimated
  digest: 5d508bb6b3e9
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 32, layout: kv}
  status: estimated
  digest: ad2bbc4d3c26
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 2a9f09870554
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 32, layout: kv}
  status: estimated
  digest: ad2bbc4d3c26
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
  digest: 12b1f9122592
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 128}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 1, bv: 64, layout: vk}
  status: estimated
  digest: cf4d37a9c328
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
  digest: 12b1f9122592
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
  digest: 72cfbaf2d7af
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
  digest: 72cfbaf2d7af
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
  digest: b797b4c5401a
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
  digest: 03ca1c976213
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
    scan: {warps: 4, stages: 2, bv: 64, layout: kv}
    rescan: {warps: 4, stages: 2, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 2, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 3, bk: 32, bv: 64}
  status: estimated
  digest: 3d9de357ad29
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
  digest: f74e2be63968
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
  digest: 09b84e39b77f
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
  digest: d64bdfa605ac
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
  digest: d64bdfa605ac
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
  digest: 69bdee9a97da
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
  digest: f74e2be63968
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
  digest: 09b84e39b77f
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
  digest: d64bdfa605ac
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
  digest: d64bdfa605ac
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
  digest: 69bdee9a97da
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
  digest: f74e2be63968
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
  digest: d64bdfa605ac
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
  digest: f74e2be63968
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
  digest: f74e2be63968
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
  digest: c9081f32e7d1
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: 209b3d6fdd2e
  triton: 3.9.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: 209b3d6fdd2e
  triton: 3.9.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: 50669f96edba
  triton: 3.9.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: 50669f96edba
  triton: 3.9.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: 50669f96edba
  triton: 3.9.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: 50669f96edba
  triton: 3.9.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: d7660a238b99
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: e4c5b3db3691
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: estimated
  digest: e3f7aedfa8e2
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 99ca752032da
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: 90457c11deda
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 99ca752032da
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 2, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 2, bv: 64, layout: kv}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 64}
  status: estimated
  digest: af6e71dc15c0
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  backward: split
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse_summary: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: b3f69af66c03
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 16, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 16, layout: kv}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: b3ae80cb498f
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 5808fcd31b71
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 64, layout: kv}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: ee695c269566
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: b9c330322eef
  triton: 3.6.0
- problem: {op: gla_recurrent, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: estimated
  digest: 348dff4b7fa5
  triton: 3.9.0
- problem: {op: gla_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 2, stages: 1, bv: 16}
  status: estimated
  digest: 9e43fcd44804
  triton: 3.9.0
- problem: {op: gla_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: estimated
  digest: 4ca93337a085
  triton: 3.9.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: 91cbb2e45041
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 64, V: 64, features: bounded, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: 91cbb2e45041
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    summary: {warps: 4, stages: 2, bv: 64, layout: kv}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: cb6641192587
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: estimated
  digest: f21cbc0804a2
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 46375fd0090a
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 5edd38cf60fd
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 46375fd0090a
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    summary: {warps: 4, stages: 2, bv: 64, layout: kv}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: cb6641192587
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: estimated
  digest: f21cbc0804a2
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 46375fd0090a
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 5edd38cf60fd
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 46375fd0090a
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 2, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 2, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 64}
  status: estimated
  digest: 7cff9f62d008
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 64, V: 64, features: bounded, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 2, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 2, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 64}
  status: estimated
  digest: 7cff9f62d008
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  backward: split
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    summary: {warps: 4, stages: 2, bv: 64, layout: kv}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 2, bv: 32, layout: kv}
    reverse_summary: {warps: 4, stages: 2, bv: 64, layout: kv}
    reverse: {warps: 4, stages: 2, bv: 32, layout: kv}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 6c26ca94f4e4
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 16, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 16, layout: kv}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 9e75722b8a17
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 2, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 2, bv: 32, layout: kv}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 345b95f5a310
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 2, bv: 64, layout: kv}
    reverse: {warps: 4, stages: 2, bv: 64, layout: kv}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: faa6b938ce03
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 2, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 2, bv: 32, layout: kv}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 13859b892c13
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  backward: split
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    summary: {warps: 4, stages: 2, bv: 64, layout: kv}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 2, bv: 32, layout: kv}
    reverse_summary: {warps: 4, stages: 2, bv: 64, layout: kv}
    reverse: {warps: 4, stages: 2, bv: 32, layout: kv}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 6c26ca94f4e4
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 16, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 16, layout: kv}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 9e75722b8a17
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 2, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 2, bv: 32, layout: kv}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 345b95f5a310
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 2, bv: 64, layout: kv}
    reverse: {warps: 4, stages: 2, bv: 64, layout: kv}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: faa6b938ce03
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 2, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 2, bv: 32, layout: kv}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 13859b892c13
  triton: 3.6.0
- problem: {op: kda_recurrent, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: estimated
  digest: 348dff4b7fa5
  triton: 3.9.0
- problem: {op: kda_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 2, stages: 1, bv: 16}
  status: estimated
  digest: 9e43fcd44804
  triton: 3.9.0
- problem: {op: kda_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: estimated
  digest: 4ca93337a085
  triton: 3.9.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: kv}
  status: estimated
  digest: 652c7f8d8f45
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  inline: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 306e4b818ae0
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 64, V: 64, features: normalize, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: kv}
  status: estimated
  digest: 652c7f8d8f45
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 2b131373e701
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
  status: estimated
  digest: 4d70de6e1082
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 74bfea6b9ead
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 0fcfd00b34f7
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 74bfea6b9ead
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
  digest: a378a1940304
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
  status: estimated
  digest: c85d57b01d24
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
  status: estimated
  digest: c85d57b01d24
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  inline: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: b55849d8c2dd
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
  status: estimated
  digest: c85d57b01d24
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 32
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 2b131373e701
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
  status: estimated
  digest: 4d70de6e1082
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 74bfea6b9ead
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 74bfea6b9ead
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
  digest: 84cc17da4334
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
  digest: dc66c518211c
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 64, V: 64, features: normalize, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 16, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: dc7565b15fc5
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
  digest: 3a62446402c4
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
    scan_dqk: {warps: 4, stages: 2, bv: 16, layout: kv}
    scan_dv: {warps: 4, stages: 2, bv: 16, layout: kv}
  status: estimated
  digest: 6869212e8e6a
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan_dqk: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan_dv: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 1176ab0e8362
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
    scan_dqk: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan_dv: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 83f38ba9885a
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan_dqk: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan_dv: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 3e1f86d08b1a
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
  digest: 7810f842253f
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
  digest: 4e3621defb0d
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
  digest: 4e3621defb0d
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
  digest: 4e3621defb0d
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
  digest: dd5b00943011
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
  digest: 47599e54a324
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 16, layout: kv}
    scan_dqk: {warps: 4, stages: 2, bv: 16, layout: kv}
    scan_dv: {warps: 4, stages: 2, bv: 16, layout: kv}
  status: estimated
  digest: 6f1ef16c1a81
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 32
  kernels:
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 32, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 891f1f6f8131
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 32, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 8b9c9e004e65
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: dff8ea185954
  triton: 3.9.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: dff8ea185954
  triton: 3.9.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: cc5a3db251c3
  triton: 3.9.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: cc5a3db251c3
  triton: 3.9.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: cc5a3db251c3
  triton: 3.9.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: estimated
  digest: cc5a3db251c3
  triton: 3.9.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
  status: estimated
  digest: 499868c06b15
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
  digest: 714700fd543e
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bk: 32, bv: 64}
    solve: {warps: 4, stages: 1}
  status: estimated
  digest: 27ecbacdfe8d
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
  status: estimated
  digest: 2afbba9b907d
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
  status: estimated
  digest: 2afbba9b907d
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
  digest: 44c2c22761b7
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
  digest: 8ab62922968e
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
  digest: 925dbda2af53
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
  digest: 6054d9b38dd6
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
  digest: 6054d9b38dd6
  triton: 3.6.0
- problem: {op: mesa_step, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 1, stages: 2, bv: 64}
  status: estimated
  digest: c884f3733c52
  triton: 3.6.0
- problem: {op: mesa_step, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 2, bv: 64}
  status: estimated
  digest: 77d35d5d6d27
  triton: 3.6.0
- problem: {op: mesa_step, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 2, bv: 64}
  status: estimated
  digest: 77d35d5d6d27
  triton: 3.6.0
- problem: {op: norm_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 1, length: 524288}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 2048}
  status: estimated
  digest: b4b4cff2d1e0
  triton: 3.6.0
- problem: {op: norm_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 8192}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 1024}
  status: estimated
  digest: ea1422013085
  triton: 3.6.0
- problem: {op: norm_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 131072}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 2048}
  status: estimated
  digest: b4b4cff2d1e0
  triton: 3.6.0
- problem: {op: norm_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 262144}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 2048}
  status: estimated
  digest: b4b4cff2d1e0
  triton: 3.6.0
- problem: {op: norm_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 524288}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 2048}
  status: estimated
  digest: b4b4cff2d1e0
  triton: 3.6.0
- problem: {op: norm_chunk, train: true, dtype: bf16, K: 64, V: 64, group: 1, parallel: 1, length: 524288}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 2048}
    gradients: {warps: 4, stages: 1, bk: 16, bv: 1024}
  status: estimated
  digest: 18e4ba10db7e
  triton: 3.9.0
- problem: {op: norm_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 8192}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 1024}
    gradients: {warps: 4, stages: 1, bk: 2, bv: 1024}
  status: estimated
  digest: e69981adee97
  triton: 3.9.0
- problem: {op: norm_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 131072}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 2048}
    gradients: {warps: 4, stages: 1, bk: 16, bv: 1024}
  status: estimated
  digest: 18e4ba10db7e
  triton: 3.9.0
- problem: {op: norm_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 262144}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 2048}
    gradients: {warps: 4, stages: 1, bk: 16, bv: 1024}
  status: estimated
  digest: 18e4ba10db7e
  triton: 3.9.0
- problem: {op: norm_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 524288}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 2048}
    gradients: {warps: 4, stages: 1, bk: 16, bv: 1024}
  status: estimated
  digest: 18e4ba10db7e
  triton: 3.9.0
