"""Errors, options, plugins, files, arrays and seeds: nothing about traffic."""
