"""The Python twins of the commands: they open inputs, load rules, call the stages and return tables."""
