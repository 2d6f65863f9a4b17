"""The Discord side of each feature: its commands, buttons, jobs and views."""
