"""Greeting a server once."""
