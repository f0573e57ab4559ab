"""Pay, or any other number, for the same work."""
