"""Hand parts of a read to other processes, on this machine or in a Dask cluster."""
