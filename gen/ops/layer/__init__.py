"""The public functions for what a layer has around its rule. docs/layer.md describes them."""
