"""Where a room server keeps its rooms, so that they outlive it. See docs/server.md."""
