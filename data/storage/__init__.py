"""The database: its tables, migrations and two kinds, and saving and loading turns."""
