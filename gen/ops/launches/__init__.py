"""Runs a checked call: picks its plan, allocates its results, and gives its rule's schedule real tensors."""
