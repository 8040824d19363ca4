"""The built-in web surface and tracker, as people see them."""
