"""Buttons, fields, dialogs and pictures, in the colours of whichever theme is around them."""
