"""Programs that kill the playing bot again and again, and check what is left."""
