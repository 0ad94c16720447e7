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
    convolve: {warps: 4, stages: 1, bk: 64, bv: 128}
  status: measured
  time_us: 94.9
  digest: a8878eedaf09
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
    convolve: {warps: 4, stages: 1, bk: 64, bv: 128}
  status: measured
  time_us: 184.9
  digest: a8878eedaf09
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
    convolve: {warps: 4, stages: 1, bk: 64, bv: 128}
    gradients: {warps: 8, stages: 1, bk: 256, bv: 128}
  status: measured
  time_us: 254.8
  digest: f260c1bd63a9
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
    convolve: {warps: 4, stages: 1, bk: 64, bv: 128}
    gradients: {warps: 8, stages: 1, bk: 256, bv: 128}
  status: measured
  time_us: 486.9
  digest: f260c1bd63a9
  triton: 3.6.0
- problem: {op: conv_step, train: false, dtype: bf16, K: 4, V: 128, group: 1, parallel: 64, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 128}
  status: measured
  time_us: 1.4
  digest: '141299160402'
  triton: 3.6.0
- problem: {op: conv_step, train: false, dtype: bf16, K: 4, V: 128, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 128}
  status: measured
  time_us: 5.9
  digest: '141299160402'
  triton: 3.6.0
- problem: {op: conv_step, train: false, dtype: bf16, K: 4, V: 128, group: 1, parallel: 8192, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 128}
  status: measured
  time_us: 7.7
  digest: '141299160402'
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 104.4
  effort: quick
  digest: ab4168dd583d
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 114.9
  digest: ab4168dd583d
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
  digest: 96f64b3ebf96
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 8, length: 16}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 9.4
  effort: quick
  digest: 86328a8916be
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 8, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 19.4
  effort: quick
  digest: f131cadb73cd
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 8, length: 1024}
  schedule: split
  segments: 33
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 28.7
  effort: quick
  digest: d5cda364c2dc
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 8, length: 2048}
  schedule: split
  segments: 33
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 36.0
  effort: quick
  digest: 2c627c731f55
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 8, length: 4096}
  schedule: split
  segments: 66
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: measured
  time_us: 57.2
  effort: quick
  digest: 6eabe4c6006a
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 8, length: 8192}
  schedule: split
  segments: 132
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 1, bk: 128, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 88.9
  effort: quick
  digest: 77abef8c06d5
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 8, length: 16384}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 119.7
  effort: quick
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 8, length: 32768}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 163.0
  effort: quick
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 16, length: 16}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 4, bv: 32, layout: kv}
  status: measured
  time_us: 10.3
  effort: quick
  digest: a522ccfd65b1
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 16, length: 512}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: measured
  time_us: 22.0
  effort: quick
  digest: 2cd093bab941
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 16, length: 1024}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: measured
  time_us: 34.0
  effort: quick
  digest: 2cd093bab941
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 16, length: 2048}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 66.2
  effort: quick
  digest: 9947f6ac5cf7
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 16, length: 4096}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 103.9
  effort: quick
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 16, length: 8192}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 144.3
  effort: quick
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 16, length: 16384}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 216.2
  effort: quick
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 16, length: 32768}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 361.7
  effort: quick
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 32, length: 512}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 24.4
  effort: quick
  digest: 6dad92ab51e2
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 32, length: 1024}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 1, bk: 128, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 38.9
  effort: quick
  digest: 3742c984b59c
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 32, length: 2048}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 67.2
  effort: quick
  digest: 6dad92ab51e2
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 32, length: 4096}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 122.4
  effort: quick
  digest: 693f1fee5639
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 32, length: 8192}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 1, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 232.6
  effort: quick
  digest: c12b23f8d17c
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 420.9
  effort: quick
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 32, length: 32768}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 712.6
  effort: quick
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 64, length: 512}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 1, bk: 128}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 34.8
  effort: quick
  digest: 3742c984b59c
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 64, length: 1024}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 58.4
  effort: quick
  digest: 63233137a421
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 64, length: 2048}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 100.1
  effort: quick
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 64, length: 4096}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 1, bv: 64, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 185.5
  effort: quick
  digest: 4e8a625e1b77
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 64, length: 8192}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 1, bv: 64, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 349.3
  effort: quick
  digest: 4e8a625e1b77
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 64, length: 16384}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 679.6
  effort: quick
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 128, length: 512}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 58.4
  effort: quick
  digest: 6dad92ab51e2
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 128, length: 1024}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 95.2
  effort: quick
  digest: d5cda364c2dc
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 128, length: 2048}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 1, bv: 16}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 168.0
  effort: quick
  digest: d5cda364c2dc
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 128, length: 4096}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 1, bv: 16}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 311.8
  effort: quick
  digest: d5cda364c2dc
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 128, length: 8192}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 607.2
  effort: quick
  digest: d5cda364c2dc
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 128, length: 16384}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 806.5
  effort: quick
  digest: d5cda364c2dc
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 512, length: 4096}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 606.9
  effort: quick
  digest: c12b23f8d17c
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 2048, length: 1024}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 645.1
  effort: quick
  digest: c12b23f8d17c
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 4096, length: 16}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: measured
  time_us: 310.8
  digest: 6dad92ab51e2
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm packed, group: 1, parallel: 8192, length: 256}
  schedule: split
  segments: 132
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 32, registers: 128}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 1, bv: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 804.9
  effort: quick
  digest: 4cd00f3cd0d0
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
  time_us: 166.8
  effort: quick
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
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 438.2
  effort: quick
  digest: aa76858b1e7b
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 101.1
  effort: quick
  digest: ec9be83cec1d
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 223.7
  effort: quick
  digest: aa76858b1e7b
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
  digest: 2a54092fabfc
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 20.1
  digest: aa76858b1e7b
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
  digest: 02611a2d6737
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 108.3
  digest: ec9be83cec1d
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
  digest: 02611a2d6737
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 180.7
  digest: 02611a2d6737
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm, group: 2, parallel: 256, length: 2048}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 222.2
  digest: ec9be83cec1d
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
  digest: 491a5f7753b8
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
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 412.1
  effort: quick
  digest: 5f08a3ec5d44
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
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 4, length: 512}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 18.8
  effort: quick
  digest: fa599bcf39d6
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 4, length: 1024}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 4, bv: 16, layout: kv}
  status: measured
  time_us: 27.0
  effort: quick
  digest: 5d508bb6b3e9
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 4, length: 2048}
  schedule: split
  segments: 33
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 34.8
  effort: quick
  digest: 688736c681c9
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 4, length: 4096}
  schedule: split
  segments: 33
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: measured
  time_us: 45.6
  effort: quick
  digest: 3d05ad1a6969
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 4, length: 8192}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 60.4
  effort: quick
  digest: 688736c681c9
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 4, length: 16384}
  schedule: split
  segments: 66
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 89.0
  effort: quick
  digest: 12b1f9122592
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 4, length: 32768}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 165.7
  effort: cut
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 8, length: 512}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 19.2
  effort: quick
  digest: fa599bcf39d6
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 8, length: 1024}
  schedule: split
  segments: 33
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 31.5
  effort: quick
  digest: 688736c681c9
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 8, length: 2048}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 40.5
  effort: quick
  digest: 688736c681c9
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 8, length: 4096}
  schedule: split
  segments: 66
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 54.7
  effort: quick
  digest: 12b1f9122592
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 8, length: 8192}
  schedule: split
  segments: 66
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 81.7
  effort: quick
  digest: 12b1f9122592
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 8, length: 16384}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 1, bv: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 129.7
  effort: quick
  digest: 28382517bfeb
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 8, length: 32768}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 166.5
  effort: quick
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 16, length: 16}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 9.5
  effort: cut
  digest: fa599bcf39d6
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 16, length: 512}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 20.3
  effort: quick
  digest: fa599bcf39d6
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 16, length: 1024}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 4, bv: 16, layout: kv}
  status: measured
  time_us: 29.7
  effort: quick
  digest: 5d508bb6b3e9
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 16, length: 2048}
  schedule: split
  segments: 66
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 52.0
  effort: quick
  digest: b3aeffe12da2
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 16, length: 4096}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 1, bv: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 99.8
  effort: quick
  digest: 28382517bfeb
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 16, length: 8192}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 1, bv: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 129.9
  effort: quick
  digest: 28382517bfeb
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 16, length: 16384}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 166.7
  effort: quick
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 16, length: 32768}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 239.9
  effort: quick
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 32, length: 16}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: measured
  time_us: 10.9
  digest: 2a9f09870554
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 32, length: 512}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 23.5
  digest: bea4d7652922
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 32, length: 1024}
  schedule: fused
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 3, bk: 64}
    scan: {warps: 4, stages: 4, bv: 32, layout: kv}
  status: measured
  time_us: 36.1
  digest: ad2bbc4d3c26
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 32, length: 2048}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 68.5
  digest: 9947f6ac5cf7
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 32, length: 4096}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 118.8
  digest: 688736c681c9
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 164.8
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 32, length: 16384}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 241.8
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 32, length: 32768}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 391.9
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 64, length: 512}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 29.2
  digest: bea4d7652922
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 64, length: 1024}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 48.0
  digest: 9947f6ac5cf7
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 64, length: 2048}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 84.1
  digest: 5f08a3ec5d44
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 64, length: 4096}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 156.4
  digest: 5f08a3ec5d44
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 64, length: 8192}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 283.3
  digest: 5f08a3ec5d44
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 64, length: 16384}
  schedule: split
  segments: 264
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 480.8
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 128, length: 16}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 16.7
  digest: bea4d7652922
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 128, length: 512}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 45.0
  digest: 63233137a421
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 128, length: 1024}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 69.7
  effort: quick
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 128, length: 2048}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 1, bv: 64, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 116.0
  effort: quick
  digest: 4e8a625e1b77
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 128, length: 4096}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 229.0
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 128, length: 8192}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 418.2
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 128, length: 16384}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 691.3
  effort: quick
  digest: 5f08a3ec5d44
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 256, length: 8192}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 492.0
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 2048, length: 1024}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 460.5
  effort: quick
  digest: 491a5f7753b8
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 4096, length: 16}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    scan: {warps: 4, stages: 2, bv: 64, layout: vk}
  status: measured
  time_us: 304.5
  digest: bea4d7652922
  triton: 3.6.0
