"""A league of any game at one device, from its entry list to its podium."""
