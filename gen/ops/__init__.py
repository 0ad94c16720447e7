"""The public functions: argument checks, autograd, and the launches of each schedule."""
