"""The pages, by feature. Views only translate: they call the same functions as the API."""
