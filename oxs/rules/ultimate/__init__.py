"""Ultimate: nine small boards, where each move says which board the next is played in."""
