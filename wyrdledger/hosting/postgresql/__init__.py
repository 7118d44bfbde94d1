"""Django's PostgreSQL backend, with a pool that takes a restart in its stride."""
