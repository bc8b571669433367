"""Finance and support, on books ten times as long. docs/finance.md gives the method."""
