"""`/play`, quick matches, and the card that greets a new server."""