- problem: {op: delta_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 8192, length: 256}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 3, bk: 64, registers: 128}
    summary: {warps: 4, stages: 4, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 670.0
  effort: quick
  digest: 688736c681c9
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
    reverse: {warps: 4, stages: 1, registers: 128}
    onward: {warps: 4, stages: 1, registers: 128}
  status: measured
  time_us: 512.5
  effort: quick
  digest: 02dbdc71d925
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
  digest: 02dbdc71d925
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
  digest: 9561fa4bfd51
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 132
  hopper: true
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
    reverse_summary: {warps: 4, stages: 1, registers: 128}
    reverse: {warps: 4, stages: 1, registers: 128}
    onward: {warps: 4, stages: 1, registers: 128}
  status: measured
  time_us: 503.4
  effort: quick
  digest: e1f086abb5b7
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
  segments: 132
  hopper: true
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 1, bv: 64, registers: 128}
    chain: {warps: 4, stages: 3, bv: 32}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
    reverse_summary: {warps: 4, stages: 1, registers: 128}
    reverse: {warps: 4, stages: 1, registers: 128}
    onward: {warps: 4, stages: 1, registers: 128}
  status: measured
  time_us: 1425.1
  effort: quick
  digest: 584ef5718788
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
    reverse: {warps: 4, stages: 1, registers: 128}
    onward: {warps: 4, stages: 1, registers: 128}
  status: measured
  time_us: 496.0
  effort: quick
  digest: 56b7dc5854c2
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 132
  hopper: true
  backward: split
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 1, bv: 64, registers: 128}
    chain: {warps: 4, stages: 3, bv: 32}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
    reverse_summary: {warps: 4, stages: 1, registers: 128}
    reverse: {warps: 4, stages: 1, registers: 128}
    onward: {warps: 4, stages: 1, registers: 128}
  status: measured
  time_us: 776.8
  effort: quick
  digest: 584ef5718788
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
  digest: 7a5da438d73a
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
  digest: 7a5da438d73a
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
  digest: 0a75a81e5621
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
  digest: 7a5da438d73a
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm, group: 2, parallel: 32, length: 8192}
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
  time_us: 723.5
  digest: 7a5da438d73a
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm, group: 2, parallel: 256, length: 2048}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
    reverse: {warps: 4, stages: 1, registers: 128}
    onward: {warps: 4, stages: 1, registers: 128}
  status: measured
  time_us: 1140.3
  digest: 0a75a81e5621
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
  digest: 7d9a1bd33300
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
  segments: 132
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
  time_us: 1711.4
  effort: quick
  digest: 6ea037e79e6c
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
  digest: 6ea037e79e6c
  triton: 3.6.0
