"""The look of Ular Tangga Ceria."""
