"""What each word of a title does there: its head, its level, and the order that other spellings share."""