- problem: {op: delta_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate l2norm packed, group: 2, parallel: 128, length: 2048}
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
  time_us: 653.2
  effort: quick
  digest: 6ea037e79e6c
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: measured
  time_us: 48.4
  digest: 209b3d6fdd2e
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 48.4
  digest: 9c1e768c29c4
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 96, V: 192, features: gate l2norm, group: 1, parallel: 8192, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: measured
  time_us: 383.9
  effort: quick
  digest: 50669f96edba
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 2, stages: 1, bv: 32}
  status: measured
  time_us: 3.2
  digest: 50669f96edba
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 93.2
  digest: 0136b2a24cc5
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 16}
  status: measured
  time_us: 3.3
  digest: b9e678e35591
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 93.4
  digest: 0136b2a24cc5
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm, group: 2, parallel: 32, length: 1}
  schedule: fused
  kernels:
    step: {warps: 1, stages: 1, bv: 16}
  status: measured
  time_us: 4.0
  digest: b9e678e35591
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm, group: 2, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 93.8
  digest: 0136b2a24cc5
  triton: 3.6.0
- problem: {op: delta_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate l2norm, group: 2, parallel: 8192, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 363.1
  digest: 0136b2a24cc5
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, registers: 168}
  status: measured
  time_us: 170.5
  digest: b159ea821ed2
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 4, bv: 64, layout: kv}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 178.2
  digest: 1d4e64e7b536
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 4, bv: 16, layout: kv}
  status: measured
  time_us: 19.7
  digest: d375f92c446f
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    scan: {warps: 4, stages: 4, bv: 32, layout: kv}
  status: measured
  time_us: 554.8
  digest: 7968318046a3
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, registers: 168}
  status: measured
  time_us: 209.1
  digest: b0348b5e9d87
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
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, registers: 168}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 4, stages: 4, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 1}
  status: measured
  time_us: 870.1
  digest: bbf1d5c7ce16
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  hopper: true
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 4, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 4, stages: 2, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 611.1
  digest: c17d624e9fcb
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 4, bv: 16, layout: kv}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 4, stages: 3, bv: 16, layout: kv}
    reverse: {warps: 4, stages: 4, bv: 16, layout: kv}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 54.7
  digest: 3fedd3184bd6
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  hopper: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    scan: {warps: 4, stages: 4, bv: 32, layout: kv}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 4, stages: 3, bv: 64, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 2095.5
  digest: 568134d7ac0c
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  inline: true
  hopper: true
  backward: overlapped
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, registers: 168}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 8, stages: 3, bv: 128, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 992.0
  digest: 7f6241b5eb98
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
  status: measured
  time_us: 48.4
  digest: 348dff4b7fa5
  triton: 3.6.0
