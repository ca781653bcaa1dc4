"""What one client, and all of them together, may ask of the room."""

MESSAGE_BYTES = 1024
BODY_BYTES = 16 * 1024
MESSAGES_A_SECOND = 20
MESSAGES_AT_ONCE = 100
NAME_LENGTH = 20
DEALS = 16
TABLES = 1000
SOCKETS_A_SEAT = 4
SPECTATORS = 20
SENDING_SECONDS = 10
IDLE_SECONDS = 24 * 60 * 60


class Allowance:
    """A token bucket."""

    def __init__(self, now: float) -> None:
        self._left: float = MESSAGES_AT_ONCE
        self._then = now

    def spend(self, now: float) -> bool:
        """Count one message, and say whether it is within the rate."""
        self._left = min(MESSAGES_AT_ONCE, self._left + (now - self._then) * MESSAGES_A_SECOND)
        self._then = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
