"""The way to Prolog: the only package that imports janus."""
