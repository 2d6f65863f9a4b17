"""Tournaments. Apart from `service` and `director`, these modules are pure functions on values."""

__all__: list[str] = []
