"""Programs built on cardrules. They are tested like the library, but their names may change."""