- problem: {op: gla_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 2, stages: 1, bv: 16}
  status: measured
  time_us: 3.2
  digest: 9e43fcd44804
  triton: 3.6.0
- problem: {op: gla_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 93.6
  digest: 4ca93337a085
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, registers: 168}
  status: measured
  time_us: 267.8
  digest: a641b4f34df5
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 64, V: 64, features: bounded, group: 1, parallel: 128, length: 4096}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, registers: 168}
  status: measured
  time_us: 230.8
  digest: a641b4f34df5
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 281.4
  digest: d587d2e63a50
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 26.3
  digest: b3f2ba0ef737
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: measured
  time_us: 823.9
  digest: 45bd3de5b229
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, registers: 168}
  status: measured
  time_us: 321.9
  digest: f3e7791651bb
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
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 272.2
  digest: d587d2e63a50
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 16, length: 512}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 24.6
  digest: b3f2ba0ef737
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 32, length: 16384}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: measured
  time_us: 770.3
  digest: 45bd3de5b229
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 128, length: 2048}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, registers: 168}
  status: measured
  time_us: 238.3
  digest: f3e7791651bb
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 128, length: 8192}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, registers: 168}
  status: measured
  time_us: 911.1
  digest: f3e7791651bb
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
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 4, length: 512}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 24.6
  effort: quick
  digest: 142fe4ddae00
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 4, length: 1024}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 32.4
  effort: quick
  digest: 142fe4ddae00
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 4, length: 2048}
  schedule: split
  segments: 33
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: measured
  time_us: 43.3
  effort: quick
  digest: 0eaa0ca27118
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 4, length: 4096}
  schedule: split
  segments: 33
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: measured
  time_us: 56.9
  effort: quick
  digest: 0eaa0ca27118
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 4, length: 8192}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 87.8
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 4, length: 16384}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 142.8
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 237.6
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 8, length: 512}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 25.0
  effort: quick
  digest: 142fe4ddae00
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 8, length: 1024}
  schedule: split
  segments: 33
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: measured
  time_us: 39.8
  effort: quick
  digest: 0eaa0ca27118
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 8, length: 2048}
  schedule: split
  segments: 33
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: measured
  time_us: 55.3
  effort: quick
  digest: 0eaa0ca27118
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 8, length: 4096}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 80.3
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 8, length: 8192}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 134.1
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 8, length: 16384}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 229.1
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 8, length: 32768}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 407.9
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 16, length: 16}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 17.6
  effort: cut
  digest: f21cbc0804a2
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 16, length: 512}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 26.5
  effort: quick
  digest: 142fe4ddae00
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 16, length: 1024}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
  status: measured
  time_us: 40.7
  effort: quick
  digest: 142fe4ddae00
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 16, length: 2048}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 77.4
  effort: quick
  digest: d8fdb6a415b7
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 16, length: 4096}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 130.4
  effort: quick
  digest: d8fdb6a415b7
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 16, length: 8192}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 230.4
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 16, length: 16384}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 407.6
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 16, length: 32768}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 758.7
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 32, length: 16}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 4, bv: 32, layout: kv}
  status: measured
  time_us: 19.1
  digest: 46375fd0090a
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 32, length: 512}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: measured
  time_us: 35.3
  effort: quick
  digest: bfba9067fb99
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 32, length: 1024}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: measured
  time_us: 57.7
  effort: quick
  digest: bfba9067fb99
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 32, length: 2048}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: measured
  time_us: 101.0
  effort: quick
  digest: bfba9067fb99
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 32, length: 4096}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 186.3
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 32, length: 8192}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: measured
  time_us: 339.1
  effort: quick
  digest: 0eaa0ca27118
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 1, bv: 32}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: measured
  time_us: 648.7
  effort: quick
  digest: d9802378cac6
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 32, length: 32768}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 1, bv: 32}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
  status: measured
  time_us: 1242.7
  effort: quick
  digest: d9802378cac6
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 64, length: 16}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 20.8
  digest: 5edd38cf60fd
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 64, length: 512}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 60.5
  effort: quick
  digest: cfd900727ffa
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 64, length: 1024}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 98.8
  effort: quick
  digest: cfd900727ffa
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 64, length: 2048}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 171.4
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 64, length: 4096}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 308.9
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 64, length: 8192}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 580.1
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 64, length: 16384}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 1120.8
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 128, length: 512}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, registers: 168}
  status: measured
  time_us: 99.4
  effort: quick
  digest: 7e92d96b0d43
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 128, length: 1024}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 178.0
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 128, length: 2048}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 311.6
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 128, length: 4096}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 578.2
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 128, length: 8192}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 1113.6
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 128, length: 16384}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 1484.9
  effort: quick
  digest: e6bd40231b32
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 4096, length: 16}
  schedule: fused
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 416.2
  effort: quick
  digest: 5edd38cf60fd
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: l2norm packed, group: 1, parallel: 8192, length: 64}
  schedule: split
  segments: 66
  chunk: 32
  kernels:
    prepare: {warps: 2, stages: 2, bk: 32}
    summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 1224.0
  digest: f0f7536d9f5f
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  inline: true
  hopper: true
  backward: overlapped
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, registers: 168}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 1}
  status: measured
  time_us: 1284.5
  digest: 68952f2964d9
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 64, V: 64, features: bounded, group: 1, parallel: 128, length: 4096}
  schedule: fused
  inline: true
  hopper: true
  backward: overlapped
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, registers: 168}
    decay: {warps: 4, stages: 1}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 1}
  status: measured
  time_us: 1105.6
  digest: 68952f2964d9
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  hopper: true
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 8, stages: 2, bv: 128, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 956.9
  digest: 88937570a136
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  hopper: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 4, stages: 2, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 82.3
  digest: dac1e81c52d3
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: fused
  hopper: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    decay: {warps: 4, stages: 1}
    rescan: {warps: 4, stages: 2, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 3243.4
  digest: 0f84b501f220
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, registers: 168}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 1518.7
  digest: 73737628a2dd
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
  hopper: true
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 8, stages: 2, bv: 128, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 855.9
  digest: 88937570a136
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 16, length: 512}
  schedule: fused
  hopper: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 4, stages: 2, bv: 64, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 80.4
  digest: 28607ef064d7
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 32, length: 16384}
  schedule: fused
  hopper: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bv: 32, layout: kv}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 4, stages: 2, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 2819.5
  digest: aa9b58174459
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 128, length: 2048}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, registers: 168}
    decay: {warps: 4, stages: 1}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 1229.5
  digest: 73737628a2dd
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 128, length: 8192}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, registers: 168}
    decay: {warps: 4, stages: 1}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 3918.5
  digest: 73737628a2dd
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
  status: measured
  time_us: 48.8
  digest: 348dff4b7fa5
  triton: 3.6.0
