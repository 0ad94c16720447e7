"""Picks a plan for a problem, and loads and launches its kernels."""
