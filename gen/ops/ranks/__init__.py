"""Calls across processes: slices of the tokens with `cp_group`, and DTensors."""
