"""The game's pictures and sounds, and in ``painter`` the scripts that make them."""
