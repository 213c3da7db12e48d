"""One file a screen. A screen describes widgets and asks for effects by returning them."""
