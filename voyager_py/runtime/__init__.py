"""What a run needs around the loop: a world, an actor in it, and the record."""
