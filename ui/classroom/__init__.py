"""The class race: opening one, its projector, its phones and its report."""
