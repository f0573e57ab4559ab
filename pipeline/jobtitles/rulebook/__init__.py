"""Load, check and compile the YAML rules."""
