"""One module per rule, and what their schedules share. Importing them loads neither torch nor Triton.

Every module here that has a `RULE` or `PARTS` is found by gen/catalog/rules.py.
"""
