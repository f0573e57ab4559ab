"""A file's own short forms and typos: what each could stand for, the evidence, and one model that weighs it."""
