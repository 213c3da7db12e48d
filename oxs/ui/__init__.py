"""The widget tree and all that follows from it: layout, focus, editing, themes and shapes."""
