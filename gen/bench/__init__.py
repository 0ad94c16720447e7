"""Workloads, their inputs, timers, and the comparison with FLA."""
