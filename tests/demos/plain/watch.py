"""Prints a named line and its values, with a tab between values."""


def spell(value: object) -> str:
    if isinstance(value, (bool, int, float, str)):
        return str(value)
    parts = value if isinstance(value, tuple) else vars(value).values()
    return " ".join(spell(part) for part in parts)


def watch(*values: object) -> None:
    print("\t".join(spell(value) for value in values))
