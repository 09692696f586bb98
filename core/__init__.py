"""The machine learning: examples, classifiers, evaluation and the lab. No I/O and no wording."""
