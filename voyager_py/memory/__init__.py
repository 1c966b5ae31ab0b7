"""An actor's lessons, places and plans, each with its source. None of it ever proves progress."""
