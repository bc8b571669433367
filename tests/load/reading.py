"""The figures behind a report's plots."""

import re


def tables_of(page):
    """By plot, then by column."""
    tables = {}
    for title, body in re.findall(r"<h2>(.*?)</h2>(.*?)</section>", page, re.DOTALL):
        rows = [re.findall(r"<t[dh]>(.*?)</t", row) for row in re.findall(r"<tr>.*?</tr>", body)]
        tables[title] = {
            name: [None if cell == "none" else float(cell.replace(",", "")) for cell in cells]
            for name, *cells in zip(*rows, strict=True)
        }
    return tables
