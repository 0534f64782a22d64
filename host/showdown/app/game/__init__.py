"""What the three ways to play share: undo, the menu, duels, and the end of a round."""
