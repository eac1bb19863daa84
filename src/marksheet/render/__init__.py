"""A Report in, bytes out. The words are in templates/; this package formats, escapes and draws."""
