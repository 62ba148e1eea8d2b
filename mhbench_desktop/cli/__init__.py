"""The command line, thin over the workflows."""

import gc
import sys
from types import ModuleType

# Modules and records are very many small objects that stay, and walking them would take an eighth
# of a command's time. What runs for long, the window or calls to a model, turns collection back on.
gc.disable()
gc.set_threshold(50_000, 20)
# The app has no pydantic plugins. PYDANTIC_DISABLE_PLUGINS would stop the search for them, but not
# the loading of what searches, which takes as long.
_no_plugins = ModuleType("pydantic.plugin._loader")
vars(_no_plugins)["get_plugins"] = tuple
sys.modules.setdefault(_no_plugins.__name__, _no_plugins)
