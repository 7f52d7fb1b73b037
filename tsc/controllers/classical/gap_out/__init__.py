"""Fully actuated control, as a signal cabinet runs it."""
