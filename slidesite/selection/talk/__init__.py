"""The `talk` method: bullets, visuals and slides, chosen together."""