- problem: {op: kda_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 16}
  status: measured
  time_us: 3.4
  digest: 9e43fcd44804
  triton: 3.6.0
- problem: {op: kda_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 93.8
  digest: 4ca93337a085
  triton: 3.6.0
- problem: {op: kda_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: l2norm, group: 1, parallel: 128, length: 1}
  schedule: fused
  kernels:
    step: {warps: 1, stages: 1, bv: 16}
  status: measured
  time_us: 8.0
  digest: 9e43fcd44804
  triton: 3.6.0
- problem: {op: kda_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: l2norm, group: 1, parallel: 8192, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 365.2
  digest: 4ca93337a085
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
  time_us: 104.5
  effort: quick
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
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 4, stages: 1, bv: 64, registers: 128}
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
  status: measured
  time_us: 76.3
  effort: quick
  digest: d78f1c6d5723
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
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 223.6
  effort: quick
  digest: 2f9475528148
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 96.3
  effort: quick
  digest: 6b0b17bc8c65
  triton: 3.6.0
- problem: {op: linear_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    summary: {warps: 8, stages: 1, bv: 128, registers: 128}
    scan: {warps: 8, stages: 1, bv: 128, registers: 128}
  status: measured
  time_us: 110.1
  effort: quick
  digest: 2f9475528148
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
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
    reverse: {warps: 4, stages: 1, registers: 128}
    onward: {warps: 4, stages: 1, registers: 128}
  status: measured
  time_us: 437.7
  effort: quick
  digest: 0ba7afae1845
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
  time_us: 315.0
  effort: quick
  digest: 3bb6cdaaca0a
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
  time_us: 944.8
  effort: quick
  digest: cf1680a34a87
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, bv: 64, registers: 128}
    reverse: {warps: 4, stages: 1, registers: 128}
    onward: {warps: 4, stages: 1, registers: 128}
  status: measured
  time_us: 446.3
  effort: quick
  digest: bfc7a73a080d
  triton: 3.6.0
- problem: {op: linear_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 2, parallel: 32, length: 8192}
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
  time_us: 535.2
  effort: quick
  digest: cf1680a34a87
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
  time_us: 48.6
  digest: dff8ea185954
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 32}
  status: measured
  time_us: 48.7
  digest: dff8ea185954
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 16}
  status: measured
  time_us: 3.0
  digest: b01de799a7e4
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 93.1
  digest: a7a9df1cbf02
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 16}
  status: measured
  time_us: 3.1
  digest: b01de799a7e4
  triton: 3.6.0
