"""The episode loop, and the commands built on it: simulate, train, compare and tune."""
