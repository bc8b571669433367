"""Files as people save them."""

import codecs
import re

# In Windows-1251 a Russian word is a run of high bytes. In Windows-1252 accents seldom touch.
_CYRILLIC_WORD = re.compile(b"[\xc0-\xff]{3}")


def text_of(saved: bytes) -> str:
    """UTF-8, UTF-16, or the Windows code page of one of our three languages.

    Statistical detectors have too little to go on in a file of figures under one line of words.
    """
    if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return saved.decode("utf-16", "replace")
    if saved.count(0) > len(saved) // 4:
        is_little = saved[1::2].count(0) > saved[::2].count(0)
        return saved.decode("utf-16-le" if is_little else "utf-16-be", "replace")
    try:
        return saved.decode("utf-8-sig")
    except UnicodeDecodeError:
        return saved.decode("cp1251" if _CYRILLIC_WORD.search(saved) else "cp1252", "replace")
