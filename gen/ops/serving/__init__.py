"""The keywords with which a server routes a call through its pool of states. docs/serving.md describes them."""
