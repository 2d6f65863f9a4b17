"""Why a subcommand stops, or turns down a line."""

from engine import Refusal


class NoToken(Refusal):
    pass


class BadToken(Refusal):
    pass


class NoNetwork(Refusal):
    cause: str


class DiscordRefused(Refusal):
    cause: str


class AlreadyRunning(Refusal):
    path: str


class UnknownLanguage(Refusal):
    text: str
    known: str


class UnknownSetting(Refusal):
    key: str
    closest: str


class BadEnvLine(Refusal):
    path: str
    line: int


class EnvTooLong(Refusal):
    path: str
    lines: int
    width: int


class SettingTooLong(Refusal):
    key: str
    limit: int


class UnexpandedSetting(Refusal):
    key: str
    text: str


class UnencodableSetting(Refusal):
    key: str
    encoding: str


class BlankDatabase(Refusal):
    path: str


class DatabaseIsNoFile(Refusal):
    path: str


class BadRosterTable(Refusal):
    """`lines` are its mistakes in words."""

    path: str
    lines: tuple[str, ...]


class UnknownRosterFormat(Refusal):
    path: str


class FileExists(Refusal):
    path: str


class BadRoster(Refusal):
    path: str
    cause: Refusal


class BadLocale(Refusal):
    path: str
    line: int


class NoPresets(Refusal):
    pass


class UnknownIcon(Refusal):
    entry: str
    icon: str


class UnusableArt(Refusal):
    entry: str
    cause: Refusal


class NoDatabase(Refusal):
    path: str


class CannotWrite(Refusal):
    path: str
    cause: str


class DemoMissing(Refusal):
    pass


class LineTooLong(Refusal):
    limit: int


class IdTooLong(Refusal):
    limit: int


class MalformedLine(Refusal):
    cause: str


class SideAlreadyOut(Refusal):
    side: str


class ActorNeeded(Refusal):
    pass


class TurnAlreadyOver(Refusal):
    pass


class PortTaken(Refusal):
    port: str


class UsePgDump(Refusal):
    pass


class BadShards(Refusal):
    text: str


class BadMetricsAddress(Refusal):
    text: str


class MetricsPortTaken(Refusal):
    text: str


class UnknownWord(Refusal):
    text: str
    known: str


class OptionMissing(Refusal):
    option: str


class OptionRefused(Refusal):
    option: str
