"""Tables, migrations, and the one thread that runs every transaction."""
