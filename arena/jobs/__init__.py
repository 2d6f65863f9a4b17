"""Work that is due later, stored as rows."""
