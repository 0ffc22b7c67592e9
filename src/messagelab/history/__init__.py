"""Lists of messages in, lists out."""
