MIGRATIONS = ("kermesse_core", "kermesse_social")
