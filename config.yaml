# What `make run` does. Flags beat these settings, and paths are relative to this file.
inputs: [data/sample.csv]   # a made-up payroll
out: out
