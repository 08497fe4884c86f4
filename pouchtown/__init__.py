"""The wiring: settings, addresses, the server, the command line and the base template."""
