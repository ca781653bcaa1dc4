"""Run the sidecar until its input closes: `python -m examples.sidecar`."""

import sys

from examples.sidecar.wire import serve

serve(sys.stdin.buffer, sys.stdout.buffer)
