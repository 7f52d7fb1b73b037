"""Made-up streets, plans and demand."""
