"""One declaration per template. Importing them loads neither torch nor Triton."""
