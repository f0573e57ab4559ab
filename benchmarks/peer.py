"""string_grouper at its best: `peer.py INPUT COLUMN OUTPUT` adds each row's group to a CSV."""

import os
import sys

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv
from string_grouper import group_similar_strings

source, column, target = sys.argv[1:]
parsing = csv.ParseOptions(newlines_in_values=True)
text = dict.fromkeys(csv.open_csv(source, parse_options=parsing).schema.names, pa.string())
# Read once and whole, on every core, which is faster than two passes in batches.
rows = csv.read_csv(source, parse_options=parsing, convert_options=csv.ConvertOptions(column_types=text))
titles = rows[column].unique()
groups = group_similar_strings(
    titles.to_pandas(),
    min_similarity=0.8,
    number_of_processes=os.cpu_count(),  # by default it leaves a core idle
    ignore_index=True,
    # These two save time, and leave the groups as they are.
    tfidf_matrix_dtype=np.float32,
    force_symmetries=False,
)
csv.write_csv(rows.append_column("group", pa.array(groups).take(pc.index_in(rows[column], titles))), target)
