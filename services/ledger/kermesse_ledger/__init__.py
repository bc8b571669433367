MIGRATIONS = ("kermesse_core", "kermesse_ledger")
