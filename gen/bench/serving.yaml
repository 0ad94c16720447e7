# The shapes that `bench --serving` takes by default: Qwen3.5's heads.
decode:
  qwen_single: {B: 1,   H: 16, HV: 32, K: 128, V: 128}
  qwen_batch:  {B: 128, H: 16, HV: 32, K: 128, V: 128}
