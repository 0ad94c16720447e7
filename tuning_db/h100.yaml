# lingen's tuned plans for one card, written by `python -m gen tune`. See docs/database.md.
format: 1
gpu: h100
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
    prepare: {warps: 2, stages: 3, bk: 32}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 192.4
  digest: 47876574c736
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 114.9
  digest: dd1c931af769
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate l2norm packed, group: 1, parallel: 128, length: 4096}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 1, bv: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 164.9
  effort: quick
  digest: 68e0d3c8c144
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
  digest: 12b1f9122592
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 19.8
  digest: 5d508bb6b3e9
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
  digest: a28e37caa4a8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 8, stages: 4, bv: 128, layout: vk}
  status: measured
  time_us: 163.7
  digest: 21f781e755c1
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
  digest: 95486a4a3d7e
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 1, bv: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 130.1
  digest: 99187dbbc5b2
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 20.1
  digest: e5dfa4af8227
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 313.0
  digest: 34f11134bbe5
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 108.3
  digest: 53ec8b440b1d
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 186.1
  digest: 34f11134bbe5
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 16, length: 8192}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 148.9
  effort: quick
  digest: 78376c0eeed4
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
  digest: bea4d7652922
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
  digest: 12b1f9122592
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 128, length: 2048}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 197.3
  effort: quick
  digest: 78376c0eeed4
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
  digest: f1184bdbb9a4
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
  digest: 204f75ec8d92
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
    reverse: {warps: 4, stages: 1, registers: 128}
    onward: {warps: 4, stages: 1, registers: 128}
  status: measured
  time_us: 562.8
  digest: 5dd61428e4ef
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 64, V: 64, features: gate l2norm packed, group: 1, parallel: 128, length: 4096}
  schedule: split
  segments: 66
  hopper: true
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 1, bv: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
    reverse_summary: {warps: 4, stages: 1, registers: 128}
    reverse: {warps: 4, stages: 1, registers: 128}
    onward: {warps: 4, stages: 1, registers: 128}
  status: measured
  time_us: 658.7
  effort: quick
  digest: 06aabb738f6c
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
  digest: 14f757d3201d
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
  digest: c6162d14957d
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
  digest: c6968cf74aa7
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
  digest: 5f9dab149a85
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
  digest: e5d0c882bbf7
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 132
  hopper: true
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
    reverse_summary: {warps: 4, stages: 1, registers: 128}
    reverse: {warps: 4, stages: 1, registers: 128}
    onward: {warps: 4, stages: 1, registers: 128}
  status: measured
  time_us: 450.1
  digest: 07901a1f2de0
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
  digest: f8f09521df31
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 132
  hopper: true
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
    reverse_summary: {warps: 4, stages: 1, registers: 128}
    reverse: {warps: 4, stages: 1, registers: 128}
    onward: {warps: 4, stages: 1, registers: 128}
  status: measured
  time_us: 1224.1
  digest: 07901a1f2de0
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
    reverse: {warps: 4, stages: 1, registers: 128}
    onward: {warps: 4, stages: 1, registers: 128}
  status: measured
  time_us: 539.6
  digest: a91b262c534d
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 132
  hopper: true
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
    reverse_summary: {warps: 4, stages: 1, registers: 128}
    reverse: {warps: 4, stages: 1, registers: 128}
    onward: {warps: 4, stages: 1, registers: 128}
  status: measured
  time_us: 714.2
  digest: 07901a1f2de0
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 16, length: 8192}
  schedule: split
  segments: 132
  hopper: true
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
    reverse_summary: {warps: 4, stages: 1, registers: 128}
    reverse: {warps: 4, stages: 1, registers: 128}
    onward: {warps: 4, stages: 1, registers: 128}
  status: measured
  time_us: 487.7
  effort: quick
  digest: 2b364211f168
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
  digest: 1ed7c872c3a9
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
  digest: 7b13f5ed7575
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 1, parallel: 128, length: 2048}
  schedule: split
  segments: 66
  hopper: true
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 1, bv: 64, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
    reverse_summary: {warps: 4, stages: 1, registers: 128}
    reverse: {warps: 4, stages: 1, registers: 128}
    onward: {warps: 4, stages: 1, registers: 128}
  status: measured
  time_us: 723.5
  effort: quick
  digest: f6db86f1443d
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
  digest: 84470b3fd75e
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: measured
  time_us: 48.8
  digest: 494711921b4e
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 48.6
  digest: 118e56e93da6
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 2, stages: 1, bv: 16}
  status: measured
  time_us: 3.8
  digest: c69fe0e89557
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 95.4
  digest: cfaf603fc9c5
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 2, stages: 1, bv: 16}
  status: measured
  time_us: 3.9
  digest: c69fe0e89557
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 95.9
  digest: cfaf603fc9c5
  triton: 3.6.0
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
  segments: 66
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: e47137dd10cc
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: estimated
  digest: 1e126d2159d8
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 99
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: d641ad4e34fe
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: 58791c679136
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: estimated
  digest: eff7c71f03fc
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
  segments: 66
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 128}
  status: estimated
  digest: 3ac3ab92ea4d
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 128}
  status: estimated
  digest: 61bb12aab19f
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 99
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 128}
  status: estimated
  digest: a3237ef2ca41
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 8, stages: 3, bv: 128, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 128}
  status: estimated
  digest: d9212a1653e9
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 128}
  status: estimated
  digest: b06191e05a38
  triton: 3.6.0
