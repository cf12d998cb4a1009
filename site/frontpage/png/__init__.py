"""Pages drawn as PNG pictures, to paste in a chat. Pillow sets the type and resvg draws the art: no browser."""
