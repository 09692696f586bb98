"""Everything that uses the database: `storage` itself, the `school` on it, and `exports`."""
