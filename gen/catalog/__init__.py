"""Declarations that everything else reads: templates, problems, schedules and cards."""
