"""Programs that make the project's data files. The bot imports none of them."""
