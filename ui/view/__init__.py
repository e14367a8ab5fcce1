"""Tags as NiceGUI elements. It knows nothing of Dicehall."""
