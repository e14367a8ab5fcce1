"""The kiosk's own screen, and its visitors' phones."""
