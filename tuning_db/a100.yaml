# lingen's tuned plans for one card, written by `python -m gen tune`. See docs/database.md.
format: 1
gpu: a100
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
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: fe0cfe623072
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 1, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: fe0cfe623072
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
  digest: ed21ecc378e9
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
  digest: 95486a4a3d7e
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: ad2bbc4d3c26
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: cf4d37a9c328
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: bea4d7652922
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: cf4d37a9c328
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
  digest: 95486a4a3d7e
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: ad2bbc4d3c26
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: cf4d37a9c328
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: bea4d7652922
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: cf4d37a9c328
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
  digest: 12b1f9122592
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 64, length: 128}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: bea4d7652922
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
  digest: 688736c681c9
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
  digest: 688736c681c9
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
  digest: 688736c681c9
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
  digest: 24c8d6e9fdef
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
  digest: 24c8d6e9fdef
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
  digest: fd47a4e5df3f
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
  digest: ee54941700bd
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
  digest: f4f9fc53fa46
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
  digest: 08af25b98945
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
  digest: 11f12d023516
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
  digest: 5eb512ece97f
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
  digest: c62c05fcadde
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
  digest: f4f9fc53fa46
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
  digest: f64a6b0be4da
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
  digest: 11f12d023516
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
  digest: e22a1079b7e8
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
  digest: 8c1405f8c4ff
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
  digest: 11f12d023516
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
  digest: 8c1405f8c4ff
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
  digest: 8c1405f8c4ff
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
  digest: e493821ebe1d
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
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 84c2e610889a
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 54
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: e47137dd10cc
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: eff7c71f03fc
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: feeed9f00962
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 352637bfd5f6
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: feeed9f00962
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 64}
  status: estimated
  digest: b3cfad0d1fe7
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 54
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 7995e5a88fdf
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: abc3e0ffed05
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 77886ab252dc
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: b0aacc5319d3
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: f89c4471f4fc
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
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: f5c21830b987
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 64, V: 64, features: bounded, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: f5c21830b987
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 54
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: d0cde7692273
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 4d26db6e03c1
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: f12e8360e796
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 5edd38cf60fd
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: f12e8360e796
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 54
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: d0cde7692273
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 32, layout: kv}
  status: estimated
  digest: 4d26db6e03c1
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: f12e8360e796
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 5edd38cf60fd
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: f12e8360e796
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 64}
  status: estimated
  digest: 47ba72785c76
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 64, V: 64, features: bounded, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 64}
  status: estimated
  digest: 47ba72785c76
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 54
  backward: split
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 249d62149317
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  backward: overlapped
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 63e3557ca62e
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 7f0db872b1f7
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 7f0db872b1f7
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 1d265b5c830a
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 54
  backward: split
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 249d62149317
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 16, length: 512}
  schedule: fused
  backward: overlapped
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 63e3557ca62e
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 7f0db872b1f7
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 7f0db872b1f7
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 2, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 2, stages: 1, bk: 16, bv: 64}
  status: estimated
  digest: 1d265b5c830a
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
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: ce2b1d5e9043
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  inline: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 306e4b818ae0
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 64, V: 64, features: normalize, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: 652c7f8d8f45
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 54
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: bdb640a493f3
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 74bfea6b9ead
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 0fcfd00b34f7
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 0fcfd00b34f7
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 0fcfd00b34f7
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
  digest: e24c6e5b3c91
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: fc08874a52a0
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 7f4edcfe4ca6
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: 7f4edcfe4ca6
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: 7f4edcfe4ca6
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 54
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 322752731d7b
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 74bfea6b9ead
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: 3bce719761ea
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 74bfea6b9ead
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
  digest: 91beef3b180a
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
  digest: dc66c518211c
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 64, V: 64, features: normalize, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
    scan_dqk: {warps: 4, stages: 4, bv: 32, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 64, layout: kv}
  status: estimated
  digest: c65e29ba5ffe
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
  digest: 5a6d8ba65197
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 32, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 1176ab0e8362
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan_dqk: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan_dv: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: be357ca343ed
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan_dqk: {warps: 4, stages: 2, bv: 64, layout: vk}
    scan_dv: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: estimated
  digest: be357ca343ed
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan_dqk: {warps: 4, stages: 3, bv: 64, layout: vk}
    scan_dv: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: e5fe9eee317a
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
  digest: 7eb0e34069e1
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
  digest: 58b6194d0908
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
  digest: 14a2747423ae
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
  digest: 01bdda9d2527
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
  digest: 84903d236dca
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
  digest: 7797c854d250
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 16, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 5fb16a03cf6b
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
  digest: 7797c854d250
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    scan: {warps: 4, stages: 3, bv: 64, layout: kv}
    scan_dqk: {warps: 4, stages: 3, bv: 64, layout: kv}
    scan_dv: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: 2e0ba147d7c3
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
  segments: 54
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    summary: {warps: 4, stages: 3, bk: 64, bv: 128}
    scan: {warps: 4, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
  status: estimated
  digest: d3fc7e6254a9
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
    gradients: {warps: 4, stages: 1, bk: 32}
  status: estimated
  digest: 44c2c22761b7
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
  digest: ce930a1cea91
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
  digest: 6db9eb6d3c05
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 216
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    summary: {warps: 4, stages: 3, bk: 64, bv: 128}
    scan: {warps: 4, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
    adjoint: {warps: 4, stages: 1}
    reverse: {warps: 4, stages: 3, bk: 64, bv: 64}
    gradients: {warps: 4, stages: 2, bk: 64}
  status: estimated
  digest: 6f6b41d4f408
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
  digest: 4748b451901a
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
