"""The campaign's messages."""
