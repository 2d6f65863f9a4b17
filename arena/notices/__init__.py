"""DMs that a player has asked for."""
