"""Pages as pure functions from state to tags, kept in step with NiceGUI elements."""
