"""Time slidesite on any folder of pairs: `python -m benchmarks FOLDER`."""
