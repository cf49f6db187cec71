"""The static site: the page and its Python, running in the browser with no server."""
