from tests.ui.driver import user  # noqa: F401
