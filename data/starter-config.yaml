# Settings for `jobtitles run`. Flags beat them, and paths are relative to this file.
inputs: [sample.csv]   # a made-up payroll: replace it with your own files
rules: [my-rules.yaml]
out: out

# column: Job Title          # needed only when no column plainly is the title
# cluster_similarity: 0.7    # higher gives finer clusters, lower coarser ones
# format: parquet            # exact text and types, for other programs to read

# A scheduled run that fails a gate exits 1, and leaves the last good output in place.
# gates:
#   min_rows: 100
#   max_missing: 5%
#   max_new_titles: 20%
#   max_rows_changing_job: 2%
