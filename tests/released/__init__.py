"""Programs written against earlier releases, unchanged."""
