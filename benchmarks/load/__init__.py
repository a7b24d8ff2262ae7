"""The server under load, on loopback: `python -m benchmarks.load`."""
