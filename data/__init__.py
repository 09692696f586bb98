"""Storage: tables, migrations, queries and exports."""
