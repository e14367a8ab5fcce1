"""Ular Tangga Ceria on a screen."""
