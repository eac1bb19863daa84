"""A YAML file in, a checked Config out."""
