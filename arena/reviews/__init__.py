"""The computer's review of a finished match."""
