"""The least that any tool must do: `floor.py INPUT OUTPUT` reads a CSV as text, and writes it again."""

import sys

import pyarrow as pa
from pyarrow import csv

source, target = sys.argv[1:]
text = dict.fromkeys(csv.open_csv(source).schema.names, pa.string())
batches = csv.open_csv(source, convert_options=csv.ConvertOptions(column_types=text))
with csv.CSVWriter(target, batches.schema) as writer:
    for batch in batches:
        writer.write(batch)
