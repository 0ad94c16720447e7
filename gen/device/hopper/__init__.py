"""Gluon helpers, which only the templates in templates/hopper/ see. Those may also call the portable helpers that make
no tile of their own, since in Gluon a tile is made with a layout."""
