"""Read tables, and write the run folder."""
