MIGRATIONS = ("kermesse_core", "kermesse_matchmaking")
