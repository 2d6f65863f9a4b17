"""The daily battle's messages."""
