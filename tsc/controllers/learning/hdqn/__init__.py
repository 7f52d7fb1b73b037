"""Hierarchical DQN."""
