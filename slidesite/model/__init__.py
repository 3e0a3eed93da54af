"""The values that pass between stages: frozen dataclasses with no behaviour beyond simple views."""
