"""The window, thin over the workflows, and the only room with Qt."""

import builtins
from importlib import import_module

# PySide hooks every later import and reads the module's source, to support `from __feature__`,
# which the app does not use. Starting takes a tenth longer with the hook.
_plain_import = builtins.__import__
import_module("PySide6.QtCore")
builtins.__import__ = _plain_import
