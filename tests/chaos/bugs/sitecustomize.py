"""Patches bugs into the services that start with this folder on PYTHONPATH.

CHAOS_BUGS names them, with commas.
"""

import importlib
import os
import pkgutil
import sys

import chaos_bugs

if "kermesse_cli.stack.serve" in sys.orig_argv:
    for module in pkgutil.iter_modules(chaos_bugs.__path__, "chaos_bugs."):
        importlib.import_module(module.name)
    for name in os.environ["CHAOS_BUGS"].split(","):
        service, patch = chaos_bugs.BUGS[name]
        if service == sys.orig_argv[-1]:
            patch()
