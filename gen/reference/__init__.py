"""Each operation in plain, differentiable PyTorch."""
