"""Playing any game over the network: hosting, joining and the lobby."""
