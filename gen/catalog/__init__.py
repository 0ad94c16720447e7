"""Finds the rules and the kernels, and works out from them the steps, the candidates and the variants of a problem."""
