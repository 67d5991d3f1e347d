"""The screens around a game: menus, briefing, reference, settings and the end."""
