"""One class for each verb and condition that a card may use. Its fields are its keys in a file."""
