"""The run folder: its manifest, its state, and how it is published."""
