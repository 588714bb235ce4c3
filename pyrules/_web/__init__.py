"""The playable page, and the local workbench."""
