"""Pictures: a kind's items become shapes (board, marks), a sheet, and then SVG or PDF."""
