"""The `pyrules` command."""
