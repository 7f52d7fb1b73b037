"""Output folders. Only this package replaces or deletes what a folder holds."""
