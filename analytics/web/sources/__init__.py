"""The pages of sources: uploading files, connecting a database, and their imports."""
