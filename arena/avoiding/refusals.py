"""Why two players are not brought together, or someone cannot be avoided."""

from engine import Refusal


class KeptApart(Refusal):
    pass


class NobodyToAvoid(Refusal):
    pass


class AvoidListFull(Refusal):
    limit: int
