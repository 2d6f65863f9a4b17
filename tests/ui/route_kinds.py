"""Every route, found by walking the features, so that a new one is tested without being listed."""

import importlib
import inspect
import pkgutil

import cogs
from ui.routes import Route


def route_kinds():
    names = [module.name for module in pkgutil.walk_packages(cogs.__path__, "cogs.")]
    modules = map(importlib.import_module, names)
    found = {kind for module in modules for _, kind in inspect.getmembers(module, inspect.isclass)}
    tagged = [kind for kind in found if issubclass(kind, Route) and kind.__struct_config__.tag]
    return sorted(tagged, key=lambda kind: kind.tag())
