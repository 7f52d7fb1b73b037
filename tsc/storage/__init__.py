"""Model files, result folders and table schemas. Only this package replaces or deletes a user's file."""
