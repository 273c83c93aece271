"""What a user's spam and sentiment models share: each is a shipped one, adjusted by their labels."""
