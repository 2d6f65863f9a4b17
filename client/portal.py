"""Settings in Discord's developer portal that would stop the bot from working."""

from collections.abc import Iterator

import discord


def allows_user_install(application: discord.AppInfo | None) -> bool:
    """A command may not be offered to a kind of install that the application lacks."""
    if application is None or application.guild_integration_config is None:
        return True
    return application.user_integration_config is not None


def portal_warnings(application: discord.AppInfo) -> Iterator[str]:
    config = application.guild_integration_config
    install = (config and config.oauth2_install_params) or application.install_params
    if install and "bot" not in install.scopes and not application.custom_install_url:
        yield (
            "the portal's install link adds no bot user, so no clock could post its boards:"
            " under Installation, add the scope 'bot' to Guild Install, or share the link above"
        )
    if not allows_user_install(application):
        yield (
            "User Install is off in the portal, so nobody can play in chats without the bot:"
            " tick it under Installation, with the scope 'applications.commands'"
        )
    if application.interactions_endpoint_url:
        yield (
            "the portal has an Interactions Endpoint URL, so no command will reach this bot:"
            " empty it under General Information"
        )
