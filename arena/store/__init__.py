"""The database drivers, migrations, backups and transfers. Each feature has its own queries."""
