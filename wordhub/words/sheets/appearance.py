from dataclasses import dataclass, field


@dataclass
class Appearance:
    """How what a sheet shows differs from its values. Rows and columns count from 0."""

    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    texts: dict[tuple[int, int], str] = field(default_factory=dict)
    numbers: dict[tuple[int, int], tuple[float, str]] = field(default_factory=dict)  # with format codes
    merged: list[tuple[range, int]] = field(default_factory=list)  # rows and first column
    from_1904: bool = False  # the year from which dates count
    uncalculated: list[tuple[int, int]] = field(default_factory=list)  # formulas saved without a value
