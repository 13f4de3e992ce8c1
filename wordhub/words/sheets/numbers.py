"""Writes a number as Excel shows it under a format code."""

import re

from xlfmt import format_value  # type: ignore[import-untyped]
from xlrd.formatting import std_format_strings  # type: ignore[import-untyped]

# Files name built-in formats by number alone. Those that follow the reader's region are given as ISO dates,
# dollars and, for the East Asian ones from 27 to 36 and from 50, Korean.
_REGIONAL = {
    "$#,##0;($#,##0)": (42,),
    "$#,##0.00;($#,##0.00)": (44,),
    "yyyy-mm-dd": (14, 34, 35, 52, 53, 55, 56),
    "yyyy-mm-dd h:mm": (22,),
    'yyyy"年" mm"月" dd"日"': (27, 36, 50, 57),
    "mm-dd": (28, 29, 51, 54, 58),
    "mm-dd-yy": (30,),
    'yyyy"년" mm"월" dd"일"': (31,),
    'h"시" mm"분"': (32,),
    'h"시" mm"분" ss"초"': (33,),
    "#,##0;(#,##0)": (41,),
    "#,##0.00;(#,##0.00)": (43,),
}
BUILT_IN_CODES = std_format_strings | {
    number: code for code, numbers in _REGIONAL.items() for number in numbers
}

_WEEKDAY = re.compile("[aA]{3,4}")  # in East Asian editions
_KOREAN_LOCALE = re.compile(r"\[\$-(?:\w*412|ko-KR)\]")
_DAYS_AND_HALVES = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun", "AM", "PM")
_KOREAN = dict(zip(_DAYS_AND_HALVES, (*"월화수목금토일", "오전", "오후"), strict=True))
_ENGLISH = re.compile(rf"({'|'.join(_KOREAN)})([a-z]*day)?")


def plain(value: float) -> str:
    return f"{value:.15g}"


def shown(value: float, code: str, from_1904: bool) -> str:
    if code.lower() in ("", "general", "@"):  # how many digits these show depends on the column's width
        return plain(value)
    try:
        text: str = format_value(value, _WEEKDAY.sub(lambda run: "d" * len(run[0]), code), from_1904).strip()
    except (ArithmeticError, ValueError):  # the number is beyond its format
        return plain(value)
    if _KOREAN_LOCALE.search(code) or (_WEEKDAY.search(code) and "[$-" not in code):
        return _ENGLISH.sub(lambda name: _KOREAN[name[1]] + ("요일" if name[2] else ""), text)
    return plain(value) if text.startswith("###") else text
