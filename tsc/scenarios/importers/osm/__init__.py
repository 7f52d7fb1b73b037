"""Streets from OpenStreetMap: crop the extract, convert it, and guess plans and demand."""
