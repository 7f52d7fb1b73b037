"""Train a learner into a folder."""
