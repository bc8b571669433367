"""Prometheus's rules, as a package so that an installed `kermesse up --monitoring` finds them."""
