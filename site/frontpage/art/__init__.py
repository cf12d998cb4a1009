"""The pictures of the paper, each drawn once as SVG for both the site and the PNG."""
