"""Rules, records, bots, tables and storage: no web framework, no markup and no sentences for players."""
