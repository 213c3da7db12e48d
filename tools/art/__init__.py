"""The drawings, sculptures and their tools behind the `make_*.py` scripts."""
