"""Spectators' predictions of who will win, and each server's table of predictors."""
