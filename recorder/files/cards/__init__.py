"""Card lists on disk: text files and workbooks."""
