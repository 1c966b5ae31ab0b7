"""`voyager drive`: an outside program plays, through files in a folder."""
