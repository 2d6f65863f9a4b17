"""Avoiding an opponent."""
