"""Demand from turning-movement counts: read the sheet, place it on the network, route it, check it."""
