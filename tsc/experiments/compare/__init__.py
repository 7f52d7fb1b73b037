"""Many episodes at once, on shared seeds."""
