"""Teachers' accounts, sessions and invitations."""
