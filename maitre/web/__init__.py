"""The front door: the HTTP routes, the page and the widget."""
