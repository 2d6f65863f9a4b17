"""The daily battle: one for everybody each day, a scored first try, and each server's tables."""
