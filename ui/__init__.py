"""Everything that people see: the pages, their texts and the command line."""
