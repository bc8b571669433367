"""Real bugs. Each replaces one function of the product, in one service."""

BUGS = {}


def bug(service):
    def register(patch):
        BUGS[patch.__name__] = (service, patch)

    return register
