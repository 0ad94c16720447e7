"""The public functions for what a layer has around its rule. docs/api.md describes them."""
