"""What users type, and what they meant by it."""