- problem: {op: linear_recurrent, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 64}
  status: measured
  time_us: 93.1
  digest: a7a9df1cbf02
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 2, stages: 1}
    scan: {warps: 8, stages: 4, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1, registers: 168}
  status: measured
  time_us: 490.4
  effort: quick
  digest: f802edf5b8b2
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    summary: {warps: 4, stages: 3, bk: 64, bv: 128}
    scan: {warps: 4, stages: 4, bk: 64, bv: 128}
    solve: {warps: 4, stages: 1}
  status: measured
  time_us: 360.3
  effort: quick
  digest: ba5298dad4e9
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 8, stages: 1}
    scan: {warps: 4, stages: 3, bk: 32, bv: 64}
    solve: {warps: 4, stages: 1}
  status: measured
  time_us: 33.7
  effort: quick
  digest: aa1cb5b40b16
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 8, stages: 1}
    scan: {warps: 4, stages: 4, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
  status: measured
  time_us: 1206.7
  effort: quick
  digest: 9a86d1e581fb
  triton: 3.6.0
- problem: {op: mesa_chunk, train: false, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 2, stages: 1}
    scan: {warps: 4, stages: 3, bk: 64, bv: 128}
    solve: {warps: 4, stages: 1}
  status: measured
  time_us: 593.4
  effort: quick
  digest: d9eb3f2034b7
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 64, V: 64, features: gate, group: 1, parallel: 128, length: 4096}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1, registers: 168}
    adjoint: {warps: 4, stages: 1, registers: 168}
    reverse: {warps: 4, stages: 3, bk: 64, bv: 64}
    gradients: {warps: 4, stages: 1, registers: 168}
  status: measured
  time_us: 1462.8
  effort: quick
  digest: 1ecae21f3d15
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  hopper: true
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
    gradients: {warps: 4, stages: 1}
  status: measured
  time_us: 1078.3
  effort: quick
  digest: 7119956676c0
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 16, length: 512}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bk: 32, bv: 64}
    solve: {warps: 4, stages: 1}
    adjoint: {warps: 4, stages: 1}
    reverse: {warps: 4, stages: 3, bk: 32, bv: 64}
    gradients: {warps: 4, stages: 1}
  status: measured
  time_us: 94.4
  effort: quick
  digest: 1547785d3a48
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 32, length: 16384}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 8, stages: 1}
    scan: {warps: 4, stages: 4, bk: 64, bv: 64}
    solve: {warps: 4, stages: 1}
    adjoint: {warps: 4, stages: 1}
    reverse: {warps: 4, stages: 3, bk: 64, bv: 64}
    gradients: {warps: 4, stages: 1}
  status: measured
  time_us: 3512.0
  effort: quick
  digest: 44aa3a5056dd
  triton: 3.6.0
