"""The server's settings, from the command line or the owner's pages."""
