"""What one run hands to the next: stable keys, and what changed."""
