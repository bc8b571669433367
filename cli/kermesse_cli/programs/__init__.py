"""Finds the programs that we run, and fetches those that the machine lacks.

The build hook imports this package too, so it needs nothing but py-rattler.
"""
