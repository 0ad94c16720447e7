"""Declarations that everything else reads: templates, problems and schedules."""
