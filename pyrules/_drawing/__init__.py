"""Pictures: a scene becomes shapes, an article with its words, pages, and then SVG or PDF."""
