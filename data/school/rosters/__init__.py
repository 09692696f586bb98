"""Class lists: reading one as a school system or a person wrote it, and bringing it in."""
