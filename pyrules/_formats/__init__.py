"""Files: their encodings, the foreign formats, and where one puzzle ends and the next begins."""
