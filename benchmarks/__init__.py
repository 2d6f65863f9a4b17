"""Measurements of the bot and of its computer player."""
