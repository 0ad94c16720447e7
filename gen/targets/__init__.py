"""The cards as data, and which of them lingen refuses."""
