"""JSON that is short to read, and whose changes are small."""

import json

WIDTH = 100


def text(value, indent="", taken=0):
    """Whatever fits on one line stays on one. `taken` is the width of the key before it."""
    line, inner = json.dumps(value, ensure_ascii=False), indent + "  "
    if len(indent) + taken + len(line) < WIDTH or not isinstance(value, (dict, list)):
        return line
    if isinstance(value, dict):
        rows = [f'"{key}": {text(item, inner, len(key) + 4)}' for key, item in value.items()]
    else:
        rows = side_by_side([text(item, inner) for item in value], WIDTH - len(inner))
    return f"{line[0]}\n{inner}" + f",\n{inner}".join(rows) + f"\n{indent}{line[-1]}"


def side_by_side(items, width):
    rows = items[:1]
    for item in items[1:]:
        if len(rows[-1]) + len(item) + 2 < width and "\n" not in rows[-1] + item:
            rows[-1] += f", {item}"
        else:
            rows.append(item)
    return rows
