"""Several actors in one world, each running the same loop."""
