MIGRATIONS = ("kermesse_core", "kermesse_core.matches", "kermesse_campaign")
