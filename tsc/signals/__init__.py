"""Signal programs, timing rules and the signal machine."""
