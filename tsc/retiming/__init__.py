"""Fixed plans, the search for a better one, and the before-and-after study."""
