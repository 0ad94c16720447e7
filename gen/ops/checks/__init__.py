"""What a call may be given: shapes and options, kinds of tensor, and with LINGEN_CHECK the values of indices."""
