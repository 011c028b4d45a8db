"""Make the pictures in docs/images, from a real server in a real browser."""
