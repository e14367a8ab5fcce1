"""Measurements, not tests: they print figures and assert no speed. docs/performance.md explains each."""
