"""Offers to play."""
