"""Rows from files, frames and Dask: reading, counting and labelling them."""
