"""The occupation codes and the function of a job: from a table of roles, or else a fitted model."""
