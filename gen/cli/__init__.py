"""One file per command. Each imports torch and Triton only when it runs."""
