"""Why someone cannot be avoided."""

from engine import Refusal


class NobodyToAvoid(Refusal):
    pass


class AvoidListFull(Refusal):
    limit: int
