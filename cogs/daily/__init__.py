"""The daily battle on Discord."""
