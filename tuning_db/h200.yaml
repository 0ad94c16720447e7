# lingen's tuned plans for one card, written by `python -m gen tune`. See docs/database.md.
format: 1
gpu: h200
entries:
- problem: {op: conv_chunk, train: false, dtype: bf16, K: 4, V: 128, group: 1, parallel: 64, length: 8192}
  schedule: fused
  kernels:
    convolve: {warps: 4, stages: 1, bk: 64, bv: 128}
  status: measured
  time_us: 68.6
  digest: a8878eedaf09
  triton: 3.6.0
- problem: {op: conv_chunk, train: true, dtype: bf16, K: 4, V: 128, group: 1, parallel: 64, length: 8192}
  schedule: fused
  kernels:
    convolve: {warps: 4, stages: 1, bk: 64, bv: 128}
    gradients: {warps: 8, stages: 1, bk: 256, bv: 128}
  status: measured
  time_us: 202.8
  digest: f260c1bd63a9
  triton: 3.6.0
- problem: {op: conv_step, train: false, dtype: bf16, K: 4, V: 128, group: 1, parallel: 64, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 128}
  status: measured
  time_us: 1.3
  digest: '141299160402'
  triton: 3.6.0
- problem: {op: conv_step, train: false, dtype: bf16, K: 4, V: 128, group: 1, parallel: 8192, length: 1}
  schedule: fused
  kernels:
    step: {warps: 4, stages: 1, bv: 128}
  status: measured
  time_us: 6.7
  digest: '141299160402'
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, registers: 168}
  status: measured
  time_us: 164.9
  digest: b159ea821ed2
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 4, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 4, bv: 64, layout: vk}
  status: measured
  time_us: 152.9
  digest: 1afbce3ada00
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    scan: {warps: 4, stages: 4, bv: 16, layout: kv}
  status: measured
  time_us: 19.1
  digest: d375f92c446f
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 132
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
  status: measured
  time_us: 510.5
  digest: 9da6c92c07d2
  triton: 3.6.0
- problem: {op: gla_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, registers: 168}
  status: measured
  time_us: 208.4
  digest: b0348b5e9d87
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, registers: 168}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 1}
  status: measured
  time_us: 748.6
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
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 518.7
  digest: b42281078c33
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 16, length: 512}
  schedule: fused
  hopper: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 4, stages: 4, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 51.5
  digest: 14e7cefb2044
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 132
  hopper: true
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 3, bv: 64, layout: kv}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 8, stages: 3, bv: 128, layout: vk}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse_summary: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 8, stages: 3, bv: 128, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 1862.4
  digest: 40206f5ff31a
  triton: 3.6.0
- problem: {op: gla_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, registers: 168}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 8, stages: 3, bv: 128, layout: vk}
    reverse: {warps: 8, stages: 3, bv: 128, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 868.1
  digest: 7f6241b5eb98
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, registers: 168}
  status: measured
  time_us: 257.1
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
  time_us: 232.6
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
  time_us: 256.3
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
  time_us: 25.6
  digest: b3f2ba0ef737
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 66
  lead: true
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 1, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 752.3
  digest: d587d2e63a50
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, registers: 168}
  status: measured
  time_us: 322.4
  digest: f3e7791651bb
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 4, length: 32768}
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
  time_us: 251.4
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
  time_us: 23.9
  digest: b3f2ba0ef737
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 66
  lead: true
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 2, bv: 64, layout: vk}
    chain: {warps: 4, stages: 1, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
  status: measured
  time_us: 714.4
  digest: d587d2e63a50
  triton: 3.6.0
- problem: {op: kda_chunk, train: false, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 128, length: 2048}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 8, stages: 1, registers: 168}
  status: measured
  time_us: 238.7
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
  time_us: 932.8
  digest: f3e7791651bb
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 64, V: 64, group: 1, parallel: 128, length: 4096}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, registers: 168}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 1}
  status: measured
  time_us: 1102.1
  digest: 68952f2964d9
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 64, V: 64, features: bounded, group: 1, parallel: 128, length: 4096}
  schedule: fused
  inline: true
  hopper: true
  chunk: 64
  kernels:
    scan: {warps: 4, stages: 1, registers: 168}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 4, stages: 1}
  status: measured
  time_us: 981.2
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
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 838.0
  digest: 72d4759f11fb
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
    rescan: {warps: 4, stages: 2, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 79.5
  digest: e7074bcf54e1
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 66
  lead: true
  hopper: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 2623.3
  digest: 5d3116e5a9aa
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, group: 1, parallel: 128, length: 2048}
  schedule: fused
  hopper: true
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 1}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 1274.6
  digest: e88650c36966
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 4, length: 32768}
  schedule: split
  segments: 66
  hopper: true
  backward: split
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse_summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 766.6
  digest: 72d4759f11fb
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 16, length: 512}
  schedule: fused
  hopper: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1}
    scan: {warps: 4, stages: 3, bv: 16, layout: kv}
    decay: {warps: 4, stages: 1}
    rescan: {warps: 4, stages: 3, bv: 32, layout: kv}
    reverse: {warps: 4, stages: 3, bv: 32, layout: kv}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 78.4
  digest: dac1e81c52d3
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 32, length: 16384}
  schedule: split
  segments: 66
  lead: true
  hopper: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    summary: {warps: 4, stages: 3, bv: 64, layout: vk}
    chain: {warps: 4, stages: 3, bv: 16}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 1, registers: 168}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 2382.7
  digest: 5d3116e5a9aa
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 128, length: 2048}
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
  time_us: 1097.4
  digest: 73737628a2dd
  triton: 3.6.0
- problem: {op: kda_chunk, train: true, dtype: bf16, K: 128, V: 128, features: bounded, group: 1, parallel: 128, length: 8192}
  schedule: fused
  hopper: true
  backward: overlapped
  chunk: 64
  kernels:
    prepare: {warps: 4, stages: 1, registers: 168}
    scan: {warps: 4, stages: 3, bv: 64, layout: vk}
    decay: {warps: 4, stages: 1}
    rescan: {warps: 4, stages: 3, bv: 64, layout: vk}
    reverse: {warps: 4, stages: 3, bv: 64, layout: vk}
    gradients: {warps: 8, stages: 1}
  status: measured
  time_us: 3460.0
  digest: e88650c36966
  triton: 3.6.0
- problem: {op: norm_chunk, train: false, dtype: bf16, K: 128, V: 128, group: 1, parallel: 1, length: 262144}
  schedule: fused
  kernels:
    normalize: {warps: 4, stages: 1, bv: 2048}
  status: measured
  time_us: 49.8
  digest: b4b4cff2d1e0
  triton: 3.6.0
