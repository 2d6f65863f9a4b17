"""What users see. These modules build words and messages, and send nothing."""
