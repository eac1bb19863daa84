"""The command line, and what its commands need beside the pipeline."""
