"""Endless problems on fresh, seeded data. `core` works out every answer."""
