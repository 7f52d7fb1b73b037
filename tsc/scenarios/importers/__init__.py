"""Scenarios from other people's data."""
