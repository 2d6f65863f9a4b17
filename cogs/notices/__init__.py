"""`/notify` and its DMs."""
