"""Tapes that hold for many shapes: a call is traced once with its changing sizes as symbols."""
