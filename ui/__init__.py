"""Everything that people see: pages, the games' looks, the catalogs and the command line."""
