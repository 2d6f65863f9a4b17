"""Small facts that the bot keeps about itself."""
