"""The window around the screens: menus, navigation, joining, syncing and recovering."""
