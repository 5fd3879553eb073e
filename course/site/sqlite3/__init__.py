"""The database backend of a site without PostgreSQL."""
