"""Downloads and runs the official Minecraft server."""
