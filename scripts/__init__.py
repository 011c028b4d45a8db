"""Tools for working on Maitre. None is part of the package."""
