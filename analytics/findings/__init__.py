"""What analysts share with their team, and how later sessions find it."""