- problem: {op: mesa_chunk, train: true, dtype: bf16, K: 128, V: 128, features: gate, group: 1, parallel: 128, length: 2048}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 2, stages: 1}
    scan: {warps: 4, stages: 3, bk: 64, bv: 128}
    solve: {warps: 4, stages: 1}
    adjoint: {warps: 4, stages: 1}
    reverse: {warps: 4, stages: 3, bk: 64, bv: 128}
    gradients: {warps: 4, stages: 1}
  status: measured
  time_us: 1813.1
  effort: quick
  digest: d85d9569281d
  triton: 3.6.0
- problem: {op: mesa_step, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 4096, length: 1}
  schedule: fused
  kernels:
    step: {warps: 1, stages: 1, bv: 32}
  status: measured
  time_us: 98.4
  digest: d3064bc0a48a
  triton: 3.6.0
- problem: {op: mesa_step, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 128}
  status: measured
  time_us: 12.1
  digest: f3fb404b5bf3
  triton: 3.6.0
- problem: {op: mesa_step, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 2048, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 128}
  status: measured
  time_us: 198.8
  digest: f3fb404b5bf3
  triton: 3.6.0
- problem: {op: norm_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 1, length: 524288}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 2048}
  status: estimated
  digest: b4b4cff2d1e0
  triton: 3.6.0
- problem: {op: norm_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 32}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 1024}
  status: measured
  time_us: 1.4
  digest: ea1422013085
  triton: 3.6.0
- problem: {op: norm_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 2048}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 1024}
  status: measured
  time_us: 2.5
  digest: ea1422013085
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
  status: measured
  time_us: 68.4
  digest: b4b4cff2d1e0
  triton: 3.6.0
- problem: {op: norm_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 524288}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 2048}
  status: measured
  time_us: 133.8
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
    gradients: {warps: 4, stages: 1, bk: 8, bv: 1024}
  status: estimated
  digest: 140ed7cf3eb4
  triton: 3.9.0
- problem: {op: norm_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 262144}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 2048}
    gradients: {warps: 4, stages: 1, bk: 16, bv: 2048}
  status: measured
  time_us: 200.1
  digest: 2de0085dffff
  triton: 3.6.0
- problem: {op: norm_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 524288}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 2048}
    gradients: {warps: 4, stages: 3, bk: 8, bv: 1024}
  status: measured
  time_us: 377.8
  digest: 140ed7cf3eb4
  triton: 3.6.0
