"""The only code that reaches into NiceGUI. Each file has its reason, and a test that fails without it."""
