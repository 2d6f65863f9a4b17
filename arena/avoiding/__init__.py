"""Players who do not want to meet again."""
