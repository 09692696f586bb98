"""Reading what a student typed. When in doubt an answer is unreadable, which costs no try."""
