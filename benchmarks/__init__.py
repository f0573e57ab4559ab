"""Time jobtitles beside its fastest peer and the floor: `python -m benchmarks --help`."""
