"""How PyTorch sees a call: as an autograd function when eager, and as operators of `torch.library` when traced."""
