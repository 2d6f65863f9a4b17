"""Ratings, standings and seasons."""
