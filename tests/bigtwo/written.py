"""What a snapshot of Big Two says where there is nothing to say."""

LEAD = {"table": None, "must_include": None, "careless": None}
"""An ordinary lead, after no careless move."""
