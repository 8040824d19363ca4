"""Strict stand-ins for the services that Sayso talks to, served over loopback sockets."""
