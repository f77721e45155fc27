"""One module for each dialect, whose `Driver` is a `Connection`."""