- problem: {op: gla_recurrent, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: estimated
  digest: d884c2dc2667
  triton: 3.6.0
- problem: {op: gla_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 2, stages: 1, bv: 16}
  status: estimated
  digest: 23f510637c76
  triton: 3.6.0
- problem: {op: gla_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: estimated
  digest: f8f8c54afe6a
  triton: 3.6.0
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
  segments: 66
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: d0cde7692273
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: estimated
  digest: 61f0bdeb0d79
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 66
  lead: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: d0cde7692273
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: 73df4d2db87b
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 66
  lead: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: d0cde7692273
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: d0cde7692273
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: estimated
  digest: 61f0bdeb0d79
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 66
  lead: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: d0cde7692273
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: estimated
  digest: 73df4d2db87b
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 66
  lead: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: estimated
  digest: d0cde7692273
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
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
  digest: 8ae62fb9be19
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 64, V: 64, features: bounded, group: 1, parallel: 128, length: 4096}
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
  digest: 8ae62fb9be19
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 128}
  status: estimated
  digest: 7ef9fc40a38e
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 128}
  status: estimated
  digest: 0f2157df5349
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 66
  lead: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 128}
  status: estimated
  digest: 80c45e5e62e8
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 128}
  status: estimated
  digest: f4223d613940
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 66
  lead: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 128}
  status: estimated
  digest: faf719521011
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 128}
  status: estimated
  digest: 7ef9fc40a38e
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 16, length: 512}
  schedule: fused
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 128}
  status: estimated
  digest: 0f2157df5349
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 66
  lead: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 128}
  status: estimated
  digest: 80c45e5e62e8
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 128}
  status: estimated
  digest: f4223d613940
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 66
  lead: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 2, bk: 32}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 2, bk: 32}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 2, bk: 16, bv: 128}
  status: estimated
  digest: faf719521011
  triton: 3.6.0
