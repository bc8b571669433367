class Failure(Exception):
    """A command cannot go on. The message names the cause and says what to do."""
