"""The HTTP side: starting, identity, static files and the network."""
