"""Every template, style sheet and script; installed as `slidesite.themes`."""
