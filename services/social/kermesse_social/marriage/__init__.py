"""Proposals, weddings and divorces."""
