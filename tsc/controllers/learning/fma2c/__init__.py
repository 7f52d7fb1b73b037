"""Feudal multi-agent advantage actor-critic."""