- problem: {op: kda_recurrent, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: estimated
  digest: d884c2dc2667
  triton: 3.6.0
- problem: {op: kda_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 2, stages: 1, bv: 16}
  status: estimated
  digest: 23f510637c76
  triton: 3.6.0
- problem: {op: kda_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: estimated
  digest: f8f8c54afe6a
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 92.7
  digest: ce2b1d5e9043
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  inline: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 4, bv: 64, layout: kv}
  status: measured
  time_us: 104.9
  digest: 9aa3c04de938
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 64, V: 64, features: normalize, group: 1, parallel: 128, length: 4096}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 4, bv: 64, layout: kv}
  status: measured
  time_us: 96.0
  digest: 652c7f8d8f45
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
  digest: bdb640a493f3
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 9.8
  digest: 4d70de6e1082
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
  digest: 9e605b616101
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: measured
  time_us: 95.0
  digest: ee2bdc78cce1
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
  digest: 429ab802f33a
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
  digest: e24c6e5b3c91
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
  digest: 64d0bdd0a0eb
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
  digest: 318d42515d66
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  inline: true
  chunk: 32
  kernels:
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 110.6
  digest: 432d653866fb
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
  digest: a16693a064ac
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
  digest: 6acaea34efe0
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 13.3
  digest: 4d70de6e1082
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 32, length: 16384}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 4, bv: 32, layout: kv}
  status: measured
  time_us: 368.2
  digest: 74bfea6b9ead
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: normalize, group: 1, parallel: 128, length: 2048}
  schedule: fused
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 2, bv: 64, layout: kv}
  status: measured
  time_us: 118.9
  digest: 3bce719761ea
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
  digest: 8032c72134b3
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
  digest: 2583959322b0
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
  digest: 23d07d04cb63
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
  digest: 5a6d8ba65197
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
  digest: 6869212e8e6a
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
  digest: b558b0262621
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
  digest: 2416e7587b2a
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
  digest: 0c7b67cb2e0f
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
  digest: 93961f77def0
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
  digest: 019732859f42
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
  digest: 70b75aaf5734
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
  digest: 7b2ee4c62fe7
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
  digest: d5e18aad5c81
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
  digest: 935447af5a3f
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
  digest: 6f1ef16c1a81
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
  digest: e124bc36cf29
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
  digest: 42173a6332a2
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: measured
  time_us: 48.9
  digest: 098767a1a5e1
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: measured
  time_us: 48.8
  digest: 098767a1a5e1
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 16}
  status: measured
  time_us: 3.7
  digest: 6b6252f06576
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 95.0
  digest: 56e11cc83752
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 16}
  status: measured
  time_us: 3.8
  digest: 6b6252f06576
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 95.9
  digest: 56e11cc83752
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
  digest: 2912484e131b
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
  digest: 254a6ef5f8fb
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
  digest: c38f28821c8d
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
  digest: b93a3ef07b66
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
  digest: c6a08561d04c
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
  digest: 101fd0ec6975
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
  digest: b4aea037904a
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
  digest: 6c82f1bda704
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
  digest: fab100bd6cd1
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
  digest: 4fea4364596d
  triton: 3.6.0
- problem: {op: mesa_step, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 1, stages: 1, bv: 32}
  status: measured
  time_us: 99.9
  digest: 27c78d33b50d
  triton: 3.6.0
- problem: {op: mesa_step, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 128}
  status: measured
  time_us: 17.5
  digest: fecaad396ced
  triton: 3.6.0
- problem: {op: mesa_step, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 128}
  status: measured
  time_us: 238.1
  digest: fecaad396ced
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
  digest: d01ed99ca7df
  triton: 3.6.0
- problem: {op: norm_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 8192}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 1024}
    gradients: {warps: 4, stages: 1, bk: 2, bv: 1024}
  status: estimated
  digest: 26cd148bca24
  triton: 3.6.0
- problem: {op: norm_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 131072}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 2048}
    gradients: {warps: 4, stages: 1, bk: 8, bv: 1024}
  status: estimated
  digest: 5754c8bd49bf
  triton: 3.6.0
- problem: {op: norm_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 262144}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 2048}
    gradients: {warps: 4, stages: 1, bk: 16, bv: 1024}
  status: estimated
  digest: d01ed99ca7df
  triton: 3.6.0
- problem: {op: norm_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 524288}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 2048}
    gradients: {warps: 4, stages: 1, bk: 16, bv: 1024}
  status: estimated
  digest: d01ed99ca7df
  triton: 3.6.0
