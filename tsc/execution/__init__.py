"""Worker processes, Dask and fingerprints of inputs: nothing about traffic."""
