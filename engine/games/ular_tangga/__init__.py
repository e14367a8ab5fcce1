"""Ular Tangga Ceria: snakes and ladders."""
