"""The command line, thin over the workflows."""

import gc
import os

# Set before anything else loads, since start-up gains most. Modules and records are very many
# small objects that stay, which the default threshold would walk over and over.
gc.set_threshold(50_000, 20)
# Or pydantic searches every installed package for plugins.
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
