"""Finds the best plan for each problem: by measurement on the card that is present, by estimate for any other."""
