"""The SQL of players and servers."""
