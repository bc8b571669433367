from kermesse_cli.main import app

app(prog_name="kermesse")
