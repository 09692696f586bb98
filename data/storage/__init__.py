"""What differs between SQLite and PostgreSQL, and copying a database from either to either."""
