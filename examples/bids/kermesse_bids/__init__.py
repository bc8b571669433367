# The packages whose SQL makes the service's schema. Add this one if it gets a `sql/` folder.
MIGRATIONS = ("kermesse_core", "kermesse_core.matches")
