# The shapes that `tune` and `bench` take by default. q and k have H heads of width K; v has HV heads of width V.
chunk:
  pretrain:  {B: 8, T: 2048,  H: 16, HV: 16, K: 128, V: 128}
  long:      {B: 2, T: 16384, H: 16, HV: 16, K: 128, V: 128}
  few_heads: {B: 1, T: 32768, H: 4,  HV: 4,  K: 128, V: 128}
  narrow:    {B: 4, T: 4096,  H: 32, HV: 32, K: 64,  V: 64}
  short:     {B: 1, T: 512,   H: 16, HV: 16, K: 128, V: 128}
  qwen:      {B: 1, T: 8192,  H: 16, HV: 32, K: 128, V: 128}
decode:
  single:    {B: 1,   T: 1, H: 16, HV: 16, K: 128, V: 128}
  batch:     {B: 128, T: 1, H: 16, HV: 16, K: 128, V: 128}
  narrow:    {B: 128, T: 1, H: 32, HV: 32, K: 64,  V: 64}
