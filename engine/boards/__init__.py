"""Own boards for Ular Tangga: editing, making, weighing and keeping them."""
