"""The words that all layers share: problems, plans, and the sizes that tiles come in. None knows a rule or a kernel."""
