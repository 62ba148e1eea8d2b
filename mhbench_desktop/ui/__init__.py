"""The window, thin over the workflows, and the only room with Qt."""
