"""Search a controller's options."""
