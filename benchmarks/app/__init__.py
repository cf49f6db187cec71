"""The running app, and the command at its limits."""
