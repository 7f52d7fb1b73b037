"""Federated control, and its flat baseline."""
