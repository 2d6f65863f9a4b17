"""`/roster`: a server's own heroes."""
