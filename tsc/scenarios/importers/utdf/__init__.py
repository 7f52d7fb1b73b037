"""Synchro's combined UTDF file: streets, volumes and timing."""
