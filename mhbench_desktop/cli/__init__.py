"""The command line, thin over the workflows."""

import gc
import sys
from types import ModuleType

# Set before anything else loads, since start-up gains most. Modules and records are very many
# small objects that stay, which the default threshold would walk over and over.
gc.set_threshold(500_000, 20)
# The app has no pydantic plugins. PYDANTIC_DISABLE_PLUGINS would stop the search for them, but not
# the loading of what searches, which takes as long.
_no_plugins = ModuleType("pydantic.plugin._loader")
vars(_no_plugins)["get_plugins"] = tuple
sys.modules.setdefault(_no_plugins.__name__, _no_plugins)
