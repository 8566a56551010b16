"""The contents of files, read and written."""
