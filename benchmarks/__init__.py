"""Measurements of the real server process. Run each as `python -m benchmarks.NAME`."""
