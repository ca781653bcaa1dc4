"""The presets of Erqishi, the default first. Each is only a row of options."""

PRESETS: dict[str, dict[str, object]] = {
    "leshan": {},
}
